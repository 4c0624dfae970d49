"""A board as cells of one letter each, which is all that the search for best paths knows of it.

A tile of several letters is a chain of cells, and an either tile is two chains. No other square
leads to a start tile, and an end tile leads to no other square.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from boggle.board import GridBoard, Position
from boggle.letters.special import BLANK, only_begins, only_ends, readings
from boggle.letters.tiles import HOLE, neighbours
from boggle.scoring.points import factors_at


class Link(NamedTuple):
    """One letter of a tile, and its place in its chain."""

    letter: str  # or BLANK
    is_first: bool
    is_last: bool
    is_entry: bool  # whether a path may come to it from another square
    is_exit: bool  # whether a path may go on from it to another square


def links_of(tile: str) -> list[Link]:
    return [
        Link(
            letter,
            is_first=place == 1,
            is_last=place == len(reading),
            is_entry=place == 1 and not only_begins(tile),
            is_exit=place == len(reading) and not only_ends(tile),
        )
        for reading in (readings(tile) if tile != HOLE else ())
        for place, letter in enumerate(reading, 1)
    ]


class Cell(NamedTuple):
    link: Link
    square: Position
    value: int  # with its square's letter bonus
    factor: int  # its square's word bonus, if it is the first of its chain


class CellGraph:
    """The cells of a board, by number, and which of them may come after and before each."""

    def __init__(self, board: GridBoard, values: Mapping[str, int]) -> None:
        height, width = board.size
        self.all: list[Cell] = []
        entries: list[list[int]] = []  # by square, row after row
        for square in product(range(height), range(width)):
            cells = _cells_on(board, square, values)
            entries.append([n for n, cell in enumerate(cells, len(self.all)) if cell.link.is_entry])
            self.all += cells

        def after(number: int, cell: Cell) -> list[int]:
            if not cell.link.is_exit:
                return [] if cell.link.is_last else [number + 1]
            row, column = cell.square
            return [
                n for near in neighbours(row * width + column, board.size) for n in entries[near]
            ]

        self.firsts = [number for number, cell in enumerate(self.all) if cell.link.is_first]
        self.after = [after(number, cell) for number, cell in enumerate(self.all)]
        self.before: list[list[int]] = [[] for _ in self.all]
        for number, following in enumerate(self.after):
            for later in following:
                self.before[later].append(number)
        self.blanks = sum(row.count(BLANK) for row in board.rows)
        # Those of all the cells together, which no path exceeds.
        self.value = sum(cell.value for cell in self.all)
        self.factor = prod(n**count for n, count in Counter(c.factor for c in self.all).items())


def _cells_on(board: GridBoard, square: Position, values: Mapping[str, int]) -> list[Cell]:
    letter_factor, word_factor = factors_at(board, square)
    return [
        Cell(
            link,
            square,
            value=values.get(link.letter, 0) * letter_factor,
            factor=word_factor if link.is_first else 1,
        )
        for link in links_of(board.rows[square[0]][square[1]])
    ]
