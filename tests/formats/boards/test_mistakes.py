import pytest

from boggle import BoardError, parse_board
from tests.oracle import with_notes


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("xxx\nxxx\nxca\n\nxxt\nxxx\nxxx", "one below another"),
        ("xc\nxa\n---\nxt\nxx", "one below another"),
        ("xc\nxa\n# the second\nxt\nxx", "one below another"),
        ("x,c\nx,a\n,\nx,t\nx,x", "one below another"),
        ("xxx xxt\nxxx xxx\nxca xxx", "side by side"),
        ("x c   a t\nx x   x x", "side by side"),
        ("x c\ta t\nx x\tx x", "side by side"),
        ("x,c,,a,t\nx,x,,x,x", "side by side"),
    ],
)
def test_two_boards_are_never_merged_without_a_note(text, where):
    assert f"two boards or more, {where}" in with_notes(parse_board, text)[1][-1]


@pytest.mark.parametrize(
    "text",
    [
        "ca\n\nts\n\nod\n\nre",
        "My board\nfor Monday\n\nca\nts\nod",
        "+---+---+\n| c | a |\n+---+---+\n| t | s |\n+---+---+",
        "Qu A  B\nC  D  E",
        "[th] [er]\n[an] [in]",
        "so\nil\n\nDW -\n- TL",
    ],
)
def test_one_board_earns_no_such_note(text):
    assert "two boards" not in " ".join(with_notes(parse_board, text)[1])


@pytest.mark.parametrize(
    ("text", "size", "advice"),
    [
        ("{{'s','o'},{'i','l'}}", None, "a list needs [ ] and not { }"),
        ('{"grid": ["so", "il"]}', None, 'under the key "board", not "grid"'),
        ("so-il", None, '/ separates rows, as in "so/il"'),
        ("so\nil\n\n11\n12", None, "leave out the grid of numbers"),
        ("re-\na/o\nd\n-ing", (2, 2), "put 2 tiles on it"),
        ("re-\na/o\nd\n-ing", None, "one like a/o needs [brackets]"),
        ("cats  soil\nodre  tend", None, "side by side"),
        ("2 2\nc a\nt s\n\n2 2\ns o\ni l", None, "one below another"),
    ],
)
def test_a_form_that_we_do_not_read_gets_its_cause_and_the_way_out(text, size, advice):
    with pytest.raises(BoardError) as refusal:
        with_notes(parse_board, text, size=size)
    assert advice in str(refusal.value)


def test_the_command_says_how_rows_are_separated(run):
    assert 'as in "so/il"' in run("solve", "so-il").stderr
