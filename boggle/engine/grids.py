"""A board in the form that each search wants."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from typing import NamedTuple, TypeAlias

from boggle.board import BoardProtocol, GridBoard, Position
from boggle.errors import BoardError
from boggle.letters.q import tile_of
from boggle.letters.tiles import HOLE, BoardPath, check_size, neighbours
from boggle.scoring.bonuses import BonusBoard

Touching: TypeAlias = Mapping[Position, Sequence[Position]]  # each tile's neighbours


def from_tiles(tiles: Sequence[str], columns: int) -> GridBoard:
    """The board whose tiles are given row after row."""
    return GridBoard(tiles[start : start + columns] for start in range(0, len(tiles), columns))


def tiles_by_position(grid: GridBoard) -> dict[Position, str]:
    """The tile on each square that is no hole, row after row."""
    return {
        (r, c): tile
        for r, row in enumerate(grid.rows)
        for c, tile in enumerate(row)
        if tile != HOLE
    }


class BoardLayout(NamedTuple):
    """Anyone's board as a grid. Every search counts from the grid's top left square as (0, 0)."""

    grid: GridBoard
    origin: Position = (0, 0)  # the board's own position for that square
    touching: Touching | None = None  # None if squares touch as they do in any grid

    def own_path(self, path: BoardPath) -> BoardPath:
        """A path on the grid, in the board's own positions."""
        top, left = self.origin
        return tuple((row + top, column + left) for row, column in path)

    def grid_path(self, path: Iterable[Position]) -> BoardPath:
        """The inverse of `own_path`."""
        top, left = self.origin
        return tuple((row - top, column - left) for row, column in path)

    def ordinary_grid(self) -> GridBoard:
        """The grid, for a use that knows no other way for squares to touch."""
        if self.touching is not None:
            raise BoardError(
                "this board has its own `neighbours`, and this function needs an ordinary grid; "
                "`make_boggle`, `find_words`, `find_paths`, `trace` and `score_boards` take it"
            )
        return self.grid


def layout_of(board: BoardProtocol) -> BoardLayout:
    """Anyone's board, read with one `foldl`: any size, origin, order and letter case."""
    if type(board) is GridBoard or type(board) is BonusBoard:
        return BoardLayout(board)
    tiles = _tiles_of(board)
    rows = _span([row for row, _ in tiles])
    columns = _span([column for _, column in tiles])
    check_size(len(rows) * len(columns))
    grid = GridBoard([tiles.get((row, column), HOLE) for column in columns] for row in rows)
    layout = BoardLayout(grid, (rows.start, columns.start))
    near = getattr(board, "neighbours", None)
    return layout._replace(touching=_touching(layout, near)) if callable(near) else layout


def _tiles_of(board: BoardProtocol) -> dict[Position, str]:
    if not hasattr(board, "foldl"):
        raise BoardError(
            f"a {type(board).__name__} is not a board; use parse_board(text) or GridBoard(rows)"
        )
    plain_q = getattr(board, "plain_q", False)

    def add(square: tuple[Position, str], tiles: dict[Position, str]) -> dict[Position, str]:
        position, letter = square
        tiles[_checked(position, "foldl")] = tile_of(letter, plain_q)
        return tiles

    return board.foldl(add, {})


def _touching(
    layout: BoardLayout, near: Callable[[Position], Iterable[Position]]
) -> Touching | None:
    """What a board's `neighbours` gives, less the positions that have no tile."""
    tiles, size = tiles_by_position(layout.grid), layout.grid.size

    def with_tiles(squares: Iterable[Position]) -> list[Position]:
        return sorted(tiles.keys() & squares)

    def given(position: Position) -> list[Position]:
        return with_tiles(layout.grid_path(_checked(at, "neighbours") for at in near(position)))

    def usual(row: int, column: int) -> list[Position]:
        return with_tiles(divmod(n, size[1]) for n in neighbours(row * size[1] + column, size))

    touching = dict(zip(tiles, map(given, layout.own_path(tuple(tiles))), strict=True))
    return None if all(touching[square] == usual(*square) for square in tiles) else touching


def _checked(position: Position, method: str) -> Position:
    try:
        row, column = map(index, position)
    except (TypeError, ValueError):
        raise BoardError(
            f"a position is a (row, column) in whole numbers, but the board's `{method}` gave "
            f"{position!r}"
        ) from None
    return row, column


def _span(numbers: list[int]) -> range:
    return range(min(numbers, default=0), max(numbers, default=0) + 1)
