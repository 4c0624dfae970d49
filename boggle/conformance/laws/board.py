"""The laws of BOARD. Any origin and letter case can pass.

A law looks at enough boards that a correct implementation fails it with odds under 1e-9, and its
example shows the first that is wrong.
"""

from __future__ import annotations

from boggle.conformance.law import Law, laws_of
from boggle.conformance.script import Script
from boggle.harness.output import in_grid_order, is_laid_out


class BoardScript(Script):
    subject = "shake"

    def shakes(self, count: int) -> None:
        self(f"boards = (shake() for _ in range({count}))")


BOARD: list[Law] = []
law = laws_of(BoardScript, BOARD)


@law()
def foldl_covers_a_5_by_5_grid(run: BoardScript) -> None:
    """foldl visits each ((row, column), letter) of a 5 by 5 grid once, in order of position."""
    run.require(
        "[position for position, _ in squares(shake())]",
        "25 positions in 5 rows and 5 columns",
        lambda at: at == [(at[0][0] + r, at[0][1] + c) for r in range(5) for c in range(5)],
    )
    run.require(
        "[position for position, _ in entries(shake())]",
        "row by row, or column by column",
        in_grid_order,
    )


@law()
def a_letter_is_one_character(run: BoardScript) -> None:
    """Each square holds one character; the Qu face is "q"."""
    run.shakes(200)
    run.expect("{letter for b in boards for _, letter in squares(b) if len(letter) != 1}", set())


@law()
def lookup_agrees_with_foldl(run: BoardScript) -> None:
    """lookup gives the letter that foldl gives for the same position."""
    run.shakes(200)
    run.expect(
        "[(at, c, b.lookup(at)) for b in boards for at, c in squares(b) if b.lookup(at) != c][:1]",
        [],
    )


@law()
def lookup_is_none_off_the_grid(run: BoardScript) -> None:
    """lookup gives None outside the grid, on every side; -1 does not wrap around."""
    run("b = shake()")
    run("(top, left), _ = squares(b)[0]")
    run("near = [(top + r, left + c) for r in range(-6, 11) for c in range(-6, 11)]")
    run("outside = [at for at in near if at not in dict(squares(b))]")
    run.expect("[(at, b.lookup(at)) for at in outside if b.lookup(at) is not None][-1:]", [])


@law()
def the_letters_are_a_legal_roll(run: BoardScript) -> None:
    """The letters are one face from each of the handout's 25 dice."""
    run.shakes(200)
    run.expect("[shown for shown in map(letters, boards) if not is_roll(shown)][:1]", [])


@law()
def shakes_differ(run: BoardScript) -> None:
    """Successive shakes give different boards."""
    run.shakes(20)
    run.expect("len(set(map(letters, boards)))", 20)


@law()
def a_board_outlives_the_next_shake(run: BoardScript) -> None:
    """Shaking again does not change a board that was shaken before."""
    run("b = shake()")
    run("before = letters(b)")
    run("shake()")
    run.require("(before, letters(b))", "the same letters twice", lambda pair: pair[0] == pair[1])


@law()
def dice_turn(run: BoardScript) -> None:
    """Every face can come up, so every letter is seen."""
    run.shakes(200)
    run.expect("set('abcdefghijklmnopqrstuvwxyz').difference(*map(letters, boards))", set())


@law()
def dice_move(run: BoardScript) -> None:
    """Dice change places: the die qxbzkj, whose letters no other has, reaches all 25 squares."""
    run.shakes(600)
    run.expect("len({i for b in boards for i, c in enumerate(letters(b)) if c in 'qxbzkj'})", 25)


@law()
def dice_fall_independently(run: BoardScript) -> None:
    """Where the die qxbzkj lies, and what it shows, says nothing of the one die with a v."""
    run.shakes(600)
    run("shown = [text for text in map(letters, boards) if 'v' in text]")
    run("seen = [(c, i - s.index('v')) for s in shown for i, c in enumerate(s) if c in 'qxbzkj']")
    run.require(
        "({face for face, _ in seen}, {gap for _, gap in seen})",
        "many faces, and many distances",
        lambda got: len(got[0]) > 2 and len(got[1]) > 8,
    )


@law()
def show_prints_the_grid(run: BoardScript) -> None:
    """show prints the letter of each square, with a line for each row."""
    run("b = shake()")
    run.require(
        "(letters(b), output(b.show))", "the letters in five lines", lambda got: is_laid_out(*got)
    )


@law()
def show_prints_qu(run: BoardScript) -> None:
    """show prints the face q as Qu."""
    run.shakes(200)
    run("shown = [output(b.show) for b in boards if 'q' in letters(b)]")
    run.expect("[text for text in shown if 'qu' not in text.lower()][:1]", [])
