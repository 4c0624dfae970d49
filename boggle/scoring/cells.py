"""A board as cells of one letter each, which is all that the search for best paths knows of it.

A tile of several letters is a chain of cells, and an either tile is two chains. No cell leads to
a start tile, and an end tile leads to none.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from boggle.board import GridBoard, Position
from boggle.letters.special import BLANK, only_begins, only_ends, readings
from boggle.letters.tiles import HOLE, neighbours
from boggle.scoring.points import factors_at


class Cell(NamedTuple):
    letter: str  # or BLANK
    square: Position
    value: int  # with its square's letter bonus
    factor: int  # its square's word bonus, on the first cell of a chain
    is_first: bool  # of its chain
    is_last: bool


class Cells:
    """The cells of a board, by number, and which of them may come after and before each."""

    def __init__(self, board: GridBoard, values: Mapping[str, int]) -> None:
        tiles = [tile for row in board.rows for tile in row]
        self.all: list[Cell] = []
        firsts: list[list[int]] = []  # by square
        for number, tile in enumerate(tiles):
            firsts.append([])
            for reading in readings(tile) if tile != HOLE else ():
                firsts[-1].append(len(self.all))
                self.all += _chain(board, divmod(number, board.size[1]), reading, values)

        def after(number: int, cell: Cell) -> list[int]:
            if not cell.is_last:
                return [number + 1]
            square = cell.square[0] * board.size[1] + cell.square[1]
            if only_ends(tiles[square]):
                return []
            near = [n for n in neighbours(square, board.size) if not only_begins(tiles[n])]
            return [first for n in near for first in firsts[n]]

        self.firsts = [number for number, cell in enumerate(self.all) if cell.is_first]
        self.after = [after(number, cell) for number, cell in enumerate(self.all)]
        self.before: list[list[int]] = [[] for _ in self.all]
        for number, following in enumerate(self.after):
            for other in following:
                self.before[other].append(number)
        self.blanks = tiles.count(BLANK)


def _chain(
    board: GridBoard, square: Position, reading: str, values: Mapping[str, int]
) -> list[Cell]:
    letter_factor, word_factor = factors_at(board, square)
    return [
        Cell(
            letter=letter,
            square=square,
            value=values.get(letter, 0) * letter_factor,
            factor=word_factor if place == 0 else 1,
            is_first=place == 0,
            is_last=place == len(reading) - 1,
        )
        for place, letter in enumerate(reading)
    ]
