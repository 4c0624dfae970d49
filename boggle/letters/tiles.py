"""Tiles, and rows of them.

A tile is a string of lower-case letters (`a`, `qu`), or `HOLE`, or one of the kinds in `special`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from boggle.errors import BoardError, BoggleError
from boggle.letters.special import SpecialRows, is_special
from boggle.letters.spelling import fold, is_letters
from boggle.messages.phrases import counted, quoted

Rows: TypeAlias = Sequence[Sequence[str]]
TileRows: TypeAlias = tuple[tuple[str, ...], ...]  # a `GridBoard`'s
BoardPath: TypeAlias = tuple[tuple[int, int], ...]  # a (row, column) for each tile of a word
Size: TypeAlias = tuple[int, int]  # rows, columns

HOLE = "."
MAX_SQUARES = 25_000_000


def checked_rows(rows: Iterable[Iterable[str]]) -> TileRows:
    """A rectangle of tiles, or a `BoardError` that says what is wrong with these rows."""
    if isinstance(rows, str):
        raise BoardError("GridBoard takes a list of rows; parse_board reads a board from text")
    try:
        grid = tuple(map(tuple, rows))
        distinct_rows = set(grid)  # a tall board has few
        distinct = set().union(*distinct_rows)
    except TypeError as cause:
        raise BoardError(
            f"GridBoard takes a list of rows, each a list of tiles ({cause})"
        ) from cause
    _check_shape(grid, set(map(len, distinct_rows)))
    if _are_small_ascii(distinct):  # the usual case, at once
        return grid
    tiles = {given: _checked_tile(given) for given in distinct}
    if not all(type(given) is str and given == tile for given, tile in tiles.items()):
        grid = tuple(tuple(map(tiles.__getitem__, row)) for row in grid)
    return SpecialRows(grid) if any(map(is_special, tiles.values())) else grid


def _are_small_ascii(tiles: set[str]) -> bool:
    if set(map(type, tiles)) != {str} or "" in tiles:
        return False
    letters = "".join(tiles)
    return letters.isascii() and letters.isalpha() and letters.islower()


def _check_shape(grid: Rows, widths: set[int]) -> None:
    if not grid or not grid[0]:
        raise BoardError("the board is empty")
    check_size(len(grid) * len(grid[0]))
    if len(widths) == 1:
        return
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise BoardError(
                f"the board is not rectangular: row {number} has {counted(len(row), 'tile')}, "
                f"but row 1 has {len(grid[0])}"
            )


def _checked_tile(given: object) -> str:
    if isinstance(given, str) and (given == HOLE or is_letters(given) or is_special(given)):
        return fold(given)
    raise BoardError(
        f'a tile is letters, or "." for a hole, not {quoted(str(given))}; '
        'the special tiles are like "*", "a/o", "re-" and "-ing"'
    )


def check_size(squares: int) -> None:
    if squares > MAX_SQUARES:
        raise BoardError(f"the board is too large: the limit is {MAX_SQUARES:,} squares")


def as_size(size: Iterable[int]) -> Size:
    match tuple(size) if isinstance(size, Iterable) else None:
        case (int(rows), int(columns)) if min(rows, columns) >= 1 and rows * columns <= MAX_SQUARES:
            return rows, columns
    raise BoggleError(f"a size is (rows, columns), with 1 to {MAX_SQUARES:,} squares, not {size!r}")


def parse_size(text: str) -> Size | None:
    """The size that is written like `4x4`, or None."""
    match = re.fullmatch(r"\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*", text)
    return (int(match[1]), int(match[2])) if match else None


def neighbours(square: int, size: Size) -> list[int]:
    """The squares that touch one, where squares are numbered row after row."""
    height, width = size
    row, column = divmod(square, width)
    return [
        r * width + c
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(column - 1, 0), min(column + 2, width))
        if (r, c) != (row, column)
    ]
