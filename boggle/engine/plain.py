"""Running the handout's search: how far it may go, and how it goes faster on like boards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from boggle.dict_protocol import WordlistProtocol
from boggle.engine.squares import Path
from boggle.errors import WorkLimitError

if TYPE_CHECKING:
    from boggle.search import Step

# It hands over past these. The best 6x6 board known takes 15,000 steps.
MOST_STEPS = 100_000
MOST_SQUARES = 10_000
_DEEPEST = 32


def words_of(steps: Iterator[Step], min_length: int, budget: int) -> dict[str, Path] | None:
    """A fold over the steps that threads the words found so far. None if it goes too far."""
    found: dict[str, Path] = {}
    for taken, (prefix, path, is_word) in enumerate(steps):
        if taken >= budget or len(path) > _DEEPEST:
            return None
        if is_word and len(prefix) >= min_length:
            found.setdefault(prefix, path)
    return found


def within_the_stack(steps: Iterator[Step]) -> Iterator[Step]:
    try:
        yield from steps
    except RecursionError:
        raise WorkLimitError("a path is too long to trace; find_paths can follow it") from None


class Remembered:
    """A word list that keeps its subtries, for the many like boards that a hunt confirms."""

    def __init__(self, wordlist: WordlistProtocol) -> None:
        self._wordlist = wordlist
        self._value = wordlist.lookup(())
        self._below: dict[tuple[str, ...], Remembered | None] = {}

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        return self._wordlist.lookup(key) if key else self._value

    def sub(self, key: tuple[str, ...], /) -> Remembered | None:
        if key not in self._below:
            below = self._wordlist.sub(key)
            self._below[key] = None if below is None else Remembered(below)
        return self._below[key]
