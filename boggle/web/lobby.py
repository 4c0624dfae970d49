"""All of a server's rooms, by their codes."""

from __future__ import annotations

import secrets
from itertools import chain

from boggle.board import GridBoard
from boggle.errors import BoggleError
from boggle.messages.phrases import quoted
from boggle.web.dealing import RoundSettings
from boggle.web.limits import Limits
from boggle.web.live_room import LiveRoom
from boggle.web.room import Room

_CODE_LETTERS = "BCDFGHJLMNPQRSTVWXZ"  # no vowels and no K, so that a code spells nothing rude
_CODE_LENGTH = 4


class Lobby:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._rooms: dict[str, LiveRoom] = {}

    def open(self, is_solo: bool, settings: RoundSettings) -> LiveRoom:
        if len(self._rooms) >= self.limits.rooms:
            self._close_an_abandoned_room()
        code = _new_code()
        while code in self._rooms:
            code = _new_code()
        room = Room(code, is_solo, self.limits, settings)
        self._rooms[code] = LiveRoom(room, lambda: self._rooms.pop(code))
        return self._rooms[code]

    def shared(self, typed: str) -> LiveRoom:
        """The room that others may join by this code, in any letter case."""
        live = self._rooms.get(typed.strip().upper())
        if live is None or live.room.is_solo:
            raise BoggleError(f"there is no room {quoted(typed, 12)}; check the code")
        return live

    def get(self, code: str) -> LiveRoom | None:
        return self._rooms.get(code)

    def check_not_in_play(self, board: GridBoard, *, counting_solo: bool) -> None:
        """Refuse the tiles of a round in play, however they are turned or mirrored."""
        rooms = (live.room for live in self._rooms.values())
        games = (room.playing for room in rooms if counting_solo or not room.is_solo)
        if _tiles_in(board) in (_tiles_in(game.deal.dealt.board) for game in games if game):
            raise BoggleError("that board is being played; try again when its round ends")

    def _close_an_abandoned_room(self) -> None:
        abandoned = [live for live in self._rooms.values() if live.is_abandoned]
        if not abandoned:
            raise BoggleError(f"the server is full: the limit is {self.limits.rooms:,} rooms")
        min(abandoned, key=lambda live: live.last_used).close("the server is full")


def _tiles_in(board: GridBoard) -> list[str]:
    return sorted(chain(*board.rows))


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
