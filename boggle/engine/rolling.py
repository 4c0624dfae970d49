"""Rolling one board after another, by compiled code if it was built."""

from __future__ import annotations

from collections.abc import Iterator

from boggle import native
from boggle.dice.rolls import Dice, dice_in_play, roll
from boggle.letters.tiles import Size
from boggle.letters.writing import as_line
from boggle.random_gen import PaulsonRandom


def rolls(dice: Dice, size: Size, gen: PaulsonRandom) -> Iterator[tuple[str, ...]]:
    """`roll(dice, size, gen)`, again and again."""
    in_play = dice_in_play(dice, size)
    squares = size[0] * size[1]
    while True:
        if native.COMPILED:
            tiles, gen.state = native.rolling.roll(in_play, squares, gen.state)
        else:
            tiles = tuple(roll(dice, size, gen))
        yield tiles


def rolled_lines(dice: Dice, size: Size, gen: PaulsonRandom, plain_q: bool) -> Iterator[str]:
    """The `as_line` of each of `rolls`, with a newline. The faces are written once, beforehand."""

    def written(face: str) -> str:
        return as_line([[face]], plain_q).removesuffix("/")

    height, width = size
    template = as_line([["x"] * width] * height).replace("x", "%s") + "\n"
    written_dice = tuple(tuple(map(written, die)) for die in dice)
    return (template % tiles for tiles in rolls(written_dice, size, gen))
