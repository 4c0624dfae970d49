"""Fitting words that hardly fit, as a router fits wires on a chip: by negotiated congestion.

Every word always has a path, but two paths may want different tiles on one square. A word in such
a clash takes its cheapest path anew. Each clash raises the toll of those tiles on that square for
good, so a quarrel that keeps coming back drives both words to look elsewhere.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from typing import TypeAlias

from boggle.letters.chance import draws, pick
from boggle.random_gen import RandomProtocol

Layout: TypeAlias = dict[int, str]  # the tile of each square that a word takes
Objection: TypeAlias = Callable[[Layout], Sequence[int]]  # the squares that must not stay so
_Route: TypeAlias = tuple[int, tuple[int, ...]]  # a cost, and a path

# Costs are whole numbers, so that a seed gives the same layout on every machine.
_FREE_SQUARE = 10  # sharing a tile costs nothing
_CLASH = 30  # for each word that wants another tile there
_TOLL = 4  # for each clash so far
_NOISE = 8
_BEAM = 24  # paths followed at once
_MOVES = 60  # for each word, before giving up


def bargain(
    words: Sequence[Sequence[str]],
    touching: Sequence[Sequence[int]],
    gen: RandomProtocol,
    objection: Objection,
) -> Iterator[Layout | None]:
    """None after each move, and at last a layout, unless the moves run out."""
    grid = _Grid(words, touching)
    waiting = list(range(len(words)))
    for _ in range(_MOVES * len(words)):
        if waiting:
            word = waiting.pop(0)
        else:
            disputed = grid.clashes() or objection(grid.layout())
            if not disputed:
                yield grid.layout()
                return
            grid.raise_tolls(disputed)
            word = pick(grid.words_on(pick(disputed, gen)), gen)
        if not grid.reroute(word, gen):
            waiting.append(word)
        yield None


class _Grid:
    """Invariant: `_wanted[square][tile]` counts the paths that have that tile on that square."""

    def __init__(self, words: Sequence[Sequence[str]], touching: Sequence[Sequence[int]]) -> None:
        self._words = words
        self._touching = touching
        self._paths: list[tuple[int, ...]] = [() for _ in words]
        self._wanted: list[dict[str, int]] = [{} for _ in touching]
        self._tolls: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def layout(self) -> Layout:
        return {square: tile for square, wanted in enumerate(self._wanted) for tile in wanted}

    def clashes(self) -> list[int]:
        return [square for square, wanted in enumerate(self._wanted) if len(wanted) > 1]

    def words_on(self, square: int) -> list[int]:
        return [word for word, path in enumerate(self._paths) if square in path]

    def raise_tolls(self, squares: Sequence[int]) -> None:
        for square in squares:
            for tile in self._wanted[square]:
                self._tolls[tile][square] += _TOLL

    def reroute(self, word: int, gen: RandomProtocol) -> bool:
        """Give a word its cheapest path. False if it is left without one."""
        tiles = self._words[word]
        self._count(word, -1)
        costs = {tile: self._costs(tile, gen) for tile in dict.fromkeys(tiles)}
        self._paths[word] = _cheapest([costs[tile] for tile in tiles], self._touching)
        self._count(word, +1)
        return bool(self._paths[word])

    def _count(self, word: int, change: int) -> None:
        for square, tile in zip(self._paths[word], self._words[word], strict=False):
            wanted = self._wanted[square]
            wanted[tile] = wanted.get(tile, 0) + change
            if not wanted[tile]:
                del wanted[tile]

    def _costs(self, tile: str, gen: RandomProtocol) -> list[int]:
        """What it costs to have this tile on each square."""
        costs = draws(gen, [_NOISE] * len(self._wanted))
        for square, wanted in enumerate(self._wanted):
            if wanted:
                costs[square] += _CLASH * (sum(wanted.values()) - wanted.get(tile, 0))
            else:
                costs[square] += _FREE_SQUARE
        for square, toll in self._tolls[tile].items():
            costs[square] += toll
        return costs


def _cheapest(costs: Sequence[list[int]], touching: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """A cheap path whose i-th square s costs `costs[i][s]`; empty if all ran into themselves."""
    routes: list[_Route] = [(cost, (square,)) for square, cost in enumerate(costs[0])]
    for step in costs[1:]:
        best_to: dict[int, _Route] = {}
        for cost, path in nsmallest(_BEAM, routes):  # cheapest first, so the first to arrive wins
            for square in touching[path[-1]]:
                if square not in best_to and square not in path:
                    best_to[square] = cost + step[square], (*path, square)
        routes = list(best_to.values())
    return min(routes)[1] if routes else ()
