"""signature BOARD and functor Board (CMU problem 3).

A board is a grid of squares, and each square shows a tile or is a hole. ML's BOARD is two
protocols here: what one board can do, and the `shake` that makes boards.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import Protocol, TypeAlias, TypeVar

from attrs import field, frozen

from boggle.dice.rolls import roll
from boggle.dict_protocol import DictProtocol
from boggle.errors import BoggleError
from boggle.letters.q import has_plain_q, letter_of
from boggle.letters.tiles import HOLE, checked_rows
from boggle.letters.writing import as_grid, as_line
from boggle.random_gen import RandomProtocol
from boggle.rules import BIG, Rules
from boggle.rules.editions import as_rules

__all__ = ["BoardProtocol", "GridBoard", "Position", "ShakerProtocol", "make_board"]

A = TypeVar("A")
B_co = TypeVar("B_co", bound="BoardProtocol", covariant=True)
Position: TypeAlias = tuple[int, int]


class BoardProtocol(Protocol):
    """signature BOARD, less `shake`. As in the handout, the letter "q" is the Qu face.

    Each square touches the eight around it, unless the board has a method `neighbours(position)`
    that gives the positions to which a word may go on.
    """

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A, /) -> A:
        """Fold `f` over each square's (position, letter)."""

    def lookup(self, position: Position, /) -> str | None:
        """The letter at `position`, or None off the grid."""

    def show(self) -> None:
        """Print the board."""


class ShakerProtocol(Protocol[B_co]):
    """BOARD's `shake`. A module with a `shake` function fits."""

    def shake(self) -> B_co:
        """A new random board."""


# A DICT of positions, or a TRIE of numbers.
_Squares: TypeAlias = DictProtocol[Position, str] | DictProtocol[tuple[int, ...], str]


def make_board(
    empty: _Squares, gen: RandomProtocol, *, rules: Rules | str = BIG
) -> ShakerProtocol[GridBoard]:
    """functor Board: a shaker that draws from `gen` and keeps its squares in `empty`."""
    return _Shaker(empty, gen, as_rules(rules))


@frozen
class _Shaker:  # stored pickles name this class
    empty: _Squares
    gen: RandomProtocol
    rules: Rules

    def shake(self) -> GridBoard:
        """The dice fall into random places, each with a random face up."""
        height, width = self.rules.size
        positions = product(range(height), range(width))
        tiles = roll(self.rules.dice, self.rules.size, self.gen)
        squares = self.empty
        for position, tile in zip(positions, tiles, strict=True):
            squares = squares.insert(position, tile)

        def tile_at(position: Position) -> str:
            tile = squares.lookup(position)
            if tile is None:
                raise BoggleError(f"the dictionary lost the key {position} that was inserted")
            return tile

        return GridBoard([tile_at((r, c)) for c in range(width)] for r in range(height))


@frozen(repr=False)
class GridBoard:
    """type board: an N x M grid. Positions are (row, column), from zero.

    `rows` is rectangular and spells each tile in full and in lower case: `"qu"` is Qu, `"q"` is a
    plain Q and `"."` is a hole. `foldl` and `lookup` give the handout's view, in which Qu is `"q"`.

    >>> board = GridBoard([["qu", "i"], ["t", "e"]])
    >>> board.lookup((0, 0)), board.lookup((-1, 0)), str(board)
    ('q', None, 'qi/te')
    """

    rows: tuple[tuple[str, ...], ...] = field(converter=checked_rows)
    plain_q: bool = field(init=False, eq=False)
    """Whether the board has a plain Q. If so, `"q"` is that Q in every view, and Qu is `"qu"`."""

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A, /) -> A:
        """Fold `f` over each (position, letter), row by row. Holes are left out."""
        height, width = self.size
        result = init
        for position in product(range(height), range(width)):
            letter = self.lookup(position)
            if letter is not None:
                result = f((position, letter), result)
        return result

    def lookup(self, position: Position, /) -> str | None:
        """The letter at `position`; None at a hole or off the grid."""
        row, column = position
        height, width = self.size
        if not (0 <= row < height and 0 <= column < width):
            return None
        tile = self.rows[row][column]
        return None if tile == HOLE else letter_of(tile, self.plain_q)

    def show(self) -> None:
        """Print the board, in a form that `parse_board` reads back."""
        print(as_grid(self.rows))

    # The rest is Python's, not the handout's.

    @property
    def size(self) -> tuple[int, int]:
        """(rows, columns)"""
        return len(self.rows), len(self.rows[0])

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "plain_q", has_plain_q(self.rows))

    def __str__(self) -> str:
        return as_line(self.rows)

    def __repr__(self) -> str:
        return f"GridBoard({self.rows!r})"

    def _repr_svg_(self) -> str | None:
        """How Jupyter draws a board. One too large to take in is shown as text."""
        from boggle.svg.board import as_svg

        return as_svg(self.rows) if max(self.size) <= 50 else None
