"""An option that a command cannot honour is refused before any work is done."""

import pytest

GIVEN_A_BOARD = ["solve so/il", "score", "tally so/il red.txt"]
WITH_SHARED_OPTIONS = [*GIVEN_A_BOARD, "shake", "play", "serve --no-browser", "best", "prove"]

REFUSED = [
    *((command, "--dice dice.txt") for command in [*GIVEN_A_BOARD, "best", "prove"]),
    *((command, "--bonus 2-/-T") for command in WITH_SHARED_OPTIONS),
    *((command, "--proper-nouns") for command in WITH_SHARED_OPTIONS),
    *((f"{command} --language es", "--fold-accents") for command in WITH_SHARED_OPTIONS),
    ("solve so/il --scoring word-hunt", "--bonus 2-/-T"),
    ("solve so/il --dict common --dict full", "--proper-nouns"),
    ("best --scoring ruzzle", "--bonus 2-/-T"),
    ("prove --scoring ruzzle", "--bonus 2-/-T"),
    ("prove --estimate", "--checkpoint proof.json"),
    ("prove --estimate", "--jobs 2"),
    ("shake --easy", "--scoring ruzzle"),
    ("play", "--time 60"),
    ("play --board so/il", "--seed 1"),
    ("play --board so/il", "--min-words 0"),
    ("check random boggle:init", "--unit"),
    ("check solve boggle:solve", "--ml"),
    ("grade cmu homework.py", "--classpath lib"),
]


@pytest.mark.parametrize(("command", "option"), REFUSED)
def test_the_error_names_the_option(run, command, option):
    result = run(*command.split(), *option.split(), input="")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"boggle: error: {option.split()[0]} cannot be used here: ")


def test_help_offers_a_shared_option_only_where_it_can_be_used(run):
    names = [command.split()[0] for command in WITH_SHARED_OPTIONS]
    helps = {name: run(name, "--help").stdout for name in names}
    assert {n for n in names if "--dice FILE" in helps[n]} == {"shake", "play", "serve", "best"}
    assert {n for n in names if "--bonus GRID" not in helps[n]} == {"best", "prove"}


def test_the_same_options_work_with_what_they_need(run, file):
    dice = file("pppppp oooooo tttttt", "dice.txt")
    options = ["--size", "1x3", "--dict", file("Pot\nsoil\noil\n"), "--proper-nouns"]
    hunt = run("best", "--rollable", "--dice", dice, "--runs", 1, "--jobs", 1, *options)
    assert hunt.stdout == "pot/\t1\t1\n"
    shaken = run("shake", "--size", "2x2", "--scoring", "ruzzle", "--bonus", "2-/-T")
    assert (shaken.stdout.partition("+")[2], shaken.stderr) == ("2-/-T\n", "")
