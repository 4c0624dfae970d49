"""Large boards: threads, patterns that repeat, and the words that the first search leaves."""

import json
import random
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from boggle import GridBoard, Wordlist, WorkLimitError, find_paths, find_words, native, score_boards
from boggle.engine import sets
from boggle.engine.squares import Squares
from boggle.solving import make_solver
from boggle.wordlist import index_of
from tests.engine.boards import words_along_walks
from tests.marks import needs_a_compiler
from tests.oracle import brute_force, is_path, totals

pytestmark = needs_a_compiler


def random_rows(tiles, height, width, rng):
    return [rng.choices(tiles, k=width) for _ in range(height)]


def checked_paths(rows, wordlist, **options):
    paths = find_paths(GridBoard(rows), wordlist, **options)
    assert all(is_path(rows, word, path) for word, path in paths.items())
    return paths


@pytest.fixture
def use_threads(monkeypatch):
    """Share even a small board among some threads."""
    monkeypatch.setattr("boggle.engine.large._BAND", 32)
    monkeypatch.setattr("boggle.engine.large._SQUARES_PER_THREAD", 1)
    return lambda count: monkeypatch.setattr("boggle.engine.large.core_count", lambda: count)


@pytest.fixture
def no_sets(monkeypatch):
    """The compiled search must decide every word itself."""
    monkeypatch.delattr(sets, "search")


@pytest.fixture(scope="module")
def puzzle():
    rng = random.Random(1)
    rows = random_rows([*"aeiostnrlуя", "qu", "."], 20, 25, rng)
    words = words_along_walks(rows, 400, 9, rng)
    return rows, words, brute_force(rows, words, 1)


@pytest.mark.parametrize("min_length", [1, 6])
def test_threads_find_the_very_paths_that_one_does(
    kernels, use_threads, monkeypatch, puzzle, min_length
):
    rows, words, expected = puzzle
    wordlist = Wordlist(words)
    use_threads(1)
    alone = checked_paths(rows, wordlist, min_length=min_length)
    assert list(alone) == [word for word in expected if len(word) >= min_length]
    monkeypatch.delattr("boggle.engine.large._search_alone")
    for threads in 2, 3, 8:
        use_threads(threads)
        shared = checked_paths(rows, wordlist, min_length=min_length)
        assert list(shared.items()) == list(alone.items())


def test_a_system_that_allows_no_threads(use_threads, monkeypatch, puzzle):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    rows, words, expected = puzzle
    use_threads(4)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert find_words(GridBoard(rows), Wordlist(words), min_length=1) == expected


def test_threads_that_meet_a_hard_board(use_threads):
    rows = ["b" * 20] * 20 + ["a" * 20] * 9
    words = ["bba", "abab", *("a" * n for n in range(3, 40))]
    use_threads(1)
    alone = checked_paths(rows, Wordlist(words))
    assert sorted(alone) == sorted(words)
    use_threads(4)
    assert checked_paths(rows, Wordlist(words)) == alone


def test_an_interrupted_search_leaves_the_list_whole(monkeypatch, puzzle):
    class Interrupting(native.large.Finds):
        def sort(self):
            raise KeyboardInterrupt

    rows, words, expected = puzzle
    wordlist = Wordlist(words)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(native.large, "Finds", Interrupting)
        find_words(GridBoard(rows), wordlist)
    assert find_words(GridBoard(rows), wordlist, min_length=1) == expected


def test_threads_share_one_list_for_every_kind_of_search(use_threads, puzzle):
    rows, words, expected = puzzle
    corner = [row[:5] for row in rows[:5]]
    wordlist = Wordlist(words)
    solver = make_solver(wordlist)
    assert solver.scorer
    use_threads(2)
    all_ready = threading.Barrier(4)

    def search(_):
        all_ready.wait()
        return {
            (
                find_words(GridBoard(rows), wordlist, min_length=1),
                find_words(GridBoard(corner), wordlist),
                solver.totals_of_tiles([tile for row in corner for tile in row], (5, 5)),
                *score_boards([GridBoard(corner)], wordlist),
            )
            for _ in range(20)
        }

    with ThreadPoolExecutor(4) as pool:
        outcomes = set().union(*pool.map(search, range(4)))
    score = totals(corner, words)
    assert outcomes == {(expected, brute_force(corner, words), score, score)}


