"""Choices drawn from any generator.

docs/library.md states the board that a seed gives, and so what `draws` and `shuffled` must do.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from boggle.errors import BoggleError
from boggle.random_gen import _MODULUS, _MULTIPLIER, _STATES, PaulsonRandom, RandomProtocol

T = TypeVar("T")


def shuffled(items: Sequence[T], gen: RandomProtocol) -> list[T]:
    """The items in an order drawn uniformly (Fisher-Yates)."""
    result = list(items)
    i = len(result)
    for j in draws(gen, range(i, 1, -1)):
        i -= 1
        result[i], result[j] = result[j], result[i]
    return result


def pick(items: Sequence[T], gen: RandomProtocol) -> T:
    return items[draw(gen, len(items))]


def draw(gen: RandomProtocol, bound: int) -> int:
    """`gen.random_nat(bound)`, checked, since the generator may be anyone's."""
    n = gen.random_nat(bound)
    if not 0 <= n < bound:
        raise BoggleError(f"random_nat({bound}) gave {n!r}, which is not in 0 to {bound - 1}")
    return n


def draws(gen: RandomProtocol, bounds: Iterable[int]) -> list[int]:
    """`[draw(gen, bound) for bound in bounds]`, where each bound is from 1 to 2**31 - 2.

    Rolling boards is mostly draws, so our own generator's steps are inlined here.
    """
    if type(gen) is not PaulsonRandom:
        return [draw(gen, bound) for bound in bounds]
    state = gen.state
    numbers = []
    for bound in bounds:
        number = bound
        while number >= bound:
            state = _MULTIPLIER * state % _MODULUS
            number = (state - 1) // (_STATES // bound)
        numbers.append(number)
    gen.state = state
    return numbers
