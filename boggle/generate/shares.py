"""Dealing words out to the puzzles of a series, so that the puzzles are about equally hard."""

from __future__ import annotations

from collections.abc import Iterable


def longest_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def dealt(words: Iterable[str], puzzles: int) -> list[list[str]]:
    """A share for each puzzle, about even in words and in letters. No share has a word twice.

    In each round of the deal, the longest word goes to the share with the fewest letters. A word
    may be given up to `puzzles` times. Its copies are dealt one after another, so there is always
    a share that lacks it.

    >>> dealt(["cat", "school", "river", "frog"], 2)
    [['school', 'cat'], ['river', 'frog']]
    """
    supply = longest_first(words)
    shares: list[list[str]] = [[] for _ in range(puzzles)]
    for start in range(0, len(supply), puzzles):
        waiting = sorted(shares, key=lambda share: sum(map(len, share)))
        for word in supply[start : start + puzzles]:
            first = next(at for at, share in enumerate(waiting) if word not in share)
            waiting.pop(first).append(word)
    return shares
