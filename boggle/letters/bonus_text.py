"""A grid of bonus squares as text: reading it, and writing it so that it reads back."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from boggle.errors import BoardError
from boggle.letters.spelling import fold
from boggle.letters.writing import aligned
from boggle.messages.phrases import quoted

Bonuses: TypeAlias = tuple[tuple[str, ...], ...]  # rows of "DL", "TL", "DW", "TW" and ""

# The ways to write each bonus. The first is the shortest, and the last is no tile.
_WRITTEN = {
    "": ("-", ".", "", "-"),
    "DL": ("D", "DL", "2L"),
    "TL": ("T", "TL", "3L"),
    "DW": ("2", "DW", "2W"),
    "TW": ("3", "TW", "3W"),
}
NAMED = {fold(text): bonus for bonus, texts in _WRITTEN.items() for text in texts}


def bonuses_as_grid(bonuses: Bonuses) -> str:
    """Aligned rows, which cannot be taken for more rows of tiles."""
    could_be_tiles = all(map(all, bonuses))
    written = {b: texts[-1] if could_be_tiles else b or "-" for b, texts in _WRITTEN.items()}
    return aligned(bonuses, written.__getitem__)


def bonuses_as_suffix(bonuses: Bonuses) -> str:
    """What follows a board's one-line form, as in `so/il+2-/-T`. Nothing, if there are none."""
    rows = ["".join(_WRITTEN[bonus][0] for bonus in row) for row in bonuses]
    return f"+{'/'.join(rows)}" if rows else ""


def cells_in(text: str) -> list[list[str]]:
    """The rows of a bonus grid's text, as cells that may or may not be bonuses."""
    return [_cells(line) for line in re.split("[/\n]", text) if line.strip(" \r")]


def _cells(line: str) -> list[str]:
    for separator in ",;" if " " in line else ",;\t":
        if separator in line:
            return [cell.strip(' \t\r"') for cell in line.split(separator)]
    parts = line.replace("|", " ").split()
    return re.findall(r"(?i)[dt23][lw]|.", parts[0]) if len(parts) == 1 else parts


def cells_in_rows(rows: object) -> list[list[str]]:
    def cells(row: object) -> list[str]:
        if isinstance(row, str):
            return _cells(row)
        if not isinstance(row, Iterable):
            raise BoardError('a bonus grid is text, or rows like [["DW", ""], ["", "TL"]]')
        return ["" if cell is None else str(cell) for cell in row]

    return list(map(cells, rows if isinstance(rows, Iterable) else [rows]))


def checked_bonuses(rows: list[list[str]]) -> Bonuses:
    """The bonuses that rows of cells name."""
    for number, row in enumerate(rows, 1):
        for cell in row:
            if fold(cell) not in NAMED:
                raise BoardError(
                    f"row {number} of the bonus grid: "
                    f'expected DL, TL, DW, TW, or "-" for none, not {quoted(cell)}'
                )
    return tuple(tuple(NAMED[fold(cell)] for cell in row) for row in rows)
