"""Seeds that people choose, and choices drawn from any generator.

People replay boards by their seeds, so what these functions draw must never change.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TypeVar

from boggle.errors import BoggleError
from boggle.random_gen import PaulsonRandom, RandomProtocol, init

T = TypeVar("T")


def from_user_seed(seed: int | None, /) -> PaulsonRandom:
    """A generator for a person's seed, or a fresh one. Near seeds start alike, so it is hashed."""
    from hashlib import sha256  # slow to import, and solving needs no seed

    if seed is None:
        seed = fresh_seed()
    init(seed)  # which refuses what is no seed
    return init(int.from_bytes(sha256(b"%d" % seed).digest()[:8], "big"))


def fresh_seed() -> int:
    """An unpredictable seed that is short enough to type."""
    return int.from_bytes(os.urandom(8), "big") % 10**9


def shuffled(items: Sequence[T], gen: RandomProtocol) -> list[T]:
    """The items in an order drawn uniformly (Fisher-Yates)."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = draw(gen, i + 1)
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
