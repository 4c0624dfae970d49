"""The JSON that a page sends, which is never trusted, and the JSON that it is sent."""

from __future__ import annotations

import json
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from boggle.errors import BoggleError

Json: TypeAlias = dict[str, Any]
TextRows: TypeAlias = tuple[tuple[str, ...], ...]


class Envelope(Struct):
    """What every message on a WebSocket has. Its type says which class below reads the rest."""

    id: int = 0
    type: object = ""  # of any type, so that a wrong one is refused with the message's id


class Open(Struct):
    name: str = ""
    device: str = ""
    plays: bool = True
    solo: bool = False
    locale: str = ""  # the browser's, such as en-GB


class Join(Struct):
    name: str = ""
    device: str = ""
    code: str = ""


class Resume(Struct):
    code: str = ""
    token: str = ""


class SavedSeats(Struct):
    seats: tuple[Resume, ...] = ()


class AboutPlayer(Struct):
    """A host's move on one seat. `name` is a new name; None accepts the one that was given."""

    number: int | None = None
    name: str | None = None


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
    """What a page picked from the menu. None leaves a setting as it was."""

    rules: str | None = None
    list: str | None = None
    scoring: str | None = None
    safe: bool | None = None


class Terms(MenuPicks):
    time: int | None = None
    hints: bool | None = None


class Start(Terms, rename="camel"):
    """A round on a new board, on a seed's, or on one that a history has kept."""

    afresh: bool = False
    seed: Annotated[int, Meta(ge=0, le=10**15 - 1)] | None = None  # exact in JavaScript
    checksum: str | None = None  # these two say which board the seed is expected to give
    all_words: int | None = None
    rows: TextRows | None = None  # with these, the seed is only a name
    bonuses: TextRows = ()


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
