"""signature BOARD and functor Board (CMU problem 3).

A board is a grid of squares, and each square shows a tile or is a hole. ML's BOARD is two
protocols here: what one board can do, and the `shake` that makes boards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias, TypeVar

from attrs import field, frozen

from boggle._dice import roll
from boggle._messages import counted, quoted
from boggle._svg import as_svg
from boggle._tiles import HOLE, as_grid, as_line, check_size, fold, is_letters
from boggle.dict_protocol import DictProtocol
from boggle.errors import BoardError, BoggleError
from boggle.random_gen import RandomProtocol
from boggle.rules import BIG, Rules

__all__ = ["BoardProtocol", "GridBoard", "Position", "ShakerProtocol", "make_board"]

A = TypeVar("A")
Position: TypeAlias = tuple[int, int]


class BoardProtocol(Protocol):
    """signature BOARD, less `shake`. As in the handout, the letter "q" is the Qu face."""

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A, /) -> A:
        """Fold `f` over each square's (position, letter)."""

    def lookup(self, position: Position, /) -> str | None:
        """The letter at `position`, or None off the grid."""

    def show(self) -> None:
        """Print the board."""


B_co = TypeVar("B_co", bound=BoardProtocol, covariant=True)


class ShakerProtocol(Protocol[B_co]):
    """BOARD's `shake`. A module with a `shake` function fits."""

    def shake(self) -> B_co:
        """A new random board."""


def _rows(rows: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    """Rows that keep `GridBoard`'s invariant, or the reason why there are none."""
    if isinstance(rows, str):
        raise BoardError("GridBoard takes a list of rows; parse_board reads a board from text")
    grid = tuple(map(tuple, rows))
    if not grid or not grid[0]:
        raise BoardError("the board is empty")
    check_size(len(grid) * len(grid[0]))
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise BoardError(
                f"the board is not rectangular: row {number} has {counted(len(row), 'tile')}, "
                f"but row 1 has {len(grid[0])}"
            )
    tiles = {tile: _tile(tile) for tile in set().union(*grid)}
    if all(given == tile for given, tile in tiles.items()):
        return grid
    return tuple(tuple(map(tiles.__getitem__, row)) for row in grid)


def _tile(given: object) -> str:
    if isinstance(given, str) and (given == HOLE or is_letters(given)):
        return fold(given)
    raise BoardError(f'a tile is letters, or "." for a hole, not {quoted(str(given))}')


@frozen(repr=False)
class GridBoard:
    """An N x M board. Positions are (row, column), from zero.

    `rows` is rectangular and spells each tile in full and in lower case: `"qu"` is Qu, `"q"` is a
    plain Q and `"."` is a hole. `foldl` and `lookup` give the handout's view, in which Qu is `"q"`.

    >>> board = GridBoard([["qu", "i"], ["t", "e"]])
    >>> board.lookup((0, 0)), board.lookup((-1, 0)), str(board)
    ('q', None, 'qi/te')
    """

    rows: tuple[tuple[str, ...], ...] = field(converter=_rows)
    plain_q: bool = field(init=False, eq=False)
    """Whether the board has a plain Q. If so, `"q"` is that Q in every view, and Qu is `"qu"`."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "plain_q", any("q" in row for row in self.rows))

    @property
    def size(self) -> tuple[int, int]:
        """(rows, columns)"""
        return len(self.rows), len(self.rows[0])

    def lookup(self, position: Position, /) -> str | None:
        """The letter at `position`; None at a hole or off the grid."""
        (row, column), (height, width) = position, self.size
        tile = self.rows[row][column] if 0 <= row < height and 0 <= column < width else HOLE
        return None if tile == HOLE else "q" if tile == "qu" and not self.plain_q else tile

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A, /) -> A:
        """Fold `f` over each (position, letter), row by row. Holes are left out."""
        for position in _positions(self.size):
            if (letter := self.lookup(position)) is not None:
                init = f((position, letter), init)
        return init

    def show(self) -> None:
        """Print the board, in a form that `parse_board` reads back."""
        print(as_grid(self.rows))

    def __str__(self) -> str:
        return as_line(self.rows)

    def __repr__(self) -> str:
        return f"GridBoard({self.rows!r})"

    def _repr_svg_(self) -> str | None:
        """How Jupyter draws a board. One too large to take in is shown as text."""
        return as_svg(self.rows) if max(self.size) <= 50 else None


def _positions(size: tuple[int, int]) -> Iterable[Position]:
    return ((row, column) for row in range(size[0]) for column in range(size[1]))


@frozen
class _Shaker:
    empty: DictProtocol[tuple[int, ...], str]
    gen: RandomProtocol
    rules: Rules

    def shake(self) -> GridBoard:
        """The dice fall into random places, each with a random face up."""
        squares, (height, width) = self.empty, self.rules.size
        for position, tile in zip(
            _positions((height, width)), roll(self.rules, self.gen), strict=True
        ):
            squares = squares.insert(position, tile)

        def tile_at(position: Position) -> str:
            if (tile := squares.lookup(position)) is None:
                raise BoggleError(f"the dictionary lost the key {position} that was inserted")
            return tile

        return GridBoard([tile_at((r, c)) for c in range(width)] for r in range(height))


def make_board(
    empty: DictProtocol[tuple[int, ...], str], gen: RandomProtocol, *, rules: Rules = BIG
) -> ShakerProtocol[GridBoard]:
    """functor Board: a shaker that draws from `gen` and keeps its squares in `empty`."""
    return _Shaker(empty, gen, rules)
