"""Laying given words along random paths of an empty grid."""

from __future__ import annotations

from collections.abc import Sequence

from boggle.letters.chance import draw, pick
from boggle.letters.tiles import neighbours
from boggle.random_gen import RandomProtocol


def plant(
    words: Sequence[Sequence[str]], size: tuple[int, int], gen: RandomProtocol
) -> dict[int, str] | None:
    """One try, with no backtracking: the tile of each square that the words' tiles take.

    Half the tries are thrifty, for the sake of requests that hardly fit: they share tiles between
    words where they can, and strand as few free squares as they can.
    """
    planted: dict[int, str] = {}
    thrifty = draw(gen, 2) == 1

    def free_around(square: int) -> int:
        return sum(near not in planted for near in neighbours(square, size))

    for word in words:
        path: list[int] = []
        for tile in word:
            near = neighbours(path[-1], size) if path else range(size[0] * size[1])
            options = [s for s in near if planted.get(s, tile) == tile and s not in path]
            if not options:
                return None
            shared = [square for square in options if square in planted]
            if thrifty and shared:
                options = shared
            elif thrifty and path:
                fewest = min(filter(None, map(free_around, options)), default=0)
                options = [square for square in options if free_around(square) == fewest]
            path.append(pick(options, gen))
            planted[path[-1]] = tile
    return planted
