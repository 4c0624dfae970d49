"""From a seed that a person chooses to a generator, as docs/library.md states it."""

from __future__ import annotations

import os

from boggle.random_gen import PaulsonRandom, init


def from_user_seed(seed: int | None, /) -> PaulsonRandom:
    """A generator for a person's seed, or a fresh one. It is hashed, so that 1 and 2 differ."""
    from hashlib import sha256  # slow to import, and solving needs no seed

    if seed is None:
        seed = fresh_seed()
    init(seed)  # to refuse a bad seed
    return init(int.from_bytes(sha256(b"%d" % seed).digest()[:8], "big"))


def fresh_seed() -> int:
    """An unpredictable seed that is short enough to type."""
    return int.from_bytes(os.urandom(8), "big") % 10**9
