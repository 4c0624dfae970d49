import itertools
import xml.etree.ElementTree as ET

import attrs
import pytest

from boggle import (
    EDITIONS,
    STANDARD,
    BoggleError,
    GridBoard,
    Wordlist,
    find_words,
    load_wordlist,
    parse_board,
    standard_game,
)
from boggle.generate import shake_boards
from tests.oracle import brute_force, can_roll, used_squares, with_notes

CLASSIC = EDITIONS["classic"]
WORDS = load_wordlist("common")


def boards(count=3, **order):
    return list(itertools.islice(shake_boards(WORDS, seed=1, **order), count))


def test_a_seed_gives_one_board_everywhere(run):
    board = standard_game(seed=7).board.shake()
    assert run("shake", "--seed", 7).stdout == f"{board}\n"
    assert run("play", "--seed", 7, input="").stdout.endswith(f"Seed 7: {board}\n")


@pytest.mark.parametrize("name", EDITIONS)
def test_each_edition_rolls_its_dice_and_counts_agree_along_a_pipe(run, name):
    lines = run("shake", "--rules", name, "--count", 12, "--seed", 2).stdout
    scored = run("score", "--rules", name, input=lines).stdout.splitlines()
    for line, result in zip(lines.splitlines(), scored, strict=True):
        board = with_notes(parse_board, line)[0]
        assert board.size == EDITIONS[name].size
        assert can_roll(board.rows, EDITIONS[name].dice)
        assert result.split("\t")[::2] == [
            line,
            str(len(run("solve", "--rules", name, "--", line).stdout.split())),
        ]


@pytest.mark.parametrize(("least", "most"), [(350, None), (0, 0), (40, 40)])
def test_word_counts(least, most):
    for board in boards(rules=CLASSIC, min_words=least, max_words=most):
        assert least <= len(find_words(board, WORDS)) <= (10**6 if most is None else most)
        assert can_roll(board.rows, CLASSIC.dice)


def test_no_dead_tiles():
    for board in boards(rules=CLASSIC, no_dead_tiles=True, max_words=25):
        assert len(used_squares(board.rows, find_words(board, WORDS))) == 16


def test_a_tile_is_alive_on_any_path_of_a_word():
    rules = attrs.evolve(STANDARD, dice=["a"], size=(2, 3))
    assert str(next(shake_boards(Wordlist(["aaa"]), rules=rules, no_dead_tiles=True))) == "aaa/aaa"


@pytest.mark.parametrize("include", [["question"], ["mother", "sister", "dinner"]])
def test_planted_words_keep_the_roll_legal(include):
    for board in boards(include=include, min_words=200):
        assert brute_force(board.rows, include) == tuple(sorted(include))
        assert can_roll(board.rows, STANDARD.dice)


def test_what_the_dice_cannot_show_is_planted_with_a_note():
    [board], notes = with_notes(boards, 1, rules=CLASSIC, include=["abcdefghijklmnoz"[::-1]])
    assert brute_force(board.rows, ["abcdefghijklmnoz"]) == ("abcdefghijklmnoz",)
    assert "not in the dictionary" in notes[0] and "no real roll" in notes[1]


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"min_words": 5, "max_words": 4}, "--min-words 5 is more than --max-words 4"),
        ({"min_words": 9999}, "--min-words 9999 failed"),
        ({"max_words": 0, "include": ["cat"]}, "--max-words 0 failed"),
        ({"max_words": 0, "no_dead_tiles": True}, "--no-dead-tiles failed"),
        ({"include": ["cat", "dog"]}, "--include failed"),
        ({"include": ["horse"]}, "needs 5 squares"),
        ({"include": ["a-b"]}, "word of letters"),
    ],
)
def test_an_impossible_order_names_its_constraint(monkeypatch, order, message):
    monkeypatch.setattr("boggle.generate._SECONDS", 0.2)
    with pytest.raises(BoggleError, match=message):
        boards(rules=attrs.evolve(CLASSIC, size=(2, 2)), **order)


@pytest.mark.parametrize(
    "text",
    [
        "aaaaaa bbbbbb\nQQQQQQ [th][th][th][th][th]#\n",
        "#my dice\r\nA,A,A,A,A,A\r\nb b b b b b\r\nQu Qu Qu Qu Qu Qu\r\nTh Th Th Th Th .",
    ],
)
def test_your_own_dice(run, file, text):
    lines = run("shake", "--dice", file(text), "--count", 40, "--seed", 1).stdout.split()
    shown = {frozenset(itertools.chain(*with_notes(parse_board, line)[0].rows)) for line in lines}
    assert shown == {frozenset(["a", "b", "qu", "th"]), frozenset(["a", "b", "qu", "."])}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no dice"),
        ("aaaaaa\nbbb1bb", "line 2"),
        ("aaaaaa\nbbbbb", "die 2 has 5"),
        ("aaaaaa bbbbbb", "--size"),
    ],
)
def test_bad_dice(run, file, text, message):
    result = run("shake", "--dice", file(text))
    assert (result.exit_code, message in result.stderr) == (2, True)


SVG = "{http://www.w3.org/2000/svg}"


def test_svg(run):
    picture = ET.fromstring(
        run("solve", "qu i/t e/. s", "--word", "QUITE", "--format", "svg").stdout
    )
    assert [text.text for text in picture.iter(f"{SVG}text")] == ["Qu", "I", "T", "E", "S"]
    assert len(picture.findall(f"{SVG}polygon")) == 3
    assert run("solve", "so/il", "--format", "svg").stdout == GridBoard(["so", "il"])._repr_svg_()


def test_a_words_path_on_the_grid(run):
    assert (
        run("solve", "so/il", "--word", "silo").stdout
        == "S1   O4\n↓    ↑\nI2 → L3\n\nsilo: 1 point\n"
    )
    assert "not in the dictionary" in run("solve", "so/il", "--word", "lsio").stdout


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("zoo", "no Z on the board"),
        ("sos", "SO can be spelled, but no unused S"),
        ("qi", "tile Qu"),
    ],
)
def test_why_a_word_has_no_path(run, word, reason):
    result = run("solve", "s o/i qu", "--word", word)
    assert (result.exit_code, result.stdout, reason in result.stderr) == (1, "", True)


def test_the_sheet_keeps_the_answers_off_the_puzzles(run):
    sheet = run(
        "shake", "--count", 2, "--seed", 1, "--include", "giraffe", "--format", "html"
    ).stdout
    puzzles, answers = sheet.split('<section class="answers">')
    assert (puzzles.count("<svg"), "giraffe" in puzzles, answers.count("giraffe") >= 2) == (
        2,
        False,
        True,
    )
