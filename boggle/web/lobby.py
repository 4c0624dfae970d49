"""All of a server's rooms, by their codes."""

from __future__ import annotations

import secrets
from itertools import chain

from boggle.board import GridBoard
from boggle.errors import BoggleError, quoted
from boggle.web.limits import Limits
from boggle.web.room import Room
from boggle.web.table import Table

_CODE_LETTERS = "BCDFGHJLMNPQRSTVWXZ"  # no vowels and no K, so that a code spells nothing rude
_CODE_LENGTH = 4


class Lobby:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._tables: dict[str, Table] = {}

    def open(self, is_solo: bool) -> Table:
        if len(self._tables) >= self._limits.rooms:
            raise BoggleError(f"the server is full: the limit is {self._limits.rooms:,} rooms")
        code = _new_code()
        while code in self._tables:
            code = _new_code()
        table = Table(Room(code, is_solo, self._limits), lambda: self._tables.pop(code))
        self._tables[code] = table
        return table

    def shared(self, typed: str) -> Table:
        """The room that others may join by this code, in any letter case."""
        table = self._tables.get(typed.strip().upper())
        if table is None or table.room.is_solo:
            raise BoggleError(f"there is no room {quoted(typed, 12)}; check the code")
        return table

    def get(self, code: str) -> Table | None:
        return self._tables.get(code)

    def is_in_play(self, board: GridBoard) -> bool:
        """Whether a round is being played on these tiles, however they are turned or mirrored."""
        rooms = (table.room for table in self._tables.values())
        played = (room.match.dealt.board for room in rooms if room.match and room.is_playing)
        return _tiles_in(board) in map(_tiles_in, played)


def _tiles_in(board: GridBoard) -> list[str]:
    return sorted(chain(*board.rows))


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
