"""Fitting words that hardly fit, as a router fits wires on a chip: by negotiated congestion.

Every word always has a path, but two paths may want different tiles on one square. A word in such
a clash takes its cheapest path anew. Each clash raises the toll of those tiles on that square, and
tolls fade only slowly, so a quarrel that keeps coming back drives both words to look elsewhere.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from operator import add
from typing import TypeAlias

from boggle.letters.chance import draw, draws, pick
from boggle.random_gen import RandomProtocol

Layout: TypeAlias = dict[int, str]  # the tile of each square that a word takes
Objection: TypeAlias = Callable[[Layout], Sequence[int]]  # the squares that must not stay so
_Route: TypeAlias = tuple[int, tuple[int, ...]]  # a cost, and a path

# Costs are whole numbers, so that a seed gives the same layout on every machine. They were tuned
# on sets of ten words for a 6x6.
_FREE_SQUARE = 50  # sharing a tile costs nothing
_CLASH = 100  # for each word that wants another tile there
_TOLL = 3  # for each move that the clash has lasted
_OBJECTION = 12  # the toll for a layout that was turned down
_NOISE = 15
_FADE = 20  # moves, after which tolls fall by a quarter
_BEAM = 12  # paths followed at once
_MOVES = 400  # for each word, before giving up


def bargain(
    words: Sequence[Sequence[str]],
    touching: Sequence[Sequence[int]],
    gen: RandomProtocol,
    objection: Objection,
) -> Iterator[Layout | None]:
    """None after each move, and at last a layout, unless the moves run out."""
    grid = _Grid(words, touching, gen)
    waiting = list(range(len(words)))
    for move in range(_MOVES * len(words)):
        if waiting:
            word = waiting.pop(0)
        else:
            clashes = grid.clashes()
            disputed = clashes or objection(grid.layout())
            if not disputed:
                yield grid.layout()
                return
            grid.raise_tolls(disputed, _TOLL if clashes else _OBJECTION)
            word = pick(grid.words_on(pick(disputed, gen)), gen)
        if move % _FADE == 0:
            grid.fade_tolls()
        if not grid.reroute(word):
            waiting.append(word)
        yield None


class _Grid:
    """Invariants: `_wanted[square][tile]` counts the paths that have that tile on that square, and
    is never 0. `_rents[square]` is what the square costs for a tile that no path has there."""

    def __init__(
        self, words: Sequence[Sequence[str]], touching: Sequence[Sequence[int]], gen: RandomProtocol
    ) -> None:
        self._words = words
        self._touching = touching
        self._gen = gen
        self._paths: list[tuple[int, ...]] = [() for _ in words]
        self._wanted: list[dict[str, int]] = [{} for _ in touching]
        self._rents = [_FREE_SQUARE] * len(touching)
        self._homes: dict[str, set[int]] = {tile: set() for word in words for tile in word}
        self._tolls: dict[str, dict[int, int]] = {tile: {} for tile in self._homes}
        self._noise = draws(gen, [_NOISE] * (len(touching) + 1000))

    def layout(self) -> Layout:
        return {square: tile for square, wanted in enumerate(self._wanted) for tile in wanted}

    def clashes(self) -> list[int]:
        return [square for square, wanted in enumerate(self._wanted) if len(wanted) > 1]

    def words_on(self, square: int) -> list[int]:
        return [word for word, path in enumerate(self._paths) if square in path]

    def raise_tolls(self, squares: Sequence[int], rise: int) -> None:
        for square in squares:
            for tile in self._wanted[square]:
                tolls = self._tolls[tile]
                tolls[square] = tolls.get(square, 0) + rise

    def fade_tolls(self) -> None:
        for tile, tolls in self._tolls.items():
            self._tolls[tile] = {square: toll * 3 // 4 for square, toll in tolls.items() if toll}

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
                self._homes[tile].add(square)
            else:
                self._homes[tile].remove(square)
                del wanted[tile]
            self._rents[square] = _CLASH * sum(wanted.values()) or _FREE_SQUARE

    def _costs(self, tile: str) -> list[int]:
        """What it costs to have this tile on each square."""
        squares = len(self._rents)
        start = draw(self._gen, len(self._noise) - squares)  # cheaper than a draw for each square
        costs = list(map(add, self._rents, self._noise[start : start + squares]))
        for square in self._homes[tile]:
            costs[square] -= _CLASH * self._wanted[square][tile]
        for square, toll in self._tolls[tile].items():
            costs[square] += toll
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
