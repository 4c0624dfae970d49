"""The compiled search, the plain search and a brute force agree."""

import random
import string
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, strategies as st

from boggle import (
    BoggleError,
    GridBoard,
    Trie,
    Wordlist,
    WorkLimitError,
    find_paths,
    find_words,
    load_wordlist,
)
from boggle.solving import make_solver
from boggle.wordlist import from_lines
from tests.marks import needs_a_compiler
from tests.oracle import brute_force, is_path
from tests.plain import as_trie
from tests.strategies import puzzles

both_searches = pytest.mark.parametrize("make", [Wordlist, as_trie])


def check(rows, words, wordlist, min_length=3, expected=None):
    expected = brute_force(rows, words, min_length) if expected is None else tuple(sorted(expected))
    board = GridBoard(rows)
    assert find_words(board, wordlist, min_length=min_length) == expected
    paths = find_paths(board, wordlist, min_length=min_length)
    assert tuple(paths) == expected
    assert all(is_path(rows, word, path) for word, path in paths.items())


@given(puzzles(most=10), st.integers(0, 6))
def test_the_compiled_search_equals_brute_force(kernels, puzzle, min_length):
    rows, words = puzzle
    wordlist = Wordlist(words)
    check(rows, words, wordlist, min_length)
    check(rows[::-1], words, wordlist, min_length)  # a search leaves nothing behind for the next


@pytest.mark.parametrize("longest_side", [4, pytest.param(10, marks=pytest.mark.slow)])
@given(data=st.data(), min_length=st.integers(0, 4))
def test_the_plain_search_equals_brute_force(longest_side, data, min_length):
    class Subclass(Wordlist):
        pass

    rows, words = data.draw(puzzles(most=longest_side))
    check(rows, words, as_trie(words), min_length)
    check(rows, words, Subclass(words), min_length)


@given(puzzles())
def test_a_words_path_equals_brute_force(puzzle):
    rows, words = puzzle
    solver = make_solver(Trie())
    paths = {word: path for word in words[:45] if (path := solver.path_of(GridBoard(rows), word))}
    assert tuple(sorted(paths)) == brute_force(rows, words[:45], 1)
    assert all(is_path(rows, word, path) for word, path in paths.items())


@cache
def board_and_its_common_words(size):
    rng = random.Random(1)
    rows = [rng.choices([*"aaeeeiioulnrrssttdpmc", "qu"], k=size[1]) for _ in range(size[0])]
    tiles = set("".join(map("".join, rows)))
    return rows, brute_force(rows, [w for w in load_wordlist("common") if set(w) <= tiles])


@pytest.mark.parametrize("size", [(4, 4), (5, 5), (4, 8), (6, 6), (8, 8), (1, 64), (3, 22)])
def test_real_words(kernels, size):
    rows, expected = board_and_its_common_words(size)
    check(rows, [], load_wordlist("common"), expected=expected)


@pytest.mark.slow
@needs_a_compiler
def test_a_500_by_500_board():
    rng = random.Random(2)
    rows = ["".join(rng.choices(string.ascii_lowercase, k=500)) for _ in range(500)]
    words = list(load_wordlist())
    paths = find_paths(GridBoard(rows), load_wordlist())
    assert all(is_path(rows, word, path) for word, path in paths.items())
    sample = rng.sample(words, 400)
    assert set(find_words(GridBoard(rows), as_trie(sample))) == paths.keys() & sample
    assert len(paths) > 30_000


@pytest.mark.parametrize("k", [1, 7, 300, 10**6])
def test_the_longest_words_of_a_large_board(k):
    rng, wordlist = random.Random(5), load_wordlist("common")
    board = GridBoard([rng.choices([*string.ascii_lowercase, "qu"], k=120) for _ in range(130)])
    longest = make_solver(wordlist).longest(k, board)
    assert longest == sorted(find_words(board, wordlist), key=lambda w: (-len(w), w))[:k]


