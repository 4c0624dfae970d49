"""How one job's boards are written, so that what it prints, it also reads."""

from __future__ import annotations

from attrs import field, frozen

from boggle.board import GridBoard
from boggle.formats.boards import parse_board
from boggle.letters.languages import NO_LANGUAGE, Language, as_language
from boggle.letters.tiles import Size
from boggle.letters.writing import as_line


def _language(given: Language | str | None) -> Language:
    return as_language(given)


@frozen(kw_only=True)
class Notation:
    """Invariant: `read(line(board)) == board`, if the board has this size and these accents."""

    plain_q: bool = False
    size: Size | None = None
    fold_accents: bool = False
    language: Language = field(default=NO_LANGUAGE, converter=_language)

    def read(self, text: str) -> GridBoard:
        return parse_board(
            text,
            plain_q=self.plain_q,
            size=self.size,
            fold_accents=self.fold_accents,
            language=self.language,
        )

    def line(self, board: GridBoard) -> str:
        return as_line(board.rows, self.plain_q)

    def score_line(self, board: GridBoard, points: int, words: int) -> str:
        """What `score` and `best` print for a board."""
        return f"{self.line(board)}\t{points}\t{words}\n"

    def spelled(self, typed: str) -> str:
        """A typed word, as tiles spell it."""
        return as_language(self.language, self.fold_accents).spelled(typed.strip())
