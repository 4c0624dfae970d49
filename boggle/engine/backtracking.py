"""Running the handout's search: its limits, and two wrappers for the word list that it walks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol, TypeAlias

from boggle.board import Position
from boggle.dict_protocol import WordlistProtocol
from boggle.errors import WorkLimitError
from boggle.letters.tiles import BoardPath

Steps: TypeAlias = Iterator[tuple[str, BoardPath, bool]]  # prefix, path, whether it is a word


class Backtrack(Protocol):
    """`search.backtrack`, which lies above this module and so is passed in."""

    def __call__(
        self,
        tiles: Mapping[Position, str],
        wordlist: WordlistProtocol,
        neighbours: Callable[[Position], Iterable[Position]] = ...,
    ) -> Steps: ...


# Past these limits, `sets.search` takes over. The best 6x6 board known takes 15,000 steps.
MAX_STEPS = 100_000
MAX_SQUARES = 10_000
_MAX_DEPTH = 32


def words_of(steps: Steps, min_length: int, budget: int) -> dict[str, BoardPath] | None:
    """The words among the steps, each with its first path. None if the limits are passed."""
    found: dict[str, BoardPath] = {}
    for taken, (prefix, path, is_word) in enumerate(steps):
        if taken >= budget or len(path) > _MAX_DEPTH:
            return None
        if is_word and len(prefix) >= min_length:
            found.setdefault(prefix, path)
    return found


def with_depth_check(steps: Steps, message: str) -> Steps:
    try:
        yield from steps
    except RecursionError:
        raise WorkLimitError(message) from None


class Memoized:
    """A word list that caches its subtries, for the many similar boards that a hunt verifies."""

    def __init__(self, wordlist: WordlistProtocol) -> None:
        self._wordlist = wordlist
        self._value = wordlist.lookup(())
        self._below: dict[tuple[str, ...], Memoized | None] = {}

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        return self._wordlist.lookup(key) if key else self._value

    def sub(self, key: tuple[str, ...], /) -> Memoized | None:
        if key not in self._below:
            below = self._wordlist.sub(key)
            self._below[key] = None if below is None else Memoized(below)
        return self._below[key]


class LengthLimited:
    """The words of a list that have at most `most` letters, so that no search goes deeper."""

    def __init__(self, wordlist: WordlistProtocol, most: int) -> None:
        self._wordlist = wordlist
        self._most = most

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        return self._wordlist.lookup(key) if len(key) <= self._most else None

    def sub(self, key: tuple[str, ...], /) -> LengthLimited | None:
        below = self._wordlist.sub(key) if len(key) <= self._most else None
        return None if below is None else LengthLimited(below, self._most - len(key))
