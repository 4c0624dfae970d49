"""How much work the making of one board may take.

Work is counted and never timed, so a request that is met on a quiet machine is met on a busy one.
A unit is about a microsecond on a desktop of today, so that every kind of request, at any size,
is given up after roughly the same time.
"""

from __future__ import annotations

from typing import NamedTuple

from attrs import define

from boggle.engine.solver import Solver

_LIMIT = 8_000_000
_SMALL_BOARD = 64  # squares; the compiled search of a larger one is slower for each square
_LARGE_BOARD_FACTOR = 3
_UNCOMPILED_FACTOR = 400


class Cost(NamedTuple):
    fixed: int
    per_square: float


SHAKE = Cost(20, 1.5)
CHANGE = Cost(7, 0.03)  # turning or swapping dice
QUICK_LAYOUT = Cost(40, 1.25)
ROUTING_MOVE = Cost(120, 0.9)
WORD_COUNT = Cost(0, 1)
RUDE_WORD_SEARCH = Cost(8, 0.05)
RUDE_PATH = Cost(40, 0)  # for each that such a search finds
PATH_SEARCH = Cost(10, 4)
ONE_SQUARE_SEARCH = Cost(35, 0.02)  # for any word that crosses a given square
PER_WORD = Cost(1, 0)  # what that search costs besides, for each word of the board


@define
class Budget:
    squares: int  # of the board
    _spent: int = 0

    @property
    def is_spent(self) -> bool:
        return self._spent > _LIMIT

    def spend(self, cost: Cost, times: int = 1) -> None:
        self._spent += times * (cost.fixed + int(cost.per_square * self.squares))

    def spend_on_search(self, cost: Cost, solver: Solver) -> None:
        if solver.scorer is None:
            self.spend(cost, _UNCOMPILED_FACTOR)
        else:
            self.spend(cost, 1 if self.squares <= _SMALL_BOARD else _LARGE_BOARD_FACTOR)
