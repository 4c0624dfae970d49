"""Placing words that barely fit, by negotiated congestion, the method that routes wires on a chip.

Every word always has a path, but two paths may conflict by needing different tiles on one square.
A word in a conflict is given its cheapest path again. Each conflict raises the penalty for those
tiles on that square, and penalties decay slowly, so a repeated conflict moves both words away.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from operator import add
from typing import TypeAlias

from boggle.dice.draws import draw, draws, pick
from boggle.random_gen import RandomProtocol

Layout: TypeAlias = dict[int, str]  # the tile of each square that a word takes
LayoutCheck: TypeAlias = Callable[[Layout], Sequence[int]]  # the squares that must change
_Route: TypeAlias = tuple[int, tuple[int, ...]]  # a cost, and a path

# Costs are whole numbers, so that a seed gives the same layout on every machine. They were tuned
# on sets of ten words for a 6x6.
_FREE_SQUARE = 50  # sharing a tile costs nothing
_CONFLICT = 100  # for each word that wants another tile there
_PENALTY = 3  # for each move that the conflict has lasted
_REJECTION_PENALTY = 12  # for a layout that the caller rejects
_NOISE = 15
_DECAY_EVERY = 20  # moves, after which penalties fall by a quarter
_BEAM = 12  # paths followed at once
_MOVES = 400  # for each word, before giving up


def route_words(
    words: Sequence[Sequence[str]],
    touching: Sequence[Sequence[int]],
    gen: RandomProtocol,
    rejected_squares: LayoutCheck,
) -> Iterator[Layout | None]:
    """None after each move, and at last a layout, unless the moves run out."""
    grid = _Router(words, touching, gen)
    waiting = list(range(len(words)))
    for move in range(_MOVES * len(words)):
        if waiting:
            word = waiting.pop(0)
        else:
            conflicts = grid.conflicts()
            bad_squares = conflicts or rejected_squares(grid.layout())
            if not bad_squares:
                yield grid.layout()
                return
            grid.raise_penalties(bad_squares, _PENALTY if conflicts else _REJECTION_PENALTY)
            word = pick(grid.words_on(pick(bad_squares, gen)), gen)
        if move % _DECAY_EVERY == 0:
            grid.decay_penalties()
        if not grid.reroute(word):
            waiting.append(word)
        yield None


class _Router:
    """Invariants: `_wanted[square][tile]` counts the paths that have that tile on that square, and
    is never 0. `_base_costs[square]` is what the square costs for a tile that no path has there."""

    def __init__(
        self, words: Sequence[Sequence[str]], touching: Sequence[Sequence[int]], gen: RandomProtocol
    ) -> None:
        self._words = words
        self._touching = touching
        self._gen = gen
        self._paths: list[tuple[int, ...]] = [() for _ in words]
        self._wanted: list[dict[str, int]] = [{} for _ in touching]
        self._base_costs = [_FREE_SQUARE] * len(touching)
        self._squares_with: dict[str, set[int]] = {tile: set() for word in words for tile in word}
        self._penalties: dict[str, dict[int, int]] = {tile: {} for tile in self._squares_with}
        self._noise = draws(gen, [_NOISE] * (len(touching) + 1000))

    def layout(self) -> Layout:
        return {square: tile for square, wanted in enumerate(self._wanted) for tile in wanted}

    def conflicts(self) -> list[int]:
        return [square for square, wanted in enumerate(self._wanted) if len(wanted) > 1]

    def words_on(self, square: int) -> list[int]:
        return [word for word, path in enumerate(self._paths) if square in path]

    def raise_penalties(self, squares: Sequence[int], rise: int) -> None:
        for square in squares:
            for tile in self._wanted[square]:
                penalties = self._penalties[tile]
                penalties[square] = penalties.get(square, 0) + rise

    def decay_penalties(self) -> None:
        for tile, penalties in self._penalties.items():
            self._penalties[tile] = {
                square: penalty * 3 // 4 for square, penalty in penalties.items() if penalty
            }

    def reroute(self, word: int) -> bool:
        """Give a word its cheapest path. False if it is left without one."""
        self._count(word, -1)
        costs = [self._costs(tile) for tile in self._words[word]]
        self._paths[word] = _cheapest(costs, self._touching)
        self._count(word, +1)
        return bool(self._paths[word])

    def _count(self, word: int, change: int) -> None:
        for square, tile in zip(self._paths[word], self._words[word], strict=False):
            wanted = self._wanted[square]
            wanted[tile] = wanted.get(tile, 0) + change
            if wanted[tile]:
                self._squares_with[tile].add(square)
            else:
                self._squares_with[tile].remove(square)
                del wanted[tile]
            self._base_costs[square] = _CONFLICT * sum(wanted.values()) or _FREE_SQUARE

    def _costs(self, tile: str) -> list[int]:
        """What it costs to have this tile on each square."""
        squares = len(self._base_costs)
        start = draw(self._gen, len(self._noise) - squares)  # cheaper than a draw for each square
        costs = list(map(add, self._base_costs, self._noise[start : start + squares]))
        for square in self._squares_with[tile]:
            costs[square] -= _CONFLICT * self._wanted[square][tile]
        for square, penalty in self._penalties[tile].items():
            costs[square] += penalty
        return costs


def _cheapest(costs: Sequence[list[int]], touching: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """A cheap path whose i-th square s costs `costs[i][s]`; empty if all ran into themselves."""
    starts = sorted(range(len(touching)), key=costs[0].__getitem__)[:_BEAM]
    routes: list[_Route] = [(costs[0][square], (square,)) for square in starts]
    for step in costs[1:]:
        best_to: dict[int, tuple[int, ...]] = {}
        totals = {}
        for cost, path in routes:  # cheapest first, so the first to arrive wins
            for square in touching[path[-1]]:
                if square not in best_to and square not in path:
                    best_to[square] = path
                    totals[square] = cost + step[square]
        ends = sorted(totals, key=totals.__getitem__)[:_BEAM]
        routes = [(totals[square], (*best_to[square], square)) for square in ends]
    return routes[0][1] if routes else ()