@needs_a_compiler
def test_one_word_list_serves_many_threads():
    rng, wordlist = random.Random(3), load_wordlist("common")
    sides = [rng.choice([4, 12]) for _ in range(600)]  # more boards than a stamp can count
    boards = [GridBoard([rng.choices("aeinrstl", k=n) for _ in range(n)]) for n in sides]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda board: find_words(board, wordlist), boards))
    assert found == [tuple(find_paths(board, wordlist)) for board in boards]


def test_a_plain_collection_is_refused_with_the_way_out():
    with pytest.raises(BoggleError, match=r"use Wordlist\(words\)"):
        find_words(GridBoard(["so", "il"]), {"oil"})


def test_a_subclass_is_searched_through_its_own_methods():
    class Empty(Wordlist):
        def sub(self, key):
            return None

    assert find_words(GridBoard(["so", "il"]), Empty(["oil"])) == ()


RUNS = ["a" * n for n in range(3, 41)]
ENDS_IN_B = "a" * 24 + "b"


@both_searches
def test_sixteen_qu_tiles(make):
    words = [("qu" * 32)[:n] for n in range(1, 65)] + ["q" * n for n in range(2, 17)]
    check([["qu"] * 4] * 4, words, make(words), expected=["qu" * n for n in range(2, 17)])


@both_searches
@pytest.mark.parametrize("side", [5, 300])
def test_a_board_of_one_letter(make, side):
    words = [*RUNS, ENDS_IN_B]
    check(["a" * side] * side, words, make(words), expected=RUNS[: side * side - 2])


@both_searches
@pytest.mark.parametrize(
    "at",
    [*((5, r, c) for r in range(5) for c in range(5)), (300, 299, 299), (300, 0, 0), (300, 150, 7)],
)
def test_a_board_of_one_letter_and_a_b(make, at, monkeypatch):
    monkeypatch.setattr("boggle.engine.backtracking.MAX_STEPS", 1000)  # it would give up anyway
    side, r, c = at
    rows = [["a"] * side for _ in range(side)]
    rows[r][c] = "b"
    with_b = [ENDS_IN_B, ENDS_IN_B[::-1], "a" * 12 + "b" + "a" * 12]
    words = [*RUNS, *with_b, ENDS_IN_B + "b"]
    check(rows, words, make(words), expected=RUNS[: side * side - 3] + with_b)


@both_searches
def test_a_b_behind_a_wall(make):
    rows = ["a" * 300] * 298 + ["c" * 300, "c" * 297 + "aab"]
    check(rows, [], make([*RUNS, ENDS_IN_B]), expected=RUNS)


@both_searches
@pytest.mark.parametrize("letters", ["a", "ab", string.ascii_lowercase])
def test_a_word_of_5000_letters(make, letters):
    word = "".join(random.Random(4).choices(letters, k=5000))
    check([word], [], make([word, word + "a"]), expected=[word])


def test_words_left_to_the_plain_search_keep_their_spelling():
    words = from_lines("".join("a" * 12 + f"{end}\n" for end in ("", "A", "'s")))
    assert find_words(GridBoard(["a" * 9] * 9), words) == ("a" * 12,)


# Three dead-end corridors: a path has two ends, so it cannot cover the board. Nothing but trying
# every path shows that.
HOPELESS = ["a..a..a"] * 2 + ["aaaaaaa"] * 4
WHOLE_BOARD = "a" * "".join(HOPELESS).count("a")


@both_searches
def test_what_stays_exponential_meets_the_work_limit(make):
    with pytest.raises(WorkLimitError, match=r"work limit of 5,000 steps.*work_limit="):
        find_words(GridBoard(HOPELESS), make([WHOLE_BOARD]), work_limit=5000)
    with pytest.raises(BoggleError, match="at least 1"):
        find_words(GridBoard(HOPELESS), make(["aaa"]), work_limit=0)


def test_a_word_list_that_never_prunes_meets_the_work_limit():
    class Endless:
        def sub(self, key):
            return self

        def lookup(self, key):
            return None

    with pytest.raises(WorkLimitError):
        find_words(GridBoard(["abcd", "efgh", "ijkl", "mnop"]), Endless(), work_limit=5000)
