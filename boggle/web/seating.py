"""Who is in a room, and who may join it. Pure."""

from __future__ import annotations

import unicodedata

from attrs import evolve, frozen

from boggle.errors import BoggleError
from boggle.messages.phrases import quoted
from boggle.web.limits import Limits

REMOVED = "the host removed you from this room"

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them
_MOST_REMOVED = 200  # that a room remembers


@frozen
class Seat:
    """Words, points and a colour belong to a seat's number, never to its name."""

    number: int  # in order of arrival; a room never gives one out twice
    token: str  # the secret with which a page comes back
    device: str  # a secret that the browser made, the same in all its tabs
    name: str  # a projector has none
    plays: bool  # or only shows the board, as a projector does

    @property
    def player(self) -> str:
        """What a `Match` knows this seat by."""
        return str(self.number)


@frozen
class Seating:
    seats: tuple[Seat, ...] = ()  # in order of arrival
    removed: tuple[Seat, ...] = ()
    is_locked: bool = False
    next_number: int = 0

    @property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.plays)

    @property
    def projector(self) -> Seat | None:
        return next((seat for seat in self.seats if not seat.plays), None)

    def seat_of(self, device: str, name: str) -> Seat | None:
        """The seat of one who joins twice, as after a reply that was lost."""
        same = (seat for seat in self.players if seat.device == device)
        return next((seat for seat in same if seat.name.casefold() == name.casefold()), None)

    def add(self, seat: Seat, limits: Limits) -> Seating:
        if any(other.device == seat.device for other in self.removed):
            raise BoggleError(REMOVED)
        if self.is_locked:
            raise BoggleError("this room is locked; ask its host to unlock it")
        if len(self.players) >= limits.players:
            raise BoggleError(f"this room is full: the limit is {limits.players} players")
        if any(other.name.casefold() == seat.name.casefold() for other in self.seats):
            raise BoggleError(f"{quoted(seat.name)} is taken; choose another name")
        return evolve(self, seats=(*self.seats, seat), next_number=seat.number + 1)

    def without(self, seat: Seat) -> Seating:
        return evolve(self, seats=tuple(other for other in self.seats if other != seat))

    def keeping_out(self, seat: Seat) -> Seating:
        """That seat's device cannot join again, under any name."""
        return evolve(self, removed=(*self.removed, seat)[-_MOST_REMOVED:])


def checked_name(typed: str, limits: Limits) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = "".join(char for char in name if char not in _JOINERS)
    if not visible.strip():
        raise BoggleError("give a name")
    if len(name) > limits.name_letters:
        raise BoggleError(f"a name is at most {limits.name_letters} characters")
    if not visible.isprintable():
        raise BoggleError("a name cannot have invisible or control characters")
    return name
