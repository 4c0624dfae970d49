"""A scoring file: TOML, with points by length and values by letter. See docs/scoring.md."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from boggle.errors import BoggleError
from boggle.letters.spelling import fold, is_letters
from boggle.messages.phrases import printable, quoted
from boggle.rules.definition import MAX_POINTS
from boggle.textfiles.tidying import tidy
from boggle.validation import validated

VERSION = 1

_LONGEST = 999  # the longest length that a file may name


_Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
_Length = Annotated[int, Meta(ge=1, le=_LONGEST)]


class _ScoringFile(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    min_length: _Length | None = None
    max_length: _Length | None = None
    plain_q: bool | None = None
    points_per_extra_letter: _Points = 0
    points: dict[str, Any] = field(default_factory=dict)
    letters: dict[str, Any] = field(default_factory=dict)


def parse_scoring(text: str) -> tuple[dict[str, Any], bool | None]:
    """The fields of `Rules` that a file sets, and whether Q is plain, if it says."""
    file = _validated_file(text)
    if not file.points and not file.letters:
        raise BoggleError("a scoring needs [points] by length, values of [letters], or both")
    if (file.min_length or 1) > (file.max_length or _LONGEST):
        raise BoggleError("max_length is less than min_length")
    lengths = {"min_length": file.min_length, "max_length": file.max_length}
    fields = {
        "points": _by_length(_numbers("points", file.points)),
        "points_per_extra_letter": file.points_per_extra_letter,
        "letter_values": _by_letter(_numbers("letters", file.letters)),
        **{name: length for name, length in lengths.items() if length},
    }
    return fields, file.plain_q


def _validated_file(text: str) -> _ScoringFile:
    try:
        table = tomllib.loads(tidy(text))
    except (ValueError, RecursionError) as cause:
        hint = "" if text.isascii() else '; a key with a letter outside A to Z needs "quotes"'
        raise BoggleError(f"a scoring is TOML, and this is not: {printable(cause)}{hint}") from None
    version = validated(table.get("version", VERSION), int, "version")
    if version > VERSION:  # before its keys, which may be new
        raise BoggleError(f"this scoring is of version {version}, and needs a later boggle")
    return validated(table, _ScoringFile)


def _numbers(name: str, section: Mapping[str, object]) -> dict[str, int]:
    for key in section:
        if key in _ScoringFile.__struct_fields__:  # TOML puts a key in whichever table is above it
            raise BoggleError(f"{key} must come before the first table, not under [{name}]")
    return {key: validated(n, _Points, f"[{name}] {quoted(key)}") for key, n in section.items()}


def _by_length(section: Mapping[str, int]) -> list[int]:
    """A length that is not named earns as the one before it, and the first ones nothing."""
    for key in section:
        if not re.fullmatch("[1-9][0-9]{0,2}", key):
            raise BoggleError(f"[points] {quoted(key)} is not a length from 1 to {_LONGEST}")
    points = [0]
    for length in range(1, max(map(int, section), default=1) + 1):
        points.append(section.get(str(length), points[-1]))
    return points[1:]


def _by_letter(section: Mapping[str, int]) -> dict[str, int]:
    """A key may be several letters, each of which has its value."""
    values: dict[str, int] = {}
    for key, value in section.items():
        if not key or not is_letters("a" + key):  # a vowel sign may stand alone
            raise BoggleError(f"[letters] {quoted(key)} is not made of letters")
        for letter in fold(key):
            if letter in values:
                raise BoggleError(f"[letters] {quoted(key)} gives {quoted(letter)} a second value")
            values[letter] = value
    return values
