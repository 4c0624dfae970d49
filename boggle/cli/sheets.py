"""The options of `--format html`, which `shake` and `solve` share.

`solve` loads this module whatever it prints, so the rest is imported only for a sheet.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import wraps
from typing import Any, NamedTuple

import click

from boggle.board import GridBoard
from boggle.cli.options import Command
from boggle.engine.solver import Solver
from boggle.errors import BoggleError, note
from boggle.wordlist import language_of, spelling_in

_MAX_DRAWN = 250_000  # squares
_CONTROLS = r"[\x00-\x1f\x7f-\x9f]"

_OPTIONS = [
    click.option("--title", metavar="TEXT", help="The sheet's heading."),
    click.option("--word-bank", is_flag=True, help="List the words to look for on the sheet."),
    click.option(
        "--wording",
        type=click.Choice(["en", "es", "fr", "de"], case_sensitive=False),
        help="The language of the sheet's own text.  [default: --language's, or English]",
    ),
]


class SheetOptions(NamedTuple):
    title: str | None
    word_bank: bool
    wording: str | None

    def check(self, form: str) -> None:
        for name, value in self._asdict().items():
            if form != "html" and value not in (None, False):
                raise BoggleError(f"`{name}=` is for a sheet, so it needs `format=html`")

    def of_board(
        self, board: GridBoard, solver: Solver, words: Iterable[str] = (), family_safe: bool = False
    ) -> str:
        """The sheet of a board that the user gave. `words` are its special ones."""
        from boggle.family import is_rude, note_if_rude, rude_on

        if board.size[0] * board.size[1] > _MAX_DRAWN:
            raise BoggleError(
                f"the board is too large to draw: the limit is {_MAX_DRAWN:,} squares"
            )
        wordlist = solver.wordlist
        if family_safe:
            note_if_rude(board, wordlist)
        elif rude_on(board, wordlist):
            note(
                "a rude word can be traced on this board; the key leaves it out, "
                "and `family_safe=True` does so in any format"
            )
        special = {w: spelling_in(wordlist, w) for w in words if not is_rude(w, wordlist)}
        return self._html([(board, special)], solver, None)

    def of_series(
        self,
        boards: Iterable[tuple[GridBoard, Mapping[str, str]]],
        solver: Solver,
        seed: int,
        family_safe: bool,
    ) -> str:
        """The sheet of rolled boards. Each comes with its planted words, and how to show them."""
        from boggle.family import is_rude, rude_on

        boards = list(boards)
        if any(is_rude(word, solver.wordlist) for _, planted in boards for word in planted):
            note("a word that you planted is on the list of rude words, and the sheet shows it")
        if not family_safe and any(set(rude_on(b, solver.wordlist)) - set(p) for b, p in boards):
            note(
                "the key leaves out rude words that can be traced on these boards; "
                "`family_safe=True` rolls boards without any"
            )
        return self._html(boards, solver, seed)

    def _html(
        self, boards: list[tuple[GridBoard, Mapping[str, str]]], solver: Solver, seed: int | None
    ) -> str:
        from attrs import evolve

        from boggle.family import without_rude
        from boggle.formats.sheet import Sheet
        from boggle.formats.sheet.wording import WORDINGS
        from boggle.generate.puzzles import puzzle_of, words_to_bank

        solver = evolve(solver, wordlist=without_rude(solver.wordlist))
        language = language_of(solver.wordlist)
        puzzles = []
        for board, special in boards:
            if self.word_bank and not special:
                special = words_to_bank(board, solver)
            puzzles.append(puzzle_of(board, solver, special))
        sheet = Sheet(
            say=WORDINGS.get(self.wording or language.code, WORDINGS["en"]),
            language=language,
            title=self.title and " ".join(re.sub(_CONTROLS, " ", self.title).split()),
            word_bank=self.word_bank,
            seed=seed,
        )
        return sheet.html(puzzles)


def sheet_options(command: Command) -> Command:
    """Add a sheet's options to a command, which gets them as its keyword `sheet`."""

    @wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        sheet = SheetOptions(*(options.pop(name) for name in SheetOptions._fields))
        command(*arguments, sheet=sheet, **options)

    for option in reversed(_OPTIONS):
        run = option(run)
    return run
