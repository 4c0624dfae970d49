"""A scoring file: TOML, with points by length and values by letter. See docs/scoring.md."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from boggle.errors import BoggleError, printable, quoted
from boggle.formats.files import tidy
from boggle.letters.spelling import fold, is_letters
from boggle.rules import MAX_POINTS

VERSION = 1

_KEYS = (
    "version",
    "min_length",
    "max_length",
    "plain_q",
    "points_per_extra_letter",
    "points",
    "letters",
)
_LONGEST = 999  # the longest length that a file may name


def parse_scoring(text: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(tidy(text))
    except (ValueError, RecursionError) as cause:
        hint = "" if text.isascii() else '; a key with a letter outside A to Z needs "quotes"'
        raise BoggleError(f"a scoring is TOML, and this is not: {printable(cause)}{hint}") from None


def scoring_of(table: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
    """The fields of `Rules` that a file's table sets, and whether it makes Q plain."""
    _check_keys(table)
    plain_q = table.get("plain_q", False)
    if not isinstance(plain_q, bool):
        raise BoggleError(f"plain_q must be true or false, not {_shown(plain_q)}")
    extra = table.get("points_per_extra_letter", 0)
    fields: dict[str, Any] = {
        "points": _by_length(_section(table, "points")),
        "points_per_letter": 0,
        "points_per_extra_letter": _number("points_per_extra_letter", extra),
        "letter_values": _by_letter(_section(table, "letters")),
    }
    for key in "min_length", "max_length":
        if key in table:
            fields[key] = _number(key, table[key], 1, _LONGEST)
    if fields.get("min_length", 1) > fields.get("max_length", _LONGEST):
        raise BoggleError("max_length is less than min_length")
    return fields, plain_q


def _check_keys(table: Mapping[str, Any]) -> None:
    version = _number("version", table.get("version", VERSION), least=1)
    if version > VERSION:
        raise BoggleError(f"this scoring is of version {version}, and needs a later boggle")
    for key in table:
        if key not in _KEYS:
            raise BoggleError(f"unknown key {quoted(key)}; the keys are {', '.join(_KEYS)}")
    if not table.get("points") and not table.get("letters"):
        raise BoggleError("a scoring needs [points] by length, values of [letters], or both")


def _section(table: Mapping[str, Any], name: str) -> dict[str, int]:
    section = table.get(name, {})
    if not isinstance(section, dict):
        example = "3 = 100" if name == "points" else "a = 1"
        raise BoggleError(f"{name} must be a table: a line [{name}], and then lines like {example}")
    for key in section:
        if key in _KEYS:  # TOML puts a key in whichever table is above it
            raise BoggleError(f"{key} must come before the first table, not under [{name}]")
    return {key: _number(f"[{name}] {quoted(key)}", value) for key, value in section.items()}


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


def _number(name: str, value: object, least: int = 0, most: int = MAX_POINTS) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BoggleError(
            f"{name} must be a whole number from {least} to {most:,}, not {_shown(value)}"
        )
    return value


def _shown(value: object) -> str:
    return quoted(value) if isinstance(value, str) else printable(value)[:60]
