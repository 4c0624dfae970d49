"""What a command prints under plain Q, another reads back under plain Q."""

import pytest
from hypothesis import given, strategies as st

from boggle.formats.boards.notation import Notation
from tests.oracle import with_notes
from tests.strategies import boards


@given(boards, st.booleans())
def test_a_line_reads_back(board, plain_q):
    notation = Notation(plain_q=plain_q)
    assert with_notes(notation.read, notation.line(board))[0] == board


@pytest.mark.parametrize("command", [["shake"], ["best", "--rollable", "--runs", 1, "--jobs", 1]])
def test_a_qu_die_under_plain_q(run, file, command):
    dice = file("\n".join(face * 6 for face in ["[qu]", "i", "t", "e"]), "dice")
    options = ["--dict", file("quite"), "--plain-q"]
    printed = run(*command, "--dice", dice, *options).stdout
    scored = run("score", *options, input=printed).stdout
    assert "[qu]" in printed
    assert scored == f"{printed.split()[0]}\t2\t1\n"
    assert run("score", *options, input=scored.split()[0]).stdout == scored


@pytest.mark.parametrize(("line", "notes"), [("qi/te", 0), ("QI/TE", 1), ("qite", 1)])
def test_score_takes_our_own_q_without_a_note(run, line, notes):
    assert run("score", input=f"so/il\n{line}\n").stderr.count("Qu tile") == notes
