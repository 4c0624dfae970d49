"""From boards and their special words to the HTML of a sheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import prod
from typing import TypeAlias

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.family import policy
from boggle.family.filtering import without_rude
from boggle.family.rude import Allowed, is_rude
from boggle.formats.solutions import check_drawable
from boggle.generate.easy import EasyPuzzle
from boggle.letters.tiles import BoardPath, Size
from boggle.listing import alphabetical
from boggle.scoring.bonuses import bonuses_of
from boggle.sheets import instructions, layout
from boggle.sheets.puzzle import Puzzle, each_spelling_in, puzzle_of, words_to_bank
from boggle.sheets.wording import Wording, wording_in
from boggle.svg.board import as_svg
from boggle.templating import render
from boggle.wordlist import language_of

# A board, and its special words: from how tiles spell each to how it is shown.
MarkedBoard: TypeAlias = tuple[GridBoard, Mapping[str, str]]

_CONTROLS = r"[\x00-\x1f\x7f-\x9f]"
_MAX_PUZZLES = 2_000  # A sheet is made in memory.
_MAX_SQUARES = 250_000  # of all its puzzles


def check_count(puzzles: int, size: Size) -> None:
    """Refuse a sheet that is too large, before any of its boards is rolled."""
    if puzzles > _MAX_PUZZLES or puzzles * prod(size) > _MAX_SQUARES:
        raise BoggleError(
            f"a sheet has at most {_MAX_PUZZLES:,} puzzles and {_MAX_SQUARES:,} squares in all; "
            "use a smaller `count=` or `size=`, or `format=text`, which has no limit"
        )


@frozen(slots=False, kw_only=True)
class Sheet:
    """A page for each puzzle, and then the key. No key lists a rude word that was not planted."""

    solver: Solver
    family_safe: bool
    allowed: Allowed
    title: str | None
    word_bank: bool
    wording: str | None  # the language of the sheet's own text
    planted_key: bool  # whether the key has the special words alone

    def of_board(self, board: GridBoard, words: Iterable[str]) -> str:
        """The sheet of a board that the user gave. `words` are its special ones."""
        check_drawable(board)
        wordlist = self.solver.wordlist
        policy.note_on_given_board(board, wordlist, self.allowed, self.family_safe)
        shown = (word for word in words if not is_rude(word, wordlist, self.allowed))
        return self._html([(board, {w: each_spelling_in(wordlist, w) for w in shown})], None)

    def of_series(self, boards: Sequence[MarkedBoard], seed: int) -> str:
        """The sheet of rolled boards, whose special words are those that were planted."""
        planted = (word for _, words in boards for word in words)
        policy.note_on_planted(planted, self.solver.wordlist, self.allowed)
        return self._html(boards, seed)

    def of_easy_series(
        self, puzzles: Sequence[EasyPuzzle], example: EasyPuzzle | None, seed: int
    ) -> str:
        """The sheet for young children. It has the planted words alone, and no points."""

        def picture(puzzle: EasyPuzzle, shows_paths: bool) -> str:
            return as_svg(
                puzzle.board.rows,
                more_paths=[path if shows_paths else path[:1] for path in puzzle.paths.values()],
                title=self._say.picture.format(*puzzle.board.size),
                lower_case=True,
            )

        def words_of(puzzle: EasyPuzzle) -> list[str]:
            in_order = alphabetical(sorted(puzzle.words), self.solver.wordlist)
            return [puzzle.words[word] for word in in_order]

        return self._render(
            "easy.html", seed, puzzles=puzzles, example=example, picture=picture, words_of=words_of
        )

    def _html(self, boards: Sequence[MarkedBoard], seed: int | None) -> str:
        solver = evolve(self.solver, wordlist=without_rude(self.solver.wordlist, self.allowed))
        puzzles = []
        for board, special in boards:
            if self.word_bank and not special:
                special = words_to_bank(board, solver)
            elif self.planted_key and not special:
                how = "`word=`, `top=`" if seed is None else "`spelling=`, `include=`"
                raise BoggleError(f"`key=planted` needs some words: use {how} or `word_bank=True`")
            puzzles.append(puzzle_of(board, solver, special))

        def picture(puzzle: Puzzle, paths: Iterable[BoardPath]) -> str:
            return as_svg(
                puzzle.board.rows,
                more_paths=paths,
                bonuses=bonuses_of(puzzle.board) if puzzle.rules.letter_values else (),
                title=self._say.picture.format(*puzzle.board.size),
                language=language_of(solver.wordlist),
            )

        return self._render(
            "sheet.html",
            seed,
            puzzles=puzzles,
            word_bank=self.word_bank,
            planted_key=self.planted_key,
            picture=picture,
            layout=layout,
        )

    @cached_property
    def _say(self) -> Wording:
        return wording_in(self.wording or language_of(self.solver.wordlist).code)

    def _render(self, template: str, seed: int | None, **values: object) -> str:
        return render(
            f"sheets/templates/{template}",
            title=self.title and " ".join(re.sub(_CONTROLS, " ", self.title).split()),
            seed=seed,
            say=self._say,
            instructions=instructions,
            language=language_of(self.solver.wordlist),
            **values,
        )
