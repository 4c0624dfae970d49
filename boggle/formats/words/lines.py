"""Which lines of a word list hold entries, and which are comments or a title.

`_COMMENTS` and `_TITLES` list the forms of each.
"""

from __future__ import annotations

import re

from attrs import frozen

from boggle.formats.words.tables import (
    WORD_COLUMNS,
    names_known_columns,
    unquoted,
    with_whole_records,
    word_column,
)
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.wordlist import MAX_WORDS

MOST_TITLE_LINES = 10

_COMMENTS = ("#", "/", "% ", "%%", "-- ", "sep=", '"sep=')  # the last two are Excel's hint
_BETWEEN_WORDS = re.compile(r"[\s,;]+")


def entry_lines(text: str) -> list[str]:
    """The lines that may hold entries or a table's header. A leading tab or comma stays."""
    lines = [
        line if line.isalpha() else line.rstrip().rstrip(",;").lstrip(" ")
        for line in with_whole_records(text).split("\n")
    ]
    if any(mark in text for mark in _COMMENTS):
        lines = [line for line in lines if not line.startswith(_COMMENTS)]
    return list(filter(None, _without_title(lines)))


def tokens(line: str) -> list[str]:
    return [unquoted(token) for token in _BETWEEN_WORDS.split(line, MAX_WORDS) if token]


@frozen
class _LineStyle:
    """How a line is set out."""

    has_several_words: bool
    starts_in_capitals: bool
    starts_capitalised: bool

    @classmethod
    def of(cls, line: str) -> _LineStyle:
        words = tokens(line) or [""]
        return cls(len(words) > 1, words[0].isupper(), words[0].istitle())


@frozen(kw_only=True)
class _FirstLine:
    text: str
    stands_apart: bool  # a blank line comes soon after it
    is_unlike_the_rest: bool


def _heading(line: _FirstLine) -> bool:
    """`Words:`"""
    return line.text.endswith(":")


def _sentence(line: _FirstLine) -> bool:
    """`Collins Scrabble Words (2019).`"""
    style = _LineStyle.of(line.text)
    is_a_phrase = style.has_several_words and " " in line.text
    return is_a_phrase and style.starts_capitalised and line.is_unlike_the_rest


def _banner(line: _FirstLine) -> bool:
    """`MY WORDS`, and then a blank line."""
    style = _LineStyle.of(line.text)
    is_a_phrase = style.has_several_words and " " in line.text
    is_in_capitals = style.starts_in_capitals and line.text.isupper()
    return is_a_phrase and is_in_capitals and line.stands_apart and line.is_unlike_the_rest


def _column_name(line: _FirstLine) -> bool:
    """`Word`, above `SOIL` or `soil`. In lower case it is a word like any other."""
    return line.text.lower() in WORD_COLUMNS and not line.text.islower() and line.is_unlike_the_rest


_TITLES = (_heading, _sentence, _banner, _column_name)


def _without_title(lines: list[str]) -> list[str]:
    """A title is a line at the top, or a block of them, that is set out unlike the entries."""
    start = next((at for at, line in enumerate(lines) if line), len(lines))
    top = lines[start : start + MOST_TITLE_LINES]
    stands_apart = "" in top and any(lines[start + top.index("") :])
    end = start + (top.index("") if stands_apart else 1)
    below = list(filter(None, lines[end : end + MOST_TITLE_LINES]))
    if not below or word_column(top[:1] + below) is not None:
        return lines
    header = _header_below_a_title(lines[start : start + 2 * MOST_TITLE_LINES])
    if header is not None:
        note(f"skipped the title {quoted(top[0].strip())}")
        return lines[start + header :]
    if "\t" in top[0] or _is_defined_like(top[0], below):
        return lines
    if any(line.isalpha() for line in lines[start + 1 : end]):  # the block has an entry in it
        end, below = start + 1, list(filter(None, top[1:]))
    is_unlike_the_rest = _LineStyle.of(top[0]) not in map(_LineStyle.of, below)
    line = _FirstLine(text=top[0], stands_apart=stands_apart, is_unlike_the_rest=is_unlike_the_rest)
    if not any(form(line) for form in _TITLES):
        return lines
    note(f"skipped the title {quoted(top[0])}")
    return lines[end:]


def _header_below_a_title(top: list[str]) -> int | None:
    """Where a table's header is. Not every `term,period` is one: it must name two known columns."""
    for at, line in enumerate(top[:MOST_TITLE_LINES]):
        if names_known_columns(line) and word_column(list(filter(None, top[at:]))) is not None:
            return at
    return None


def _is_defined_like(line: str, others: list[str]) -> bool:
    """Whether a line is like `Monday - a day`, above others like `year - twelve months`."""

    def sign(line: str) -> str | None:
        found = re.match(r"[^\s,;:]+( [-–—=] |: | [(\[]|[,;])", line)
        return found and found[1]

    return sign(line) is not None and sign(line) in map(sign, others)
