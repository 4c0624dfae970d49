"""Rolling dice."""

from __future__ import annotations

from math import ceil
from operator import getitem
from typing import TypeAlias

from boggle.dice.draws import draws, shuffled
from boggle.letters.tiles import Size
from boggle.random_gen import RandomProtocol

Dice: TypeAlias = tuple[tuple[str, ...], ...]


def dice_in_play(dice: Dice, size: Size) -> Dice:
    """As many whole sets of dice as it takes to fill a board."""
    return dice * ceil(size[0] * size[1] / len(dice))


def roll(dice: Dice, size: Size, gen: RandomProtocol) -> list[str]:
    """A tile for each square: a shuffle places the dice, and then a draw turns each one."""
    placed = shuffled(dice_in_play(dice, size), gen)[: size[0] * size[1]]
    return list(map(getitem, placed, draws(gen, map(len, placed))))
