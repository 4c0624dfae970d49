"""A large board with few special tiles, which is searched in windows around them."""

import random
from string import ascii_lowercase

import pytest
from attrs import evolve
from hypothesis import given, settings, strategies as st

from boggle import STANDARD, GridBoard, Wordlist, WorkLimitError, find_words
from boggle.scoring import with_bonuses, with_scoring
from boggle.solving import make_solver
from tests.oracle import touching
from tests.scoring import oracle

RUZZLE = evolve(with_scoring(STANDARD, "ruzzle"), min_length=1)


@st.composite
def games(draw):
    """Rows, and words of a few letters that run through special tiles in every direction."""
    rng = draw(st.randoms(use_true_random=True))
    height, width = draw(st.sampled_from([(1, 60), (60, 1), (2, 30), (12, 12)]))
    rows = [rng.choices(ascii_lowercase + ".", k=width) for _ in range(height)]
    longest, words = 4 if min(height, width) == 1 else 3, set()
    for _ in range(rng.randint(1, 3)):
        r, c = rng.randrange(height), rng.randrange(width)
        rows[r][c] = rng.choice(["*", "*", "a/z", "re-", "-ed"])
        for _ in range(20):
            down, across = rng.randint(-1, 1), rng.randint(-1, 1)
            line = [(r + n * down, c + n * across) for n in range(longest)][:: rng.choice([1, -1])]
            path = [(i, j) for i, j in line if 0 <= i < height and 0 <= j < width]
            text = "".join(rng.choice(rows[i][j].strip("-").split("/")) for i, j in path)
            words.add(text.replace("*", rng.choice("aejz")).replace(".", "")[:longest])
    words |= {"".join(rng.choices(ascii_lowercase, k=2)) for _ in range(20)}
    return rows, sorted(words - {""})


@settings(max_examples=settings().max_examples // 2)
@given(games(), st.booleans())
def test_words_points_and_paths_equal_a_brute_force(monkeypatch, game, has_bonuses):
    monkeypatch.setattr("boggle.engine.best_paths.search._LEAST_FOR_WINDOWS", 0)
    rows, words = game
    bonuses = None
    board, solver = GridBoard(rows), make_solver(Wordlist(words), RUZZLE)
    if has_bonuses:
        bonuses = [["" if tile in "aeiou." else "TL" for tile in row] for row in rows]
        board = with_bonuses(board, bonuses)
    worths = oracle.best(rows, bonuses, words, oracle.RUZZLE)
    assert solver.words(board) == tuple(worths)
    assert list(solver.points(board).items()) == list(worths.items())
    for word, path in solver.paths(board).items():
        assert len(set(path)) == len(path) and all(map(touching, path, path[1:]))
        assert oracle.along(rows, bonuses, path, [word], oracle.RUZZLE) == {word: worths[word]}


def test_squares_far_from_a_blank_take_no_steps():
    rng = random.Random(1)
    rows = [rng.choices("ab", k=150) for _ in range(150)]
    rows[70][70:73] = "a*b"
    board, words = GridBoard(rows), Wordlist(["aab", "abab", "azb", "bbbbb"])
    assert find_words(board, words, work_limit=300) == ("aab", "abab", "azb", "bbbbb")
    for r in range(0, 150, 5):
        rows[r][::5] = "*" * 30
    with pytest.raises(WorkLimitError):
        find_words(GridBoard(rows), words, work_limit=300)
