"""Reading what other people's code prints, in whatever layout they chose."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_SPELLED_OUT = re.compile(r"[(\[]'[a-z]'(?:, '[a-z]')+[)\]]")  # a trie's key, printed as it is


class Mention(NamedTuple):
    """A word in the output. Lines that one `print` made have the same `line_style`."""

    word: str
    listed: bool  # if not, it is the start of a listed word
    line_style: frozenset[str]  # the line's other words and its signs


def vocabulary(words: Collection[str]) -> set[str]:
    """What a search might print as a word: a listed one, or three letters or more of its start."""
    return {*words, *(word[:end] for word in words for end in range(3, len(word)))}


def mentions(text: str, words: Collection[str]) -> list[Mention]:
    """Each place where the text has a word of the list's vocabulary. The rest is layout."""
    known, listed = vocabulary(words), set(words)
    text = _SPELLED_OUT.sub(lambda key: re.sub("[^a-z]", "", key[0]), plain(text))
    found = []
    for line in text.splitlines():
        tokens = re.findall(r"[a-z]+|[^a-z\d\s,]", line)
        line_style = frozenset(token for token in tokens if token not in known)
        found += [Mention(token, token in listed, line_style) for token in tokens if token in known]
    return found


def plain(text: str) -> str:
    return _COLOUR.sub("", text).lower()


def answer(seen: Sequence[Mention], count: object) -> list[str]:
    """The words that are the answer, less those of a summary or of a debugging line.

    `count` is what the call returned. If no part of the output fits it, all of it is the answer.
    """
    fitting = []
    if isinstance(count, int) and count != len(seen):
        parts = (part for part in _parts(seen, count) if len(part) == count)
        fitting = [[mention.word for mention in part] for part in parts]
    in_order = [words for words in fitting if words == sorted(words)]
    return [*in_order, *fitting, [mention.word for mention in seen]][0]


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


def is_laid_out(letters: str, text: str) -> bool:
    """Whether the text has a line for each row of a 5 by 5 grid, seen from any side."""
    rows = [letters[start : start + 5] for start in range(0, 25, 5)]
    columns = [letters[start::5] for start in range(5)]
    views = [
        [line[::across] for line in lines[::down]]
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
