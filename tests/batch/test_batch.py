import itertools

import attrs
import pytest
from hypothesis import given, strategies as st

from boggle import (
    EDITIONS,
    STANDARD,
    BoardError,
    BoggleError,
    GridBoard,
    Trie,
    Wordlist,
    WorkLimitError,
    parse_board,
    score_boards,
)
from tests.engine.test_searches import HOPELESS, RUNS, WHOLE_BOARD
from tests.oracle import totals, with_notes
from tests.strategies import puzzles

SOIL = Wordlist(["oil", "oils", "silo", "soil", "quite"])


@given(puzzles(most=9), st.integers(1, 4), st.integers(1, 3))
def test_scores_equal_brute_force(kernels, puzzle, min_length, jobs):
    rows, words = puzzle
    board, rules = GridBoard(rows), attrs.evolve(STANDARD, min_length=min_length)
    scores = score_boards([board, str(board)] * 3, Wordlist(words), rules=rules, jobs=jobs)
    assert with_notes(list, scores)[0] == [totals(rows, words, min_length)] * 6


def test_many_boards_keep_their_order_and_are_read_lazily():
    endless = itertools.cycle(["so/il", "xx/xx\n", "o\ni\nl", GridBoard([["qu", "i"], "te"])])
    scores = itertools.islice(score_boards(endless, SOIL, jobs=3, plain_q=True), 12_000)
    assert list(scores) == [(4, 4), (0, 0), (1, 1), (2, 1)] * 3000


def test_any_word_list_and_any_rules():
    board, word = parse_board("abcdefghij/"), "abcdefghij"
    for wordlist in Wordlist([word, "abc"]), Trie.empty().insert(word, True):
        assert list(score_boards([board], wordlist, rules=EDITIONS["super-big"])) == [(20, 1)]


def test_repetitive_boards():
    assert list(score_boards(["a" * 25, "a" * 36], Wordlist(RUNS))) == [(210, 23), (331, 34)]
    with pytest.raises(WorkLimitError, match="board 1"):
        list(score_boards(["/".join(HOPELESS)], Wordlist([WHOLE_BOARD]), work_limit=999))


def test_a_bad_board_is_named_after_the_good_ones_are_scored():
    scores = score_boards(["so/il", "abc/de"], SOIL)
    assert next(scores).points == 4
    with pytest.raises(BoardError, match=r"board 2: .*not rectangular"):
        next(scores)
    with pytest.raises(BoggleError, match="many boards"):
        score_boards("so/il", SOIL)
    with pytest.raises(BoggleError, match="put a single one in a list"):
        score_boards(GridBoard(["so", "il"]), SOIL)
