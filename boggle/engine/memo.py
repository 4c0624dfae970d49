"""Remembering something about a large frozen value, for as long as the value lives."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def once_for_each(make: Callable[[A], B]) -> Callable[[A], B]:
    """A cache by identity, since hashing would read the whole value. No result may refer to it."""
    by_id: dict[int, B] = {}

    def made(value: A) -> B:
        key = id(value)
        if key not in by_id:
            by_id[key] = make(value)
            weakref.finalize(value, by_id.pop, key, None)
        return by_id[key]

    return made
