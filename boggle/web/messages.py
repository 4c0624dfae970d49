"""JSON from a page, which is trusted in nothing, and JSON for one."""

from __future__ import annotations

import json
import re
from typing import Any, TypeAlias, TypeVar

from attrs import frozen

from boggle.errors import BoggleError

T = TypeVar("T", str, int, bool)
Json: TypeAlias = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false"}

# Quoted input comes first, so that a keyword inside it is passed over.
_KEYWORD = re.compile(r'"[^"]*"|`(?P<name>[a-z_]+)=[^`]*`')
_CONTROLS = {"plain_q": "the Plain Q switch", "size": "the Size box", "scoring": "the Scoring menu"}


@frozen
class Message:
    """A JSON object whose fields are checked as they are read."""

    _fields: Json

    def get(self, name: str, default: T) -> T:
        """The field, which has the type of its default."""
        value = self._fields.get(name, default)
        if type(value) is not type(default):
            raise BoggleError(f"{name} must be {_KINDS[type(default)]}")
        return value

    def number(self, name: str, default: int, most: int) -> int:
        value = self.get(name, default)
        if not 0 <= value <= most:
            raise BoggleError(f"{name} must be from 0 to {most:,}")
        return value

    def numbers(self, name: str) -> list[int]:
        value = self._fields.get(name)
        if not isinstance(value, list) or any(type(each) is not int for each in value):
            raise BoggleError(f"{name} must be a list of whole numbers")
        return value

    def __contains__(self, name: str) -> bool:
        return name in self._fields


def read(data: bytes, most_bytes: int) -> Message:
    if len(data) > most_bytes:
        raise BoggleError(f"that is too much to send: the limit is {most_bytes:,} bytes")
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BoggleError("a message must be a JSON object")
    return Message(fields)


def write(value: Json) -> str:
    """ASCII, so that even half a surrogate pair can be sent back."""
    return json.dumps(value, separators=(",", ":"))


def for_a_page(message: object) -> str:
    """A message of the library's, with each keyword as the page's control or the server's flag."""

    def control(match: re.Match[str]) -> str:
        name = match["name"]
        if name is None:
            return match[0]
        return _CONTROLS.get(name, f"boggle serve --{name.replace('_', '-')}")

    return _KEYWORD.sub(control, str(message))
