"""Errors, which are all `BoggleError`s; notes, which are warnings; and their wording.

A message names an option by its keyword, in backticks: `size=`, `plain_q=True`, `min_words=9`.
The command line rewrites that as its flag.
"""

import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

__all__ = ["BoardError", "BoggleError", "BoggleNote", "WordlistError", "WorkLimitError"]


class BoggleError(ValueError):
    """The package refuses an input. The message names the cause."""


class BoardError(BoggleError):
    """A board is missing, malformed or too large."""


class WordlistError(BoggleError):
    """A word list is missing, unusable or too large."""


class WorkLimitError(BoggleError):
    """A search met its work limit, and so has no answer."""


class BoggleNote(UserWarning):
    """An input was read in one of several possible ways, or a part of it was left out."""


_recorded: ContextVar[list[str]] = ContextVar("recorded")


@contextmanager
def recording_notes() -> Iterator[list[str]]:
    """A list that gets a copy of each of this thread's notes, whether or not it is shown."""
    notes: list[str] = []
    token = _recorded.set(notes)
    try:
        yield notes
    finally:
        _recorded.reset(token)


def note(message: str) -> None:
    """Warn, in the name of the first caller outside this package."""
    _recorded.get([]).append(message)
    frame = sys._getframe()
    level = 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("boggle."):
        frame = frame.f_back
        level += 1
    warnings.warn(message, BoggleNote, stacklevel=level)


def printable(text: object) -> str:
    """`text` with any character that could control a terminal written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def quoted(text: str, limit: int = 60) -> str:
    """A piece of input, short and safe enough for a message."""
    more = "..." if len(text) > limit else ""
    return f'"{printable(text[:limit])}{more}"'


def counted(number: int, noun: str) -> str:
    plural = "" if number == 1 else "s"
    return f"{number:,} {noun}{plural}"


def with_keywords_replaced(message: str, replacement: Callable[[str, str], str]) -> str:
    """A message with each `name=value` as `replacement(name, value)`, except in quoted input."""

    def replaced(match: re.Match[str]) -> str:
        return replacement(match["name"], match["value"]) if match["name"] else match[0]

    return re.sub(r'"[^"]*"|`(?P<name>[a-z_]+)=(?P<value>[^`]*)`', replaced, message)


def flag_of(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")
