"""The specification of search.py: CMU problems 4 to 6, and the Berkeley handout's `solve`.

The model is `oracle.brute_force`, which tries to lay each word on the board.
"""

import io
import itertools
from contextlib import redirect_stdout
from enum import StrEnum
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import given, strategies as st

from boggle import (
    BoardError,
    BoggleError,
    GridBoard,
    Trie,
    Wordlist,
    WordlistError,
    WorkLimitError,
    find_paths,
    find_words,
    load_wordlist,
    standard_game,
)
from boggle.search import Boggle, make_boggle, solve, trace
from tests.foreign_parts import Endings, OneBasedBoard
from tests.oracle import brute_force, is_path, touching
from tests.strategies import grids, puzzles

SOIL = ["soil", "silo", "oil", "oils", "soils", "so", "is"]
OUR_LIST_OR_ANOTHER = pytest.mark.parametrize("wordlist", [Endings, Wordlist])


def game(board, words, **options):
    return make_boggle(SimpleNamespace(shake=lambda: board), words, **options)


# Problem 4: the words of a board.


@OUR_LIST_OR_ANOTHER
@pytest.mark.parametrize("board", [OneBasedBoard("SO", "IL"), GridBoard(["so", "il"])])
def test_the_cmu_example(board, wordlist, capsys):
    boggle = game(board, wordlist(SOIL))
    assert boggle.words(boggle.board.shake(), 3) == 4
    assert capsys.readouterr().out == "oil\noils\nsilo\nsoil\n"
    assert boggle.find(board, 2) == ("is", "oil", "oils", "silo", "so", "soil")
    assert boggle.find(board, 5) == ()


@OUR_LIST_OR_ANOTHER
@given(puzzle=puzzles(most=3), min_length=st.integers(1, 5))
def test_words_prints_each_word_once_in_order_and_counts_them(wordlist, puzzle, min_length):
    rows, words = puzzle
    board, expected = GridBoard(rows), brute_force(rows, words, min_length)
    with redirect_stdout(io.StringIO()) as printed:
        assert game(board, wordlist(words)).words(board, min_length) == len(expected)
    assert printed.getvalue() == "".join(f"{word}\n" for word in expected)


@OUR_LIST_OR_ANOTHER
@given(puzzle=puzzles(most=3))
def test_find_paths_gives_each_word_a_path_that_spells_it(wordlist, puzzle):
    rows, words = puzzle
    paths = find_paths(GridBoard(rows), wordlist(words))
    assert tuple(paths) == brute_force(rows, words)
    assert all(is_path(rows, word, path) for word, path in paths.items())


def test_a_word_has_three_letters_or_more_unless_the_caller_says_otherwise():
    board, words = GridBoard(["so", "il"]), Wordlist(SOIL)
    boggle = game(board, words)
    assert boggle.find(board) == find_words(board, words) == ("oil", "oils", "silo", "soil")
    assert boggle.words(board) == 4
    for find in find_words, find_paths:
        assert tuple(find(board, words, rules="big")) == ("oils", "silo", "soil")
        assert len(find(board, words, rules="big", min_length=3)) == 4


def test_a_foreign_q_is_qu_unless_the_board_says_otherwise():
    board, words = OneBasedBoard("QI", "TA"), Endings(["quit", "qat", "qua"])
    assert game(board, words).find(board) == ("qua", "quit")
    assert game(board, words).find(board, 4) == ("quit",)
    board.plain_q = True
    assert game(board, words).find(board) == ("qat",)


def test_it_alone_answers_for_anyones_word_list_on_the_richest_boards(monkeypatch):
    class Theirs(Wordlist):
        pass

    monkeypatch.delattr("boggle.engine.sets.search")
    words = load_wordlist("full")
    for rows in "pers latg sine ters", "ligdr manes ietil dsrac sepes":
        board = GridBoard(rows.split())
        assert find_words(board, Theirs(words)) == find_words(board, words)


class Letter(StrEnum):
    S, O, I, L = "soil"  # noqa: E741


