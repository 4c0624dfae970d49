"""The JSON that a page sends, which is never trusted, and the JSON that it is sent."""

from __future__ import annotations

import json
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from boggle.errors import BoggleError
from boggle.messages.keywords import flag_of, with_keywords_replaced

Json: TypeAlias = dict[str, Any]


_CONTROLS = {"plain_q": "the Plain Q switch", "size": "the Size box", "scoring": "the Scoring menu"}


class Envelope(Struct):
    """What every message on a WebSocket has. Its type says which class below reads the rest."""

    id: int = 0
    type: object = ""  # of any type, so that a wrong one is refused with the message's id


class Open(Struct):
    name: str = ""
    device: str = ""
    plays: bool = True
    solo: bool = False


class Join(Struct):
    name: str = ""
    device: str = ""
    code: str = ""


class Resume(Struct):
    code: str = ""
    token: str = ""


class Remove(Struct):
    number: int | None = None


class Switch(Struct):
    on: bool = False


class Finish(Struct):
    round: str = ""


class Spell(Struct):
    word: str = ""


class Enter(Spell):
    """A typed word; or the numbers of a path's squares, with the letters that they show."""

    path: list[int] | None = None
    round: str = ""  # the id of the round in which it was entered
    key: str = ""  # the same each time that this entry is sent


class MenuPicks(Struct):
    """What a page picked from the menu. None stands for what the server starts with."""

    rules: str | None = None
    list: str | None = None
    scoring: str | None = None
    safe: bool = False


class Start(MenuPicks, rename="camel"):
    time: int | None = None
    hints: bool = False
    seed: Annotated[int, Meta(ge=0, le=10**15 - 1)] | None = None  # exact in JavaScript
    afresh: bool = False
    checksum: str | None = None  # these two say which board the seed is expected to give
    all_words: int | None = None


class PastRound(Start):
    found: tuple[str, ...] = ()
    points: int = 0


class BoardQuestion(MenuPicks, rename="camel"):
    """What the Solve page and the Watch page send. Only Watch has `words`."""

    board: str = ""
    size: str = ""
    plain_q: bool = False
    words: str = ""


def read(data: bytes, most_bytes: int) -> Json:
    """A message's fields, which `validated` then turns into one of the classes above."""
    if len(data) > most_bytes:
        raise BoggleError(f"that is too much to send: the limit is {most_bytes:,} bytes")
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BoggleError("a message must be a JSON object")
    return fields


def write(value: Json) -> str:
    """ASCII, so that even half a surrogate pair can be sent back."""
    return json.dumps(value, separators=(",", ":"))


def for_a_page(message: object) -> str:
    """A message of the library's, with each keyword as the page's control or the server's flag."""
    return with_keywords_replaced(
        str(message), lambda name, _: _CONTROLS.get(name, f"boggle serve {flag_of(name)}")
    )
