"""Which dice can show which tiles."""

from __future__ import annotations

from collections.abc import Sequence


def match(tiles: Sequence[str], dice: Sequence[Sequence[str]]) -> dict[int, int]:
    """A die for as many tiles as can have one, none used twice: {die's index: tile's index}.

    This is bipartite matching. Each tile takes a free die, or one whose tile can move on.
    """
    having = {tile: [d for d, die in enumerate(dice) if tile in die] for tile in set(tiles)}
    shows: dict[int, int] = {}
    for tile in range(len(tiles)):
        came_from: dict[int, int | None] = dict.fromkeys(having[tiles[tile]])
        queue = list(came_from)
        for die in queue:
            if die not in shows:
                while (previous := came_from[die]) is not None:
                    shows[die], die = shows[previous], previous
                shows[die] = tile
                break
            for other in having[tiles[shows[die]]]:
                if other not in came_from:
                    came_from[other] = die
                    queue.append(other)
    return shows
