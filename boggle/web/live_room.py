"""A room in use: its connections and its timers.

Nothing here waits. A change and the messages that tell of it are one step of the event loop, so
there are no locks, and every page hears of changes in the order in which they happened.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable

from attrs import evolve

from boggle.errors import BoggleError
from boggle.rules import Verdict
from boggle.web import views
from boggle.web.dealing import Deal, RoundSettings
from boggle.web.messages import Enter, Json, write
from boggle.web.outbox import Outbox
from boggle.web.room import Game, Room
from boggle.web.seating import REMOVED, Seat, Seating, new_token

_COUNTS_DELAY = 1.0  # word counts go out in batches: every word would otherwise go to every player
_KEPT_RULINGS = 50  # for each seat; a page has fewer entries unanswered (static/lib/entries.js)


class LiveRoom:
    def __init__(self, room: Room, on_close: Callable[[], object]) -> None:
        self.room = room
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._present: dict[Seat, Outbox] = {}
        self._rulings: dict[Seat, dict[str, Json]] = {}  # by the entry's key, the oldest first
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self.last_used = self._loop.time()
        self.touch()

    @property
    def host(self) -> Seat | None:
        """The projector, even while it is away. With none, the earliest player who is here.

        A host judges names, so a player whose own name is held comes last.
        """
        seating = self.room.seating
        here = (seat for seat in seating.seats if seat in self._present)
        return seating.projector or min(here, key=lambda seat: seat.is_held, default=None)

    @property
    def is_abandoned(self) -> bool:
        return self.room.is_solo and not self._present

    def is_present(self, seat: Seat) -> bool:
        return seat in self._present

    def check_host(self, seat: Seat) -> None:
        if seat != self.host:
            raise BoggleError("only the host can do that")

    def touch(self) -> None:
        """Put off the room's expiry, and end a round whose timer is late."""
        self.last_used = self._loop.time()
        self._after("idle", self.room.limits.idle_seconds, self._expire)
        game = self.room.playing
        if game and game.deadline is not None and self.last_used >= game.deadline:
            self.finish()

    # Coming and going

    def admit(self, seat: Seat) -> None:
        """A new seat, or one that is being taken again."""
        seating = self.room.seating
        is_seated = seat in seating.seats
        self.room = self.room.seated(seating.changed(seat)) if is_seated else self.room.add(seat)

    def connect(self, seat: Seat, outbox: Outbox) -> None:
        self.touch()
        if seat in self._present:
            self._present[seat].dismiss("this game is now open in another window", keeps_seat=True)
        self._present[seat] = outbox
        outbox.send(views.seat(self.room, seat))
        self._send_round([seat])

    def disconnect(self, seat: Seat, outbox: Outbox) -> None:
        """The seat stays in the room, with its words."""
        if self._present.get(seat) is outbox:
            del self._present[seat]
            self._send_roster()

    def leave(self, seat: Seat) -> None:
        self._dismiss(seat, "")  # they know why
        if seat.plays and len(self.room.seating.seats) > 1:
            self._change(self.room.leave(seat))
        else:
            self.close("the host closed the room")

    def close(self, reason: str) -> None:
        for outbox in self._present.values():
            outbox.dismiss(reason)
        self._present.clear()
        for name in list(self._timers):
            self._cancel(name)
        self._on_close()

    def _dismiss(self, seat: Seat, reason: str) -> None:
        self._rulings.pop(seat, None)
        if seat in self._present:
            self._present.pop(seat).dismiss(reason)

    # The host's decisions

    def remove(self, seat: Seat) -> None:
        self._dismiss(seat, REMOVED)
        self._change(self.room.seated(self.room.seating.keeping_out(seat)))

    def rename(self, seat: Seat, name: str) -> None:
        named = evolve(seat, name=name, is_held=False)
        self.room.seating.check_free(named)
        if seat in self._present:
            self._present[seat].send(views.seat(self.room, named))
        self._change(self.room.seated(self.room.seating.changed(named)))

    def vacate(self, seat: Seat) -> None:
        """The next browser to join under the seat's name gets it, with its words and points."""
        self._dismiss(seat, "the host gave your seat to another phone")
        self._set_seating(self.room.seating.changed(evolve(seat, device=None, token=new_token())))

    def readmit(self) -> None:
        self._set_seating(evolve(self.room.seating, removed=()))

    def set_locked(self, is_locked: bool) -> None:
        self._set_seating(evolve(self.room.seating, is_locked=is_locked))

    def choose(self, settings: RoundSettings) -> None:
        self.room = evolve(self.room, settings=settings)
        self._send_roster()

    def _set_seating(self, seating: Seating) -> None:
        self.room = self.room.seated(seating)
        self._send_roster()

    def _change(self, room: Room) -> None:
        """For a change that the results and the scores may show too."""
        self.room = room
        self._send_round(self._present)

    # Playing

    def start(self, deal: Deal, afresh: bool) -> None:
        self._change(self.room.start(deal, self._loop.time(), afresh))
        self._cancel("round")  # of one that went with its last player
        if deal.settings.seconds:
            self._after("round", deal.settings.seconds, self.finish)

    def enter(self, seat: Seat, entry: Enter) -> Json:
        """An entry that comes again gets its first ruling, even after its round has ended."""
        rulings = self._rulings.setdefault(seat, {})
        if entry.key not in rulings:
            rulings[entry.key] = self._rule_on(seat, entry)
            if len(rulings) > _KEPT_RULINGS:
                del rulings[next(iter(rulings))]
        return rulings[entry.key]

    def hint(self, seat: Seat) -> Json:
        self.room, hint = self.room.hint(seat)
        return views.hint(hint)

    def finish(self) -> None:
        self._cancel("round")
        if self.room.playing:
            self._change(self.room.finish())

    def _rule_on(self, seat: Seat, entry: Enter) -> Json:
        typed = entry.word if entry.path is None else ""
        if self.room.game and not self.room.is_playing_round(entry.round):
            return self._rule_late(seat, entry, self.room.finished or self.room.game)
        self.room, ruling = self.room.enter(seat, entry.word, entry.path)
        if "counts" not in self._timers:
            self._after("counts", _COUNTS_DELAY, self._send_roster)
        return views.ruling(self.room.in_play(seat).deal, ruling, typed)

    def _rule_late(self, seat: Seat, entry: Enter, game: Game) -> Json:
        """A word that had counted already lost nothing by coming late."""
        _, ruling = game.round_of(seat).enter(game.entry(entry.word, entry.path))
        if game.deal.id == entry.round and ruling.verdict is Verdict.ALREADY_FOUND:
            return views.ruling(game.deal, ruling, game.typed.get((seat, ruling.word), ""))
        return views.too_late(game.deal, entry.word)

    # Telling the pages

    def _send_round(self, seats: Iterable[Seat]) -> None:
        self._send_roster()  # first, so that a page knows who is host when it draws the round
        shared = write(views.shared_round(self.room, self._loop.time()))
        scores = write(views.scores(self.room))
        for seat in seats:
            self._present[seat].send_text(scores)
            self._present[seat].send(views.words_of_seat(self.room, seat))
            self._present[seat].send_text(shared)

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
        self.close("the room was closed because nobody was playing")
