"""Laying given words along paths of an empty grid."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from attrs import frozen

from boggle.dice.draws import draw, pick
from boggle.generate.budget import QUICK_LAYOUT, ROUTING_MOVE, Budget
from boggle.generate.routing import Layout, LayoutCheck, route_words
from boggle.letters.tiles import Size, neighbours
from boggle.random_gen import RandomProtocol

TiledWords: TypeAlias = Sequence[Sequence[str]]  # each as its tiles

QUICK_TRIES = 50


@frozen(kw_only=True)
class Planter:
    """Quick tries come first. After `QUICK_TRIES` failures, `route_words` takes a turn."""

    words: TiledWords
    names: Sequence[str]  # the words, as messages spell them
    option: str  # the keyword that asked for them
    size: Size

    def layouts(
        self, gen: RandomProtocol, rejected_squares: LayoutCheck, budget: Budget
    ) -> Iterator[Layout | None]:
        """Endless layouts that have no rejected square, and None after each failed attempt."""
        while True:
            failures = 0
            while failures < QUICK_TRIES:
                budget.spend(QUICK_LAYOUT)
                layout = _quick_try(self.words, self.size, gen)
                if layout is None or rejected_squares(layout):
                    failures += 1
                    yield None
                else:
                    yield layout
            for layout in route_words(self.words, _touching(self.size), gen, rejected_squares):
                budget.spend(ROUTING_MOVE)
                yield layout

    def names_along(self, squares: Collection[int], layout: Layout) -> Sequence[str]:
        """The words that may lie on some squares. Here words share squares, so that is all."""
        return self.names


def squares_needed(words: TiledWords) -> int:
    """No layout takes fewer: each tile needs as many squares as the word that has it most."""
    most: dict[str, int] = {}
    for word in words:
        for tile in set(word):
            most[tile] = max(most.get(tile, 0), word.count(tile))
    return sum(most.values())


def _quick_try(words: TiledWords, size: Size, gen: RandomProtocol) -> Layout | None:
    """One random path after another, with no backtracking.

    Half the tries pack tightly, for requests that barely fit: they share tiles between words where
    they can, and cut off as few free squares as they can.
    """
    touching = _touching(size)
    free_around = list(map(len, touching))
    planted: Layout = {}
    packs_tightly = draw(gen, 2) == 1
    for word in words:
        path: list[int] = []
        for tile in word:
            near = touching[path[-1]] if path else range(len(touching))
            options = [
                s for s in near if s not in planted or (planted[s] == tile and s not in path)
            ]
            if not options:
                return None
            if packs_tightly:
                shared = [square for square in options if square in planted]
                options = shared or (_tightest(options, free_around) if path else options)
            square = pick(options, gen)
            path.append(square)
            if square not in planted:
                planted[square] = tile
                for other in touching[square]:
                    free_around[other] -= 1
    return planted


def _tightest(squares: list[int], free_around: list[int]) -> list[int]:
    """The squares with the fewest ways on. Dead ends are the last resort."""
    ways = [free_around[square] for square in squares if free_around[square]]
    fewest = min(ways) if ways else 0
    return [square for square in squares if free_around[square] == fewest]


@lru_cache(maxsize=8)
def _touching(size: Size) -> list[list[int]]:
    return [neighbours(square, size) for square in range(size[0] * size[1])]
