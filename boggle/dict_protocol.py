"""The signatures ORDER, DICT, TRIE and WORDLIST (CMU problem 1).

ML's `empty` is whatever value you start from, and its functions are that value's methods.
Dictionaries are persistent: no method changes the one it is called on. `None` is ML's `NONE`,
so it is never a stored value; ML's unit is `True`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, TypeVar

__all__ = ["DictProtocol", "Order", "TrieProtocol", "WordlistProtocol"]

K = TypeVar("K")
V = TypeVar("V")
A = TypeVar("A")

Order: TypeAlias = Callable[[K, K], int]
"""A three-way comparison: negative for LESS, zero for EQUAL, positive for GREATER."""


class DictProtocol(Protocol[K, V]):
    """signature DICT"""

    def insert(self, key: K, value: V, /) -> DictProtocol[K, V]:
        """A dictionary like this one, except that `key` maps to `value`."""

    def lookup(self, key: K, /) -> V | None:
        """The value last inserted under `key`, or None."""

    def foldl(self, f: Callable[[tuple[K, V], A], A], init: A, /) -> A:
        """`f(en, ... f(e2, f(e1, init)))`, where e1 ... en are the entries in key order."""

    def app(self, f: Callable[[tuple[K, V]], object], /) -> None:
        """Call `f` on each entry, in key order."""


class TrieProtocol(DictProtocol[tuple[K, ...], V], Protocol[K, V]):
    """signature TRIE: a dictionary whose keys are sequences. A prefix sorts first."""

    def insert(self, key: Sequence[K], value: V, /) -> TrieProtocol[K, V]: ...

    def lookup(self, key: Sequence[K], /) -> V | None: ...

    def sub(self, key: Sequence[K], /) -> TrieProtocol[K, V] | None:
        """The entries that start with `key`, with `key` removed; None if there are none."""


class WordlistProtocol(Protocol):
    """All that the search asks of a word list. A key is a tuple of lower-case letters."""

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        """Anything but None if `key` spells a word."""

    def sub(self, key: tuple[str, ...], /) -> WordlistProtocol | None:
        """The endings of the words that start with `key`; None if there are none."""
