"""Puzzles as a printable HTML sheet, which loads nothing from outside. Private."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.family import is_rude, policy, without_rude
from boggle.formats.solutions import check_drawable
from boggle.letters.tiles import BoardPath
from boggle.scoring.bonuses import bonuses_of
from boggle.sheets import instructions, layout
from boggle.sheets.puzzle import Puzzle, puzzle_of, words_to_bank
from boggle.sheets.wording import wording_in
from boggle.svg.board import as_svg
from boggle.templating import render
from boggle.wordlist import language_of, spelling_in

# A board, and its special words: from how tiles spell each to how it is shown.
MarkedBoard: TypeAlias = tuple[GridBoard, Mapping[str, str]]

_CONTROLS = r"[\x00-\x1f\x7f-\x9f]"


@frozen(kw_only=True)
class Sheet:
    """A page for each puzzle, and then the key. No key lists a rude word that was not planted."""

    solver: Solver
    family_safe: bool
    title: str | None
    word_bank: bool
    wording: str | None  # the language of the sheet's own text

    def of_board(self, board: GridBoard, words: Iterable[str]) -> str:
        """The sheet of a board that the user gave. `words` are its special ones."""
        check_drawable(board)
        wordlist = self.solver.wordlist
        policy.note_on_given_board(board, wordlist, self.family_safe)
        special = {w: spelling_in(wordlist, w) for w in words if not is_rude(w, wordlist)}
        return self._html([(board, special)], None)

    def of_series(self, boards: Sequence[MarkedBoard], seed: int) -> str:
        """The sheet of rolled boards, whose special words are those that were planted."""
        policy.note_on_rolled_boards(boards, self.solver.wordlist, self.family_safe)
        return self._html(boards, seed)

    def _html(self, boards: Sequence[MarkedBoard], seed: int | None) -> str:
        solver = evolve(self.solver, wordlist=without_rude(self.solver.wordlist))
        language = language_of(solver.wordlist)
        say = wording_in(self.wording or language.code)
        puzzles = []
        for board, special in boards:
            if self.word_bank and not special:
                special = words_to_bank(board, solver)
            puzzles.append(puzzle_of(board, solver, special))

        def picture(puzzle: Puzzle, paths: Iterable[BoardPath]) -> str:
            return as_svg(
                puzzle.board.rows,
                more_paths=paths,
                bonuses=bonuses_of(puzzle.board) if puzzle.rules.letter_values else (),
                title=say.picture.format(*puzzle.board.size),
                language=language,
            )

        return render(
            "sheets/templates/sheet.html",
            puzzles=puzzles,
            title=self.title and " ".join(re.sub(_CONTROLS, " ", self.title).split()),
            word_bank=self.word_bank,
            seed=seed,
            say=say,
            language=language,
            picture=picture,
            instructions=instructions,
            layout=layout,
        )