@pytest.mark.parametrize("make", [Wordlist, lambda w: Trie.from_entries((x, True) for x in w)])
@pytest.mark.parametrize("first_row", [[], [list("soil")]])
def test_letters_may_be_of_a_subclass_of_str(make, first_row):
    rows = [*first_row, list(Letter)]
    for board in GridBoard(rows), OneBasedBoard(*rows):
        assert find_words(board, make([Letter.O + "il"])) == ("oil",)
        assert list(find_paths(board, make(["oil"]))) == ["oil"]


def test_every_search_keeps_to_its_work_limit():
    board, words = GridBoard(["so", "il"]), Endings(SOIL)
    for search in (
        lambda: find_words(board, words, work_limit=1),
        lambda: find_paths(board, words, work_limit=1),
        lambda: game(board, words, work_limit=1).find(board),
        game(board, words, work_limit=1).play,
    ):
        with pytest.raises(WorkLimitError):
            search()


@pytest.mark.parametrize("make", [make_boggle, Boggle])
def test_the_functor_takes_a_board_and_a_word_list_and_anything_else_by_keyword(make):
    with pytest.raises(TypeError):
        make("a shaker", Wordlist(SOIL), 5)


def test_a_game_is_frozen_and_its_repr_leaves_out_the_word_list():
    boggle = make_boggle(board="a shaker", wordlist=Wordlist(SOIL), work_limit=5)
    assert repr(boggle) == "Boggle(board='a shaker', work_limit=5)"
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        boggle.board = None


# The steps of the search.


def test_the_steps_on_the_handouts_board():
    steps = trace(OneBasedBoard("SO", "IL"), Endings(["oil", "so", "soils"]))
    assert [(step.prefix, step.path[-1], step.is_word) for step in steps] == [
        ("s", (1, 1), False),
        ("so", (1, 2), True),
        ("soi", (2, 1), False),
        ("soil", (2, 2), False),
        ("o", (1, 2), False),
        ("oi", (2, 1), False),
        ("oil", (2, 2), True),
    ]


@given(puzzles(most=3))
def test_the_steps_are_every_path_that_starts_a_word(puzzle):
    rows, words = puzzle
    squares = list(itertools.product(range(len(rows)), range(len(rows[0]))))
    starts = {word[:length] for word in words for length in range(len(word) + 1)}
    paths, level = [], [()]
    while level:
        level = [
            (*path, at)
            for path in level
            for at in squares
            if at not in path and (not path or touching(at, path[-1]))
            if "".join(rows[r][c] for r, c in (*path, at)) in starts
        ]
        paths += level
    steps = list(trace(GridBoard(rows), Wordlist(words)))
    assert [step.path for step in steps] == sorted(paths)
    assert all(is_path(rows, step.prefix, step.path) for step in steps)
    assert sorted({s.prefix for s in steps if s.is_word}) == list(brute_force(rows, words, 1))


def test_the_steps_are_lazy():
    steps = trace(GridBoard(["a" * 6] * 6), Wordlist(["a" * 36]))
    assert [step.prefix for step in itertools.islice(steps, 3)] == ["a", "aa", "aaa"]


def test_a_path_too_long_to_trace_is_refused():
    with pytest.raises(BoggleError, match="too long to trace"):
        list(trace(GridBoard(["b" + "a" * 5000]), Wordlist(["b" + "a" * 5000])))


# Problems 5 and 6: the game.


def test_the_standard_game():
    boggle = standard_game()
    assert boggle.board.shake().size == (5, 5)
    assert {"soil", "silo", "oil", "oils"} <= set(boggle.find(GridBoard(["so", "il"])))


def test_a_seed_fixes_the_standard_games_boards():
    first, again, other = (standard_game(seed=seed).board.shake() for seed in (1, 1, 2))
    assert first == again != other


