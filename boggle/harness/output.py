"""Reading what other people's code prints, in whatever layout they chose."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_SPELLED_OUT = re.compile(r"[(\[]'[a-z]'(?:, '[a-z]')+[)\]]")  # a trie's key, printed as it is


class Mention(NamedTuple):
    """A word in the output. Lines that one `print` made have the same `line_style`."""

    word: str
    listed: bool  # if not, it is the start of a listed word
    line_style: frozenset[str]  # the line's other words and its signs
    line: int


def vocabulary(words: Collection[str]) -> set[str]:
    """What a search might print as a word: a listed one, or three letters or more of its start."""
    return {*words, *(word[:end] for word in words for end in range(3, len(word)))}


def mentions(text: str, words: Collection[str]) -> list[Mention]:
    """Each place where the text has a word of the list's vocabulary. The rest is layout."""
    known, listed = vocabulary(words), set(words)
    text = _SPELLED_OUT.sub(lambda key: re.sub("[^a-z]", "", key[0]), plain(text))
    found = []
    for number, line in enumerate(text.splitlines()):
        tokens = re.findall(r"[a-z]+|[^a-z\d\s,]", line)
        line_style = frozenset(token for token in tokens if token not in known)
        found += [Mention(t, t in listed, line_style, number) for t in tokens if t in known]
    return found


def plain(text: str) -> str:
    return _COLOUR.sub("", text).lower()


def answer(seen: Sequence[Mention], count: object) -> list[str]:
    """The words that are the answer, less those of a summary or of a debugging line.

    `count` is what the call returned. If no part of the output fits it, all of it is the answer.
    """
    fitting = []
    if isinstance(count, int) and count != len(seen):
        fitting = [part for part in _parts(seen, count) if len(part) == count]
    readings = [words for part in fitting or [seen] for words in _readings(part)]
    return next((words for words in readings if words == sorted(words)), readings[0])


def _readings(seen: Sequence[Mention]) -> tuple[list[str], list[str]]:
    """The words along the lines, and down the columns."""
    lines = [[m.word for m in line] for _, line in groupby(seen, lambda mention: mention.line)]
    along = [word for line in lines for word in line]
    lengths = [len(line) for line in lines]
    if lengths != sorted(lengths, reverse=True):  # in a table, only the last column is short
        return along, along
    return along, [word for column in zip_longest(*lines) for word in column if word]


def _parts(seen: Sequence[Mention], count: int) -> Iterator[Sequence[Mention]]:
    if count <= 0:
        yield [mention for mention in seen if mention.listed and not mention.line_style]
        return
    for line_style in dict.fromkeys(mention.line_style for mention in reversed(seen)):
        yield [mention for mention in seen if mention.line_style != line_style and mention.listed]
        yield [mention for mention in seen if mention.line_style == line_style]
    for part, rest in (seen[-count:], seen[:-count]), (seen[:count], seen[count:]):
        echoed = {mention.word for mention in rest if mention.listed}
        if not echoed or echoed >= {mention.word for mention in part}:
            yield part


def in_grid_order(positions: Sequence[tuple[int, int]]) -> bool:
    """Whether positions go row by row or column by column: either may be the first number."""
    return list(positions) in (sorted(positions), sorted(positions, key=lambda at: at[::-1]))


def is_laid_out(letters: Sequence[str], text: str, width: int = 5) -> bool:
    """Whether the text has a line for each row of a grid, seen from any side."""
    rows = [letters[start : start + width] for start in range(0, len(letters), width)]
    columns = [letters[start::width] for start in range(width)]
    views = [
        ["".join(line[::across]) for line in lines[::down]]
        for lines in (rows, columns)
        for across in (1, -1)
        for down in (1, -1)
    ]
    return any(_has_rows(plain(text).splitlines(), view) for view in views)


def _has_rows(lines: Sequence[str], rows: Sequence[str]) -> bool:
    rest = iter(lines)  # each row takes up the lines as far as its own
    return all(any(has_in_order(line, row) for line in rest) for row in rows)


def has_in_order(text: str, letters: str) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)
