"""Hunts for boards that hold a word, keep some tiles, or are family-safe."""

import attrs
import pytest

from boggle import EDITIONS, BoggleError, Wordlist
from boggle.optimize import best_boards
from tests.optimize.every_board import by_brute_force, every_board, images, listed, sized
from tests.oracle import brute_force, can_roll, totals, with_notes

WORDS = Wordlist(["abc", "cab", "abba", "bacca", "cabbac", "ccc", "aca", "bcbc", "bbbb"])


def top_points(boards, count=3):
    return sorted((totals(rows, WORDS)[0] for rows in boards), reverse=True)[:count]


@pytest.mark.parametrize(("word", "size"), [("bbbb", (2, 3)), ("cabbac", (2, 3)), ("ccc", (1, 6))])
def test_include_finds_the_best_boards_that_hold_the_word(word, size):
    holding = [rows for rows in by_brute_force("abc", size, []) if brute_force(rows, [word])]
    found = best_boards(WORDS, rules=sized(*size), include=word.upper(), runs=2, top=3, seed=1)
    assert [f.points for f in found] == top_points(holding)
    assert set(listed(found)) <= set(holding)


@pytest.mark.parametrize("include", [None, "ccc"])
def test_fix_keeps_its_tiles_where_they_are(include):
    def fits(rows):
        return rows[0][2] == rows[1][2] == "b"

    boards = {min(filter(fits, images(rows))) for rows in every_board("abc", (2, 3)) if fits(rows)}
    boards = {rows for rows in boards if not include or brute_force(rows, [include])}
    found = best_boards(WORDS, fix="??b/??b", include=include, runs=2, top=3, seed=1)
    assert [f.points for f in found] == top_points(boards)
    assert len(set(listed(found)) & boards) == 3


def test_fix_may_have_holes_and_tiles_that_no_word_has():
    [found] = best_boards(WORDS, fix="z?./??[th]", runs=1, seed=1)
    (z, _, hole), (_, _, th) = found.board.rows
    assert (z, hole, th, found.points) == ("z", ".", "th", 2)


def test_every_constraint_at_once():
    rules = EDITIONS["classic"]
    words = Wordlist(["quiz", "eeee", "jinx"])
    options = {"rollable": True, "include": "quiz", "fix": "j???/????/????/???.", "top": 20}
    for rows in listed(best_boards(words, rules=rules, runs=1, seed=1, **options)):
        assert (rows[0][0], rows[3][3], brute_force(rows, ["quiz"])) == ("j", ".", ("quiz",))
        assert can_roll([*rows[:3], rows[3][:3]], rules.dice)


@pytest.mark.parametrize(
    ("word", "why"),
    [("caxa", "not in the word list"), ("abc", "min_length"), ("bacca", "max_length")],
)
def test_a_word_that_does_not_count_is_held_with_a_note(word, why):
    rules = attrs.evolve(sized(2, 3), min_length=4, max_length=4)
    [found], notes = with_notes(best_boards, WORDS, rules=rules, include=word, runs=1)
    assert brute_force(found.board.rows, [word]) and why in notes[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"include": "cabbac"}, "6 squares"),
        ({"include": "qat"}, "plain_q"),
        ({"include": "a b"}, "one word"),
        ({"include": "abc", "fix": "?z?/"}, "no way"),
        ({"include": "zzz", "rollable": True}, "no way"),
        ({"fix": "ab/ca"}, "no square free"),
        ({"fix": "?[a/b]/??"}, "special"),
        ({"fix": "zz/??", "rollable": True}, "dice"),
        ({"fix": "?" * 9 + "/"}, "8x8"),
        ({"fix": ["??"]}, "list"),
        ({"fix": "sh?/it?", "family_safe": True}, "rude"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(BoggleError, match=message):
        best_boards(WORDS, rules=sized(2, 2), runs=1, **options)


def test_family_safe():
    words = ["this", "hits", "sit", "its", "his"]
    every = by_brute_force("hist", (2, 2), words)
    safe = [t for rows, t in every.items() if not brute_force(rows, ["shit", "tit"])]
    [found] = best_boards(Wordlist(words), rules=sized(2, 2), family_safe=True, runs=1, seed=1)
    assert (found.points, found.words) == max(safe) < max(every.values())


def test_a_letter_keeps_its_vowel_sign():
    [found] = best_boards(Wordlist(["किताब", "ताब"]), rules=sized(1, 3), runs=1, seed=1)
    assert listed([found]) == {(("कि", "ता", "ब"),): (3, 2)}


def test_other_scorings_are_honoured():
    rules = attrs.evolve(sized(1, 4), letter_values={"a": 1, "b": 10, "c": 0}, max_length=3)
    [found] = best_boards(WORDS, rules=rules, runs=1, seed=1)
    assert (str(found.board), found.points) == ("cabc/", 24)  # cab and abc: 1 + 11 each


def test_the_command(run, file):
    command = ["best", "--dict", file("pot\ntop\ncat\n"), "--jobs", 1, "--runs", 2, "--seed", 1]
    assert run(*command, "--size", "1x3", "--include", "cat").stdout == "cat/\t1\t1\n"
    assert run(*command, "--fix", "t??/").stdout == "top/\t2\t2\n"
    assert run(*command, "--fix", "t??/", "--size", "2x2").exit_code == 2
    assert run(*command, "--include", "cat", "--include", "pot").exit_code == 2
    assert run(*command, "--size", "1x3", "--bonus", "DW - -").exit_code == 2