def test_play(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("SOIL\nsoil\n\nso\nsoils\nlios\n.\noil\n"))
    assert game(OneBasedBoard("SO", "IL"), Endings(SOIL)).play(3) == (4, 1)
    shown = capsys.readouterr().out.splitlines()
    assert shown[0] == "my own board"
    assert shown[2:] == [
        "soil: already found",
        "so: too short",
        "soils: not on the board",
        "lios: not in the dictionary",
        "Missed words:",
        "oil",
        "oils",
        "silo",
        "You found 1 of 4 words (25.0%).",
    ]


@given(st.lists(st.lists(st.sampled_from([*SOIL, "lios", "-", "..", "OIL"]))))
def test_play_counts_each_right_word_once_up_to_the_line_with_a_full_stop(lines):
    typed = "".join(" ".join(line) + "\n" for line in lines)
    right = set(typed.lower().split()) & {"oil", "oils", "silo", "soil"}
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()):
        patch.setattr("sys.stdin", io.StringIO(f"{typed} . \nsilo oils\n"))
        assert game(GridBoard(["so", "il"]), Wordlist(SOIL)).play() == (4, len(right))


def test_play_asks_as_input_does(monkeypatch):
    """Jupyter replaces `input`, and leaves standard input empty."""
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.setattr("builtins.input", iter(["oil", "soil silo", "."]).__next__)
    assert game(GridBoard(["so", "il"]), Wordlist(SOIL)).play() == (4, 3)


def test_play_on_a_board_with_no_words_until_input_ends(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("oil"))
    assert game(GridBoard(["xx", "xx"]), Wordlist(SOIL)).play() == (0, 0)


# Berkeley: the k longest words.


def test_the_berkeley_examples(file):
    published = ["thumbtacks", "thumbtack", "setbacks", "setback", "ascent", "humane", "smacks"]
    board = file("ness\ntack\nbmuh\nesft\n", "board.txt")
    words = file("\n".join(["tack", "zebra", "thumb", *sorted(published)]))
    assert solve(7, board, dict_path=words) == published
    assert solve(k=2, board_path=board) == published[:2]
    assert solve(20, file("baa\naba\naab\nbaa\n"), dict_path=file("aaaa\naaaaa\n", "w")) == [
        "aaaaa",
        "aaaa",
    ]


@given(
    rows=grids(st.sampled_from("aqs"), most=3),
    words=st.lists(st.text("aqs", min_size=2, max_size=5), min_size=1),
    k=st.integers(1, 8),
)
def test_solve_gives_the_k_longest_words_and_ties_are_alphabetical(file, rows, words, k):
    board = file("".join("".join(row) + "\n" for row in rows), "board.txt")
    longest_first = sorted(brute_force(rows, words), key=lambda word: (-len(word), word))
    assert solve(k, board, file("\n".join(words))) == longest_first[:k]


def test_solve_takes_a_line_as_a_row_and_q_as_plain(file):
    words = file("qat\nquat\nsoil\nsoi\n", "words")
    assert solve(5, file("qa\ntx\n"), dict_path=words) == ["qat"]
    assert solve(5, file("sxxoxxixx\n"), dict_path=words) == []
    assert solve(5, file("s x x o x x i x x\n"), dict_path=words) == []


@pytest.mark.parametrize(
    ("text", "odd"), [("abc\nde\n", 2), ("qui\nte\n", 2), ("abcd\n\nabc\nabc\n", 1)]
)
def test_a_ragged_board_is_an_error(file, text, odd):
    with pytest.raises(BoardError, match=f"not rectangular: row {odd}"):
        solve(1, file(text))


def test_the_other_berkeley_errors(file, tmp_path):
    with pytest.raises(WordlistError, match=r"nowhere\.txt: no such file"):
        solve(1, file("so\nil\n"), dict_path=tmp_path / "nowhere.txt")
    for k in 0, -1, 1.5:
        with pytest.raises(BoggleError, match="k must be a positive"):
            solve(k, file("so\nil\n"))


def test_solve_takes_the_dictionary_as_the_starter_declares_it(file):
    assert solve(20, file("baa\naba\naab\nbaa\n"), file("aaaa\naaaaa\n", "w")) == ["aaaaa", "aaaa"]
