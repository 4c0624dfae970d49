"""The laws of functor Board: its boards obey BOARD, over any DICT and any RANDOM."""

from __future__ import annotations

from boggle.conformance.laws import board
from boggle.conformance.laws.board import BoardScript
from boggle.conformance.options import Options
from boggle.harness.evaluator import Evaluator


class MakeBoardScript(BoardScript):
    subject = "make_board"

    def __init__(self, evaluator: Evaluator, source: str | None, options: Options) -> None:
        super().__init__(evaluator, source, options)
        self(f"empty, gen = Pairs(), Twister({options.seed})")
        self("shake = make_board(empty, gen).shake")

    def another(self, seed: int) -> None:
        self(f"other = make_board(Pairs(), Twister({seed})).shake")


law = board.law.with_script(MakeBoardScript)


@law()
def the_generator_decides_the_boards(run: MakeBoardScript) -> None:
    """Every random number comes from gen, so two generators that are alike give the same boards."""
    run("first = [letters(shake()) for _ in range(20)]")
    run.another(run.options.seed)
    run.expect("[letters(other()) for _ in range(20)] == first", True)


@law()
def another_generator_gives_other_boards(run: MakeBoardScript) -> None:
    """A generator with another seed gives other boards."""
    run("first = [letters(shake()) for _ in range(200)]")
    run.another(run.options.seed + 1)
    run.expect("[letters(other()) for _ in range(200)] == first", len(run.odds.faces) == 1)


@law()
def shakers_share_no_state(run: MakeBoardScript) -> None:
    """Making or shaking one shaker does not affect another."""
    run.another(run.options.seed)
    run.expect("all(letters(shake()) == letters(other()) for _ in range(20))", True)


@law()
def the_squares_are_kept_in_the_dictionary(run: MakeBoardScript) -> None:
    """A shake inserts the board's squares into the dictionary that make_board was given."""
    run("count = len(squares(shake()))")
    run.require("(empty.inserts(), count)", "an insert for each square", lambda n: n[0] >= n[1])
