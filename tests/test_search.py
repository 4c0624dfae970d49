"""The handout's search: its steps, and when it is the one that runs."""

import itertools
from enum import StrEnum

import pytest
from hypothesis import given

from boggle import BoggleError, GridBoard, Trie, Wordlist, find_paths, find_words, load_wordlist
from boggle.search import trace
from tests.oracle import brute_force, is_path, touching
from tests.strategies import puzzles
from tests.test_handouts import Endings, OneBasedBoard


def test_the_steps_on_the_handouts_board():
    steps = trace(OneBasedBoard("SO", "IL"), Endings(["oil", "so", "soils"]))
    assert [(step.prefix, step.path[-1], step.is_word) for step in steps] == [
        ("s", (0, 0), False),
        ("so", (0, 1), True),
        ("soi", (1, 0), False),
        ("soil", (1, 1), False),
        ("o", (0, 1), False),
        ("oi", (1, 0), False),
        ("oil", (1, 1), True),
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
