"""The names that players may take."""

from __future__ import annotations

import unicodedata

from boggle.errors import BoggleError
from boggle.web.limits import Limits

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them
# Unicode counts these as letters or symbols, though they draw nothing: fillers, and blank braille.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def checked_name(typed: str, limits: Limits) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = [char for char in name if char not in _JOINERS]
    if all(char == " " or unicodedata.category(char).startswith("M") for char in visible):
        raise BoggleError("give a name")  # a mark needs a letter to sit on
    if len(name) > limits.name_letters:
        raise BoggleError(f"a name is at most {limits.name_letters} characters")
    if any(char in _BLANKS or not char.isprintable() for char in visible):
        raise BoggleError("a name cannot have invisible or control characters")
    return name
