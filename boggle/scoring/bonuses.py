"""Bonus squares, and the board that has them."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.errors import BoardError
from boggle.letters.bonus_text import (
    Bonuses,
    bonuses_as_grid,
    bonuses_as_suffix,
    cells_in,
    cells_in_rows,
    checked_bonuses,
)
from boggle.letters.tiles import HOLE, Size
from boggle.letters.writing import as_grid, as_line
from boggle.messages.phrases import counted

# What each bonus multiplies by: the value of its tile, and that of the word.
FACTORS = {"": (1, 1), "DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}


@frozen(repr=False)
class BonusBoard(GridBoard):  # stored pickles name this class
    """Invariant: `bonuses` has the shape of `rows`, has a bonus, and has none on a hole."""

    bonuses: Bonuses

    def show(self) -> None:
        """Print the board and its bonuses, in a form that `parse_board` reads back."""
        print(as_grid(self.rows), bonuses_as_grid(self.bonuses), sep="\n\n")

    def __str__(self) -> str:
        return as_line(self.rows) + bonuses_as_suffix(self.bonuses)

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
    rows = cells_in(bonuses) if isinstance(bonuses, str) else cells_in_rows(bonuses)
    grid = _shaped(checked_bonuses(rows), board.size)
    for number, (tiles, row) in enumerate(zip(board.rows, grid, strict=True), 1):
        if any(bonus and tile == HOLE for tile, bonus in zip(tiles, row, strict=True)):
            raise BoardError(f"row {number} of the bonus grid has a bonus on a hole")
    return BonusBoard(board.rows, grid) if any(map(any, grid)) else GridBoard(board.rows)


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
