"""Notes: warnings about an input that was read in one of several ways, or partly left out."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from boggle.errors import BoggleNote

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
