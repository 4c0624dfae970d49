import hashlib
from collections import Counter

import attrs
import pytest

from boggle import (
    BIG,
    EDITIONS,
    BoardError,
    BoggleError,
    GridBoard,
    Rules,
    Trie,
    init,
    make_board,
    standard_game,
)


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


@pytest.mark.parametrize("rows", [[], [[]], ["ab", "c"], ["a1"], [["a", ""]], [[None]], "soil"])
def test_malformed_rows_are_refused(rows):
    with pytest.raises(BoardError):
        GridBoard(rows)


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
def test_a_seed_keeps_its_board(seed):
    assert str(standard_game(seed=seed).board.shake()) == documented_board(seed)


@pytest.mark.parametrize("name", EDITIONS)
def test_each_edition_has_a_six_sided_die_for_each_square(name):
    rules = EDITIONS[name]
    assert [len(die) for die in rules.dice] == [6] * (rules.size[0] * rules.size[1])
    assert rules.plain_q == (name == "french")


def test_points():
    def table(rules):
        return [rules.score("a" * n) for n in range(2, 12)]

    assert table(EDITIONS["classic"]) == [0, 1, 1, 2, 3, 5, 11, 11, 11, 11]
    assert table(BIG) == [0, 0, 1, 2, 3, 5, 11, 11, 11, 11]
    assert table(EDITIONS["super-big"]) == [0, 0, 1, 2, 3, 5, 11, 18, 20, 22]
    assert ("an", "er", "he", "in", "qu", "th") in EDITIONS["super-big"].dice


@pytest.mark.parametrize(
    "change",
    [
        {"dice": []},
        {"dice": ["a1"]},
        {"dice": "abc"},
        {"size": (0, 4)},
        {"size": (9999, 9999)},
        {"min_length": 0},
        {"points": []},
        {"points": [-1]},
    ],
)
def test_bad_rules_are_refused(change):
    with pytest.raises(BoggleError):
        attrs.evolve(BIG, **change)
