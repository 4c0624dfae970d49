"""Rolling dice, and telling which dice can show which tiles."""

from __future__ import annotations

from collections.abc import Sequence

from boggle._chance import pick, shuffled
from boggle.random_gen import RandomProtocol
from boggle.rules import Rules


def dice_in_play(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """As many whole sets of dice as it takes to fill the board."""
    return rules.dice * -(-rules.size[0] * rules.size[1] // len(rules.dice))


def roll(rules: Rules, gen: RandomProtocol) -> list[str]:
    """A tile for each square: a shuffle places the dice, and then a draw turns each one."""
    dice = shuffled(dice_in_play(rules), gen)[: rules.size[0] * rules.size[1]]
    return [pick(die, gen) for die in dice]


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
