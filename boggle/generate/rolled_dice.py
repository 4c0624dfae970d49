"""Dice that are rolled around planted tiles, and then turned and swapped one at a time.

The result is always a roll that could have happened, if the dice can show what is planted.
"""

from __future__ import annotations

from attrs import frozen

from boggle.dice.draws import draw, pick, shuffled
from boggle.dice.matching import match
from boggle.dice.rolls import dice_in_play
from boggle.generate.routing import Layout
from boggle.random_gen import RandomProtocol
from boggle.rules import Rules


@frozen
class RolledDice:
    """Square i has dice[i] and shows tiles[i]. Further dice are spare. Planted squares stay put."""

    dice: list[tuple[str, ...]]
    tiles: list[str]
    planted: Layout
    free: list[int]

    def is_a_real_roll(self) -> bool:
        return all(tile in self.dice[square] for square, tile in self.planted.items())


def shaken(planted: Layout, rules: Rules, gen: RandomProtocol) -> RolledDice:
    squares = range(rules.size[0] * rules.size[1])
    dice = shuffled(dice_in_play(rules.dice, rules.size), gen)
    places = list(planted)
    shows = match(list(planted.values()), dice)
    held = {places[tile]: dice[die] for die, tile in shows.items()}
    others = (die for number, die in enumerate(dice) if number not in shows)
    placed = [held.get(square) or next(others) for square in squares]
    tiles = [planted.get(square) or pick(placed[square], gen) for square in squares]
    free = [square for square in squares if square not in planted]
    return RolledDice([*placed, *others], tiles, planted, free)


def changed(
    rolled: RolledDice, squares: list[int], gen: RandomProtocol, may_swap: bool = True
) -> RolledDice:
    """The roll with the die on each of these free squares turned, or swapped with another."""
    dice, tiles = list(rolled.dice), list(rolled.tiles)
    spare = range(len(tiles), len(dice))
    others = [*rolled.free, *spare]
    for square in squares:
        other = pick(others, gen) if may_swap and draw(gen, 2) else square
        dice[square], dice[other] = dice[other], dice[square]
        if other == square or other in spare:
            tiles[square] = pick(dice[square], gen)
        else:
            tiles[square], tiles[other] = tiles[other], tiles[square]
    return RolledDice(dice, tiles, rolled.planted, rolled.free)
