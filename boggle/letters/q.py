"""What a bare `q` means. No other Python module decides that.

A tile is never ambiguous: "qu" is Qu and "q" is a plain Q. A written `q` is, on a typed board, on
a die or in the handout's view of a square. There it means Qu, unless `plain_q` is set.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from itertools import repeat
from operator import contains

from boggle.letters.spelling import is_mark

BARE_Q = "q was read as the Qu tile; use `plain_q=True` if it is a plain Q"


def has_plain_q(rows: Iterable[Container[str]]) -> bool:
    """Whether a board's rows, or some dice, have a Q with no u. If so, `plain_q` holds for them."""
    return any(map(contains, rows, repeat("q")))


def tile_of(letter: str, plain_q: bool) -> str:
    """The tile that a written letter stands for."""
    return "qu" if letter in ("q", "Q") and not plain_q else letter


def letter_of(tile: str, plain_q: bool) -> str:
    """The inverse of `tile_of`."""
    return "q" if tile == "qu" and not plain_q else tile


def tiles_of(text: str, plain_q: bool) -> list[str]:
    """The tiles that spell some words. Under the Qu rule, a q with no u still comes out as "q"."""
    return re.findall(tile_pattern(text, plain_q), text)


def tile_pattern(text: str, plain_q: bool) -> str:
    """What matches one tile of `text`: a letter or Qu, with any marks (such as vowel signs)."""
    marks = "" if text.isascii() else "".join(filter(is_mark, sorted(set(text))))
    letter = "." if plain_q else "(?:qu|.)"
    return f"{letter}[{marks}]*" if marks else letter


def with_q(dice: Iterable[Iterable[str]], plain_q: bool) -> list[list[str]]:
    """The dice with a plain Q on each Q or Qu face, or else with Qu on each."""
    q = "q" if plain_q else "qu"
    return [[q if face in ("q", "qu") else face for face in die] for die in dice]
