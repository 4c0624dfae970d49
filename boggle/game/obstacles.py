"""Why a word has no path on a board."""

from __future__ import annotations

from typing import Literal

from attrs import frozen

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.letters.tiles import HOLE


@frozen
class Obstacle:
    """The word can be followed as far as `spelled`, and then `letter` stops it.

    - "absent": no tile has the letter; `spelled` is empty.
    - "inside": it is only in `tiles`, which are used whole and do not fit.
    - "unreachable": `tiles` would fit, but no unused one is next to the path's end.
    """

    kind: Literal["absent", "inside", "unreachable"]
    spelled: str
    letter: str
    tiles: tuple[str, ...] = ()


def obstacle_to(word: str, board: GridBoard, solver: Solver) -> Obstacle:
    """The reason why a word that has no path has none."""
    tiles = sorted(set().union(*board.rows) - {HOLE})
    for letter in word:
        if not any(letter in tile for tile in tiles):
            return Obstacle("absent", "", letter)
    starts = (word[:length] for length in reversed(range(1, len(word))))
    spelled = next((start for start in starts if solver.path_of(board, start)), "")
    rest = word.removeprefix(spelled)
    fitting = tuple(tile for tile in tiles if rest.startswith(tile))
    if fitting:
        return Obstacle("unreachable", spelled, rest[0], fitting)
    return Obstacle("inside", spelled, rest[0], tuple(tile for tile in tiles if rest[0] in tile))
