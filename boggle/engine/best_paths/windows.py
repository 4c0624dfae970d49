"""The parts of a large board that lie within a word's reach of a special tile.

A path that uses such a tile stays inside that tile's window. Every other path is an ordinary one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle.board import GridBoard, Position
from boggle.letters.special import is_special
from boggle.letters.tiles import HOLE, BoardPath


class Window(NamedTuple):
    rows: range
    columns: range

    def cut_from(self, board: GridBoard) -> GridBoard:
        return GridBoard(board.rows[r][self.columns.start : self.columns.stop] for r in self.rows)

    def on_board(self, path: BoardPath) -> BoardPath:
        return tuple((self.rows[row], self.columns[column]) for row, column in path)


def windows_of(board: GridBoard, reach: int) -> list[Window]:
    """Windows that reach so far around every special tile; or none, if they would save little.

    Tiles in one block of the board share a window.
    """
    height, width = board.size
    side = 2 * reach + 1
    blocks: dict[Position, list[Position]] = defaultdict(list)
    for row, column in _special_squares(board):
        blocks[row // side, column // side].append((row, column))

    def around(places: Sequence[int], end: int) -> range:
        return range(max(min(places) - reach, 0), min(max(places) + reach + 1, end))

    windows = [
        Window(around([r for r, _ in squares], height), around([c for _, c in squares], width))
        for squares in blocks.values()
    ]
    area = sum(len(window.rows) * len(window.columns) for window in windows)
    return windows if 2 * area <= height * width else []


def without_special_tiles(board: GridBoard) -> GridBoard:
    """The board, with a hole in the place of each."""
    holes = dict.fromkeys(_special_tiles(board), HOLE)
    return GridBoard(
        row if holes.keys().isdisjoint(row) else map(holes.get, row, row) for row in board.rows
    )


def _special_tiles(board: GridBoard) -> set[str]:
    return set(filter(is_special, set().union(*board.rows)))


def _special_squares(board: GridBoard) -> Iterator[Position]:
    special = _special_tiles(board)
    for r, row in enumerate(board.rows):
        if not special.isdisjoint(row):
            yield from ((r, c) for c, tile in enumerate(row) if tile in special)
