"""How one job's boards are written, so that what it prints, it also reads."""

from __future__ import annotations

from attrs import field, frozen

from boggle.board import GridBoard
from boggle.formats.boards import BoardReader
from boggle.letters.bonus_text import bonuses_as_suffix
from boggle.letters.languages import NO_LANGUAGE, Language, as_language
from boggle.letters.tiles import Size, as_size
from boggle.letters.writing import as_line
from boggle.scoring.bonuses import bonuses_of, with_bonuses


def _language(given: Language | str | None) -> Language:
    return as_language(given)


@frozen(kw_only=True)
class Notation:
    """Invariant: `read(line(board)) == board`, if the board has this size and these accents."""

    plain_q: bool = False
    size: Size | None = None
    fold_accents: bool = False
    language: Language = field(default=NO_LANGUAGE, converter=_language)
    bonuses: tuple[tuple[str, ...], ...] | None = None  # for every board that is read
    bonus_grid: bool = False  # whether a second grid is bonuses, even if it could be tiles

    def read(self, text: str) -> GridBoard:
        reader = BoardReader(
            plain_q=self.plain_q,
            size=self.size and as_size(self.size),
            language=as_language(self.language, self.fold_accents),
        )
        return self.with_bonuses(reader.read(text, self.bonus_grid))

    def with_bonuses(self, board: GridBoard) -> GridBoard:
        return board if self.bonuses is None else with_bonuses(board, self.bonuses)

    def line(self, board: GridBoard) -> str:
        return as_line(board.rows, self.plain_q) + bonuses_as_suffix(bonuses_of(board))

    def score_line(self, board: GridBoard, points: int, words: int) -> str:
        """What `score` and `best` print for a board."""
        return f"{self.line(board)}\t{points}\t{words}\n"

    def spelled(self, typed: str) -> str:
        """A typed word, as tiles spell it."""
        return as_language(self.language, self.fold_accents).spelled(typed.strip())
