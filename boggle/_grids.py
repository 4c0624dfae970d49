"""Grid boards from other forms of a board."""

from __future__ import annotations

from collections.abc import Sequence

from boggle._tiles import HOLE, check_size
from boggle.board import BoardProtocol, GridBoard, Position
from boggle.errors import BoardError


def from_tiles(tiles: Sequence[str], columns: int) -> GridBoard:
    """The board whose tiles are given row after row."""
    return GridBoard(tiles[start : start + columns] for start in range(0, len(tiles), columns))


def as_grid_board(board: BoardProtocol) -> GridBoard:
    """Anyone's board as a grid, read with one `foldl`: any size, origin, order and letter case."""
    if type(board) is GridBoard:
        return board
    q = "q" if getattr(board, "plain_q", False) else "qu"

    def add(square: tuple[Position, str], tiles: dict[Position, str]) -> dict[Position, str]:
        (row, column), letter = square
        tiles[row, column] = q if letter in ("q", "Q") else letter
        return tiles

    if not hasattr(board, "foldl"):
        raise BoardError(
            f"a {type(board).__name__} is no board; use parse_board(text) or GridBoard(rows)"
        )
    tiles: dict[Position, str] = board.foldl(add, {})
    rows, columns = zip(*tiles or [(0, 0)], strict=True)
    top, left = min(rows), min(columns)
    height, width = max(rows) - top + 1, max(columns) - left + 1
    check_size(height * width)
    return GridBoard(
        [tiles.get((top + r, left + c), HOLE) for c in range(width)] for r in range(height)
    )