@pytest.mark.parametrize("size", [(1, 400), (3, 150), (14, 62), (150, 2)])
@pytest.mark.parametrize(("usual", "flaw"), [("t", "x"), ("th", "tx")])
def test_one_flaw_in_a_pattern_is_not_passed_over(kernels, size, usual, flaw):
    rng = random.Random(2)
    pattern = [["p", "e", "r", "s"], ["l", "a", "n", "g"]]
    pattern[0][1] = pattern[1][1] = usual
    height, width = size
    for _ in range(4):
        rows = [[pattern[r % 2][c % 4] for c in range(width)] for r in range(height)]
        r, c = rng.randrange(height), rng.randrange(1, width, 4)
        rows[r][c] = flaw
        # The flaw is these words' last tile, as far as may be from where their search begins.
        backwards = [[tile[::-1] for tile in row] for row in rows]
        words = [word[::-1] for word in words_along_walks(backwards, 25, 7, rng, start=(r, c))]
        assert tuple(checked_paths(rows, Wordlist(words))) == brute_force(rows, words)


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("length", [3, 10, 21])
def test_a_flaw_is_seen_from_any_distance(kernels, no_sets, upright, length):
    word = ("abcd" * 6)[: length - 1] + "x"
    wordlist = Wordlist([word])
    for start in range(200, 328, 4):
        line = list("abcd" * 100)
        line[start + length - 1] = "x"
        rows = [[tile, *"." * 29] for tile in line] if upright else [line]
        assert list(checked_paths(rows, wordlist)) == [word]


def test_a_pattern_is_searched_once():
    index = index_of(Wordlist(["ab" * 3 + "c", "ba" * 3 + "c"]))
    grid = native.large.PackedBoard(index, GridBoard(["ab" * 150] * 300).rows)
    walker = native.large.Walker(index)
    walker.begin(grid, 3)
    rest, slices = grid.squares, 0
    while rest:
        rest = walker.search(rest, native.large.Finds())
        slices += 1
    assert slices < 20  # of two million walks; searching from every square takes over 100


@pytest.mark.parametrize("tiles", ["ab", ["a", "b", "ab"], "aя"])
def test_long_words_on_a_board_of_two_letters(kernels, no_sets, tiles):
    rng = random.Random(3)
    rows = random_rows(tiles, 60, 60, rng)
    alphabet = "cdefghijklmnopqrstuvwxyzабвгдеёж"  # which makes я two symbols
    words = {"".join(rng.choices(tiles[:2], k=30)) for _ in range(200)}
    wordlist = Wordlist([*words, *(word + "c" for word in words), alphabet])
    assert list(checked_paths(rows, wordlist)) == sorted(words)
    assert find_words(GridBoard(rows), wordlist) == tuple(sorted(words))
    paths, _ = make_solver(wordlist).json_finds(GridBoard(rows))
    assert all(is_path(rows, word, json.loads(paths[word])) for word in words)


def test_leftovers_have_a_limit_of_their_own(monkeypatch):
    def spend(board, wordlist, min_length, work):
        work.step(400_000)

    rows = ["a" * 300] * 298 + ["c" * 300, "b" * 300]
    monkeypatch.setattr(sets, "search", spend)
    with pytest.raises(WorkLimitError, match="311,111 steps"):
        find_words(GridBoard(rows), Wordlist(["a" * 24 + "b"]))


def test_a_boards_sets_are_made_once_and_go_with_it():
    board = GridBoard(["so", "il"])
    squares = weakref.ref(Squares.of(board))
    assert Squares.of(board) is squares()
    assert Squares.of(GridBoard(["xy", "il"])).showing.keys() == set("xyil")
    del board
    assert squares() is None
