"""A board in the form that each search wants."""

from __future__ import annotations

from collections.abc import Sequence

from boggle.board import BoardProtocol, GridBoard, Position
from boggle.errors import BoardError
from boggle.letters.q import tile_of
from boggle.letters.tiles import HOLE, check_size
from boggle.scoring.bonuses import BonusBoard


def from_tiles(tiles: Sequence[str], columns: int) -> GridBoard:
    """The board whose tiles are given row after row."""
    return GridBoard(tiles[start : start + columns] for start in range(0, len(tiles), columns))


def tiles_by_position(board: BoardProtocol) -> dict[Position, str]:
    """The tile on each square that is no hole, row after row."""
    return {
        (r, c): tile
        for r, row in enumerate(as_grid_board(board).rows)
        for c, tile in enumerate(row)
        if tile != HOLE
    }


def as_grid_board(board: BoardProtocol) -> GridBoard:
    """Anyone's board as a grid, read with one `foldl`: any size, origin, order and letter case."""
    if type(board) is GridBoard or type(board) is BonusBoard:
        return board
    if not hasattr(board, "foldl"):
        raise BoardError(
            f"a {type(board).__name__} is not a board; use parse_board(text) or GridBoard(rows)"
        )
    plain_q = getattr(board, "plain_q", False)

    def add(square: tuple[Position, str], tiles: dict[Position, str]) -> dict[Position, str]:
        (row, column), letter = square
        tiles[row, column] = tile_of(letter, plain_q)
        return tiles

    tiles: dict[Position, str] = board.foldl(add, {})
    rows = _span([row for row, _ in tiles])
    columns = _span([column for _, column in tiles])
    check_size(len(rows) * len(columns))
    return GridBoard([tiles.get((row, column), HOLE) for column in columns] for row in rows)


def _span(numbers: list[int]) -> range:
    return range(min(numbers, default=0), max(numbers, default=0) + 1)
