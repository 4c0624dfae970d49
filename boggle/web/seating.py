"""Who is in a room, and who may join it. A seating is a value."""

from __future__ import annotations

import secrets

from attrs import evolve, field, frozen

from boggle.errors import BoggleError
from boggle.messages.phrases import quoted
from boggle.web.limits import Limits

REMOVED = "the host removed you from this room"

_MOST_REMOVED = 200  # that a room remembers


def new_token() -> str:
    return secrets.token_urlsafe(16)


@frozen
class Seat:
    """A seat is its number. Words, points and a colour stay with it when all else changes."""

    number: int  # in order of arrival; a room never gives one out twice
    token: str = field(eq=False)  # the secret with which a page comes back
    device: str | None = field(eq=False)  # a browser's secret; None if any browser may claim it
    name: str = field(eq=False)  # a projector has none
    plays: bool = field(eq=False)  # or only shows the board, as a projector does
    is_held: bool = field(default=False, eq=False)  # until the host has judged the name

    @property
    def player(self) -> str:
        """What a `Match` knows this seat by."""
        return str(self.number)

    @property
    def public_name(self) -> str:
        return f"Seat {self.number}" if self.is_held else self.name

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


@frozen
class Seating:
    seats: tuple[Seat, ...] = ()  # in order of arrival
    left: tuple[Seat, ...] = ()  # those who have gone, and whose scores are kept
    removed: tuple[Seat, ...] = ()
    is_locked: bool = False
    next_number: int = 0

    @property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.plays)

    @property
    def scorers(self) -> tuple[Seat, ...]:
        """Everyone who may have a row in the scores."""
        return *self.players, *self.left

    @property
    def projector(self) -> Seat | None:
        return next((seat for seat in self.seats if not seat.plays), None)

    def scorer(self, number: int | None) -> Seat | None:
        return next((seat for seat in self.scorers if seat.number == number), None)

    def seat_for(self, device: str, name: str) -> Seat | None:
        """The seat of this name that a browser has or had, or that the host has given up for it."""
        open_to_it = (seat for seat in self.scorers if seat.device in (device, None))
        return next((seat for seat in open_to_it if seat.is_called(name)), None)

    def add(self, seat: Seat, limits: Limits) -> Seating:
        """A newcomer, or one who left. A lock keeps out only those who never had a seat."""
        if self.is_locked and seat not in self.left:
            raise BoggleError("this room is locked; ask its host to unlock it")
        if len(self.players) >= limits.players:
            raise BoggleError(f"this room is full: the limit is {limits.players} players")
        self.check_free(seat, ", or ask the host to give you that seat")
        next_number = max(self.next_number, seat.number + 1)
        return evolve(self.without(seat), seats=(*self.seats, seat), next_number=next_number)

    def check_welcome(self, device: str) -> None:
        if any(other.device == device for other in self.removed):
            raise BoggleError(REMOVED)

    def check_free(self, seat: Seat, advice: str = "") -> None:
        """No two rows of the scores have one name."""
        if any(other != seat and other.is_called(seat.name) for other in self.scorers):
            raise BoggleError(f"{quoted(seat.name)} is taken; choose another name{advice}")

    def changed(self, seat: Seat) -> Seating:
        """With this in place of the seat of the same number."""

        def among(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(seat if other == seat else other for other in seats)

        return evolve(self, seats=among(self.seats), left=among(self.left))

    def without(self, seat: Seat) -> Seating:
        def among(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(other for other in seats if other != seat)

        return evolve(self, seats=among(self.seats), left=among(self.left))

    def keeping_out(self, seat: Seat) -> Seating:
        """That seat's device cannot join again, under any name."""
        return evolve(self.without(seat), removed=(*self.removed, seat)[-_MOST_REMOVED:])
