"""The specification of board.py: signature BOARD and functor Board (CMU problem 3)."""

import hashlib
from collections import Counter
from itertools import product

import attrs
import pytest
from hypothesis import given, strategies as st

from boggle import (
    BoardError,
    BoggleError,
    GridBoard,
    Rules,
    Trie,
    Wordlist,
    init,
    make_board,
    parse_board,
    standard_game,
)
from boggle.generate import shake_boards
from tests.oracle import can_roll
from tests.strategies import grids

rows_without_plain_q = grids(st.sampled_from(["a", "b", "qu", "th", "*", "."]))
seeds = st.integers(min_value=0)
sides = st.integers(1, 4)


def letters_of(rows):
    """The model: a dict from position to letter, row by row. Qu is "q", and a hole is absent."""
    return {
        (r, c): "q" if tile == "qu" else tile
        for r, row in enumerate(rows)
        for c, tile in enumerate(row)
        if tile != "."
    }


# One board.


@given(rows_without_plain_q)
def test_lookup_gives_the_letter_on_the_grid_and_none_past_every_edge(rows):
    board, model = GridBoard(rows), letters_of(rows)
    for position in product(range(-2, len(rows) + 2), range(-2, len(rows[0]) + 2)):
        assert board.lookup(position) == model.get(position)


@given(rows_without_plain_q)
def test_foldl_visits_each_letter_once_row_by_row(rows):
    visited = GridBoard(rows).foldl(lambda square, seen: [*seen, square], [])
    assert visited == list(letters_of(rows).items())


@given(rows_without_plain_q)
def test_size_is_rows_by_columns(rows):
    assert GridBoard(rows).size == (len(rows), len(rows[0]))


@given(rows_without_plain_q, rows_without_plain_q)
def test_a_board_is_a_value(rows, other_rows):
    board = GridBoard(rows)
    assert (board == GridBoard(other_rows)) == (rows == other_rows)
    assert hash(board) == hash(GridBoard(rows))
    assert eval(repr(board)) == board


def test_a_board_cannot_be_changed():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        GridBoard(["so", "il"]).rows = ()


def test_what_is_shown_reads_back(capsys):
    board = GridBoard([["s", "i", "."], ["t", "e", "th"]])
    board.show()
    assert parse_board(capsys.readouterr().out) == parse_board(str(board)) == board
    assert repr(GridBoard(["a"])) == "GridBoard((('a',),))"


def test_the_handouts_view_says_q_for_qu_and_skips_holes(capsys):
    board = GridBoard([["Qu", "."], ["th", "E"]])
    assert board.foldl(lambda square, seen: [*seen, square], []) == [
        ((0, 0), "q"),
        ((1, 0), "th"),
        ((1, 1), "e"),
    ]
    assert [board.lookup(at) for at in [(0, 1), (-1, 0), (0, -1), (2, 0)]] == [None] * 4
    assert not board.plain_q
    board.show()
    assert capsys.readouterr().out == "Qu .\nTh E\n"


def test_a_plain_q_is_told_from_qu():
    board = GridBoard([["q", "qu"]])
    assert (board.plain_q, board.lookup((0, 0)), board.lookup((0, 1))) == (True, "q", "qu")


@pytest.mark.parametrize("rows", [[], [[]], ["ab", "c"], ["a1"], [["a", ""]], [[None]], "soil", 5])
def test_malformed_rows_are_refused(rows):
    with pytest.raises(BoardError):
        GridBoard(rows)


@pytest.mark.parametrize(("side", "is_drawn"), [(1, True), (50, True), (51, False)])
def test_jupyter_draws_a_board_of_up_to_50_squares_a_side(side, is_drawn):
    for rows in ["a" * side], ["a"] * side:
        assert (GridBoard(rows)._repr_svg_() or "").startswith("<svg") == is_drawn


# Shaking.


@given(st.data(), sides, sides, seeds)
def test_a_shake_is_a_roll_of_the_dice(data, height, width, seed):
    die = st.text("abcdef", min_size=1, max_size=6)
    dice = data.draw(st.lists(die, min_size=height * width, max_size=height * width))
    rules = Rules(dice=dice, size=(height, width))
    board = make_board(Trie.empty(), init(seed), rules=rules).shake()
    assert board.size == (height, width)
    assert can_roll(board.rows, dice)


@given(seeds)
def test_the_boards_depend_only_on_the_generator_and_each_shake_is_new(seed):
    one, other = (make_board(Trie.empty(), init(seed)) for _ in range(2))
    first, second = one.shake(), one.shake()
    assert (other.shake(), other.shake()) == (first, second)
    assert first != second


def test_the_handouts_board_is_5x5_and_an_edition_may_be_named():
    assert make_board(Trie.empty(), init(1)).shake().size == (5, 5)
    assert make_board(empty=Trie.empty(), gen=init(1), rules="classic").shake().size == (4, 4)


def test_every_die_reaches_every_square_and_shows_every_face():
    dice = [[die + face for face in "abcdef"] for die in "abcdefghijklmnopqrstuvwxy"]
    shaker = make_board(Trie.empty(), init(5), rules=Rules(dice=dice, size=(5, 5)))
    boards = [[tile for row in shaker.shake().rows for tile in row] for _ in range(600)]
    assert all(len({tile[0] for tile in board}) == 25 for board in boards)
    assert len({(at, tile[0]) for board in boards for at, tile in enumerate(board)}) == 25 * 25
    assert len({tile for board in boards for tile in board}) == 25 * 6


def test_a_board_larger_than_the_set_uses_whole_sets():
    rules = Rules(dice=["a", "b"], size=(2, 3))
    rows = make_board(Trie.empty(), init(1), rules=rules).shake().rows
    assert Counter(rows[0] + rows[1]) == {"a": 3, "b": 3}


def test_shake_really_uses_the_dictionary_and_the_generator():
    class Forgetful:
        def insert(self, key, value):
            return self

        def lookup(self, key):
            return None

    class Inclusive:
        def random_nat(self, bound):
            return bound

    with pytest.raises(BoggleError, match=r"lost the key \(0, 0\)"):
        make_board(Forgetful(), init(1)).shake()
    with pytest.raises(BoggleError, match=r"random_nat\(25\) gave 25"):
        make_board(Trie.empty(), Inclusive()).shake()


def documented_board(seed):
    """The seed-to-board mapping, written out again from docs/library.md."""
    digest = hashlib.sha256(str(seed).encode()).digest()
    state = (int.from_bytes(digest[:8], "big") - 1) % (2**31 - 2) + 1

    def below(bound):
        nonlocal state
        state = 16807 * state % (2**31 - 1)
        n = (state - 1) // ((2**31 - 2) // bound)
        return n if n < bound else below(bound)

    dice = """worvgr aeaeee eeeema oootut hhrlod qxbzkj stncec hdntdo syripf towonu magenn teliic
    lrnhod titeii geeuma sarafi ttetmo tcsiep elptic rdhonl ssunes ednann rrpryi fasraa
    fsyrai""".split()
    for i in range(24, 0, -1):
        j = below(i + 1)
        dice[i], dice[j] = dice[j], dice[i]
    letters = "".join(die[below(6)] for die in dice)
    return "/".join(letters[i : i + 5] for i in range(0, 25, 5))


@pytest.mark.parametrize("seed", [0, 1, 2, 42, 10**20])
def test_a_seed_keeps_its_board(run, seed):
    assert str(standard_game(seed=seed).board.shake()) == documented_board(seed)
    assert str(next(shake_boards(Wordlist(), seed=seed))) == documented_board(seed)
    assert run("shake", "--seed", seed).stdout == f"{documented_board(seed)}\n"
