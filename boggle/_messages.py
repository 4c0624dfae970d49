"""The making of notes and error messages."""

import sys
import warnings

from boggle.errors import BoggleNote


def note(message: str) -> None:
    """Warn, in the name of the first caller outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("boggle."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, BoggleNote, stacklevel=level)


def printable(text: object) -> str:
    """`text` with whatever could steer a terminal written as an escape."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quoted(text: str, limit: int = 60) -> str:
    """A piece of input, short and safe enough for a message."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
