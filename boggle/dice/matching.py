"""Telling which dice can show which tiles."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence


def match(tiles: Sequence[str], dice: Sequence[Sequence[str]]) -> dict[int, int]:
    """A die for as many tiles as can have one, none used twice: {die's index: tile's index}.

    This is bipartite matching. Each tile takes a free die, or one whose tile can move to another.
    """
    having = {tile: [d for d, die in enumerate(dice) if tile in die] for tile in set(tiles)}
    options = [having[tile] for tile in tiles]
    shows: dict[int, int] = {}
    for tile in range(len(tiles)):
        moving = tile
        for die in _augmenting_path(tile, options, shows):
            displaced = shows.get(die, tile)
            shows[die] = moving
            moving = displaced
    return shows


def _augmenting_path(
    tile: int, options: Sequence[Sequence[int]], shows: Mapping[int, int]
) -> list[int]:
    """The fewest dice such that the first can show `tile`, each next one can show the tile of the
    one before, and the last is free. Empty if there are none."""
    came_from: dict[int, int | None] = dict.fromkeys(options[tile])
    queue = deque(came_from)
    while queue and queue[0] in shows:
        die = queue.popleft()
        for other in options[shows[die]]:
            if other not in came_from:
                came_from[other] = die
                queue.append(other)
    way = []
    last = queue[0] if queue else None
    while last is not None:
        way.append(last)
        last = came_from[last]
    return way[::-1]
