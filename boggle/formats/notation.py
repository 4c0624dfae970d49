"""How one job's boards are written, so that what it prints, it also reads."""

from __future__ import annotations

from attrs import frozen

from boggle.board import GridBoard
from boggle.formats.boards import parse_board
from boggle.letters.spelling import fold, without_accents
from boggle.letters.tiles import Size
from boggle.letters.writing import as_line


@frozen(kw_only=True)
class Notation:
    """Invariant: `read(line(board)) == board`, if the board has this size and these accents."""

    plain_q: bool = False
    size: Size | None = None
    fold_accents: bool = False

    def read(self, text: str) -> GridBoard:
        return parse_board(
            text, plain_q=self.plain_q, size=self.size, fold_accents=self.fold_accents
        )

    def line(self, board: GridBoard) -> str:
        return as_line(board.rows, self.plain_q)

    def score_line(self, board: GridBoard, points: int, words: int) -> str:
        """What `score` and `best` print for a board."""
        return f"{self.line(board)}\t{points}\t{words}\n"

    def spelled(self, typed: str) -> str:
        """A typed word, as tiles spell it."""
        word = fold(typed.strip())
        return without_accents(word) if self.fold_accents else word
