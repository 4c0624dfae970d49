"""Scorings and special tiles, through `solve` and `score`."""

import json

import pytest

from boggle import parse_board
from boggle.cli import layout
from boggle.letters.languages import NO_LANGUAGE

RUZZLE = "--scoring", "ruzzle"
BONUS = "--bonus", "DW - / - TL"


@pytest.fixture
def words(file):
    return "--dict", file("is\noil\noils\nso\nsoil\nsol\n", "words.txt")


def test_the_published_example(run, file):
    shown = "S1(DW) → O2\n       ↙\nI3     → L4(TL)\n\nsoil: 12 points\n"
    for board in (
        [file("S O\nI L\n\nDW .\n. TL\n")],
        ["so/il", *BONUS],
        ["so/il", "--bonus", file("2-\n-T\n", "bonus.txt")],
        ["so/il+33/33", *BONUS],
    ):
        result = run("solve", *board, *RUZZLE, "--word", "soil")
        assert (result.stdout, result.stderr) == (shown, "")


@pytest.mark.parametrize(
    ("options", "listed"),
    [
        ([], "is oil oils so soil sol"),
        (["--sort", "points"], "oils soil sol oil is so"),
        (["--sort", "length"], "oils soil oil sol is so"),
        (["--top", 3], "oils soil oil"),
        (["--top", 3, "--sort", "points"], "oils soil sol"),
        (["--top", 3, "--sort", "alphabet"], "oil oils soil"),
        (["--max-length", 3, "--top", 3], "oil sol is"),
    ],
)
def test_every_format_has_the_same_order(run, words, options, listed):
    def solved(form):
        return run("solve", "so/il", *words, *RUZZLE, *BONUS, *options, "--format", form).stdout

    points = {"is": 4, "oil": 5, "oils": 12, "so": 4, "soil": 12, "sol": 10}
    expected = [(word, points[word]) for word in listed.split()]
    assert solved("text").split() == listed.split()
    assert [(w["word"], w["points"]) for w in json.loads(solved("json"))["words"]] == expected
    rows = [line.split(",") for line in solved("csv").split("\n")[1:-1]]
    assert [(word, int(earned)) for word, earned, _ in rows] == expected


@pytest.mark.parametrize("scoring", [[], ["--scoring", "word-hunt"]])
@pytest.mark.parametrize("command", [["solve", "-"], ["score"]])
def test_a_boards_own_bonuses_earn_a_note_where_they_do_not_count(run, words, scoring, command):
    result = run(*command, *words, *scoring, input="so/il+2-/-T\n")
    assert result.stderr.count("bonus squares count only where letters have values") == 1
    assert result.exit_code == 0


def test_score_reads_what_it_prints(run, words):
    lines = "so/il+2-/-T\ns?/il\n[s/x]o/[-is]l\nso/il\n"
    scored = "so/il+2-/-T\t47\t6\ns*/il\t13\t6\n[s/x]o/[-is]l\t7\t3\nso/il\t18\t6\n"
    assert run("score", *words, *RUZZLE, input=lines).stdout == scored
    assert run("score", *words, *RUZZLE, input=scored).stdout == scored
    by_length = run("score", *words, "--scoring", "word-hunt", input="so/il\ns*/il\n")
    assert by_length.stdout == "so/il\t1000\t4\ns*/il\t1000\t4\n"
    assert run("score", *words, "--max-length", 3, input="so/il\n").stdout == "so/il\t2\t2\n"


def test_a_word_that_is_too_long(run):
    shown = run("solve", "so/il", "--max-length", 3, "--word", "soil").stdout
    assert shown.endswith("soil: on the board, but too long: words have at most 3 letters\n")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ([*RUZZLE, "--bonus", "2-/-T/--"], "the bonus grid is 3x2, but the board is 2x2"),
        ([*RUZZLE, "--bonus", "2-/-X"], 'not "X"'),
        ([*RUZZLE, "--bonus", "missing.txt"], "missing.txt: no such file"),
        ([*RUZZLE, "--bonus", ""], "the bonus grid is empty"),
        (["--max-length", 2], "--max-length 2 is less than --min-length 3"),
        (["--sort", "points", "--word", "soil"], "--sort lists words"),
        (["--sort", "points", "--format", "html"], "a sheet has its own order"),
    ],
)
def test_refusals(run, options, named):
    result = run("solve", "so/il", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr


def test_the_terminals_grid_and_columns():
    assert layout.grid(parse_board("s*/[a/o]l+2-/-T"), NO_LANGUAGE) == "S(DW) *\nA/O   L(TL)"
    assert layout.in_columns({"soil": 1400, "oil": 100}, 80) == "soil 1400\noil   100"


def test_a_scoring_file_may_turn_an_editions_plain_q_off(run, file):
    scoring = file("plain_q = false\n[points]\n3 = 1\n", "mine.toml")
    command = ["solve", "qi/te", "--rules", "french", "--dict", file("quite\nqite\n")]
    assert run(*command).stdout == "qite\n"
    assert run(*command, "--scoring", scoring).stdout == "quite\n"


def test_a_scoring_file_is_read_in_the_encoding_that_is_named(run, file):
    scoring = file(
        '[points]\n3 = 0\n[letters]\n"к" = 1\n"о" = 2\n"т" = 4\n'.encode("cp1251"), "s.toml"
    )
    options = ["--dict", file("кот\n"), "--scoring", scoring, "--encoding", "cp1251"]
    assert run("score", *options, input="ко/тт\n").stdout == "ко/тт\t7\t1\n"
