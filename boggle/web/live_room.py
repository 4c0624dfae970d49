"""A room in use: its connections and its timers.

Nothing here waits. A change and the messages that tell of it are one step of the event loop, so
there are no locks, and every page hears of changes in the order in which they happened.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable

from boggle.errors import BoggleError
from boggle.web import views
from boggle.web.dealing import Deal
from boggle.web.messages import Json, write
from boggle.web.outbox import Outbox
from boggle.web.room import Member, Room

_COUNTS_DELAY = 1.0  # word counts go out in batches: every word would otherwise go to every player


class LiveRoom:
    def __init__(self, room: Room, on_close: Callable[[], object]) -> None:
        self.room = room
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._present: dict[Member, Outbox] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self.touch()

    @property
    def host(self) -> Member | None:
        """Of those who are connected, the first to have come. So the game outlives its host."""
        return next((member for member in self.room.members if member in self._present), None)

    def touch(self) -> None:
        """Put off the room's expiry, and end a round whose timer is late."""
        self._after("idle", self.room.limits.idle_seconds, self._expire)
        if self.room.deadline is not None and self._loop.time() >= self.room.deadline:
            self.finish()

    # Coming and going

    def add(self, member: Member) -> None:
        self.room = self.room.add(member)

    def connect(self, member: Member, outbox: Outbox) -> None:
        self.touch()
        if member in self._present:
            self._present[member].dismiss("you are playing in another window")
        self._present[member] = outbox
        outbox.send(views.seat(self.room, member))
        self._send_round([member])

    def disconnect(self, member: Member, outbox: Outbox) -> None:
        """The member stays in the room, with their words."""
        if self._present.get(member) is outbox:
            del self._present[member]
            self._send_roster()

    def remove(self, member: Member, reason: str) -> None:
        self.room = self.room.remove(member)
        if member in self._present:
            self._present.pop(member).dismiss(reason)
        if self.room.members:
            self._send_roster()
        else:
            self._close()

    # Playing

    def start(self, deal: Deal, afresh: bool) -> None:
        self.room = self.room.start(deal, self._loop.time(), afresh)
        if deal.settings.seconds:
            self._after("round", deal.settings.seconds, self.finish)
        self._send_round(self._present)

    def enter(self, member: Member, entry: str | list[int]) -> Json:
        self.room, ruling = self.room.enter(member, entry)
        if "counts" not in self._timers:
            self._after("counts", _COUNTS_DELAY, self._send_roster)
        _, match = self.room.in_play(member)
        return views.ruling(ruling, match.rounds[member.name])

    def hint(self, member: Member) -> Json:
        self.room, hint = self.room.hint(member)
        return views.hint(hint)

    def finish(self) -> None:
        self._cancel("round")
        if self.room.is_playing:
            self.room = self.room.finish()
            self._send_round(self._present)

    def check_host(self, member: Member) -> None:
        if member != self.host:
            raise BoggleError("only the host can do that")

    # Telling the pages

    def _send_round(self, members: Iterable[Member]) -> None:
        shared = write(views.shared_round(self.room, self._loop.time()))
        for member in members:
            self._present[member].send(views.own_words(self.room, member))
            self._present[member].send_text(shared)
        self._send_roster()

    def _send_roster(self) -> None:
        self._cancel("counts")
        roster = write(views.roster(self.room, self._present, self.host))
        for outbox in self._present.values():
            outbox.send_text(roster)

    # Timers

    def _after(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        self._cancel(name)
        self._timers[name] = self._loop.call_later(seconds, action)

    def _cancel(self, name: str) -> None:
        if name in self._timers:
            self._timers.pop(name).cancel()

    def _expire(self) -> None:
        for outbox in self._present.values():
            outbox.dismiss("the room was closed because nobody was playing")
        self._present.clear()
        self._close()

    def _close(self) -> None:
        for name in list(self._timers):
            self._cancel(name)
        self._on_close()
