"""Bonus squares, and the board that has them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeAlias

from attrs import frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.errors import BoardError, counted, quoted
from boggle.letters.spelling import fold
from boggle.letters.tiles import HOLE, Size
from boggle.letters.writing import aligned, as_grid, as_line

Bonuses: TypeAlias = tuple[tuple[str, ...], ...]  # rows of the keys of `FACTORS`

# What each bonus multiplies by: the value of its tile, and that of the word.
FACTORS = {"": (1, 1), "DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}

# The ways to write each. The first is the shortest, and the last is no tile.
_WRITTEN = {
    "": ("-", ".", "", "-"),
    "DL": ("D", "DL", "2L"),
    "TL": ("T", "TL", "3L"),
    "DW": ("2", "DW", "2W"),
    "TW": ("3", "TW", "3W"),
}
NAMED = {fold(text): bonus for bonus, texts in _WRITTEN.items() for text in texts}


@frozen(repr=False)
class BonusBoard(GridBoard):  # stored pickles name this class
    """Invariant: `bonuses` has the shape of `rows`, has a bonus, and has none on a hole."""

    bonuses: Bonuses

    def show(self) -> None:
        """Print the board and its bonuses, in a form that `parse_board` reads back."""
        could_be_tiles = all(map(all, self.bonuses))
        written = {b: _WRITTEN[b][-1] if could_be_tiles else b or "-" for b in FACTORS}
        print(as_grid(self.rows), aligned(self.bonuses, written.__getitem__), sep="\n\n")

    def __str__(self) -> str:
        return line_of(self)

    def __repr__(self) -> str:
        return f"with_bonuses(GridBoard({self.rows!r}), {self.bonuses!r})"

    def _repr_svg_(self) -> str | None:
        from boggle.svg.board import as_svg

        return as_svg(self.rows, bonuses=self.bonuses) if max(self.size) <= 50 else None


def bonuses_of(board: BoardProtocol, /) -> Bonuses:
    """A board's bonuses, as rows of "DL", "TL", "DW", "TW" and "". Empty if it has none."""
    return board.bonuses if isinstance(board, BonusBoard) else ()


def with_bonuses(board: GridBoard, bonuses: str | Iterable[Iterable[str | None]], /) -> GridBoard:
    """The board with these bonus squares, in place of any that it had.

    They are text, such as `"DW - / - TL"`, or rows, such as `[["DW", ""], ["", "TL"]]`.
    """
    if not isinstance(board, GridBoard):
        raise BoardError(f"bonuses go on a GridBoard, not on a {type(board).__name__}")
    rows = cells_in(bonuses) if isinstance(bonuses, str) else _listed(bonuses)
    grid = _shaped(checked_bonuses(rows), board.size)
    for number, (tiles, row) in enumerate(zip(board.rows, grid, strict=True), 1):
        if any(bonus and tile == HOLE for tile, bonus in zip(tiles, row, strict=True)):
            raise BoardError(f"row {number} of the bonus grid has a bonus on a hole")
    return BonusBoard(board.rows, grid) if any(map(any, grid)) else GridBoard(board.rows)


def line_of(board: GridBoard, plain_q: bool = False) -> str:
    """`as_line`, with any bonuses after a plus sign: `so/il+2-/-T`."""
    line = as_line(board.rows, plain_q)
    rows = ["".join(_WRITTEN[bonus][0] for bonus in row) for row in bonuses_of(board)]
    return f"{line}+{'/'.join(rows)}" if rows else line


def cells_in(text: str) -> list[list[str]]:
    """The rows of a bonus grid's text, as cells that may or may not be bonuses."""
    return [_cells(line) for line in re.split("[/\n]", text) if line.strip(" \r")]


def _cells(line: str) -> list[str]:
    for separator in ",;" if " " in line else ",;\t":
        if separator in line:
            return [cell.strip(' \t\r"') for cell in line.split(separator)]
    parts = line.replace("|", " ").split()
    return re.findall(r"(?i)[dt23][lw]|.", parts[0]) if len(parts) == 1 else parts


def _listed(rows: object) -> list[list[str]]:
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


def _shaped(grid: Bonuses, size: Size) -> Bonuses:
    """The grid, if it fits the board. A single run of enough bonuses is cut into rows."""
    height, width = size
    if len(grid) == 1 and len(grid[0]) == height * width:
        return tuple(grid[0][start : start + width] for start in range(0, height * width, width))
    if len(grid) != height:
        shape = f"{len(grid)}x{len(grid[0])}" if grid else "empty"
        raise BoardError(f"the bonus grid is {shape}, but the board is {height}x{width}")
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            raise BoardError(
                f"row {number} of the bonus grid has {counted(len(row), 'square')}, "
                f"but the board is {height}x{width}"
            )
    return grid
