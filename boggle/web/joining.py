"""Opening a room, joining one and coming back to one. Each gives the room, and a seat in it."""

from __future__ import annotations

import secrets

from boggle.errors import BoggleError
from boggle.family.policy import has_rude_word
from boggle.web.live_room import LiveRoom
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import Join, Open, Resume
from boggle.web.seating import REMOVED, Seat, checked_name

_RUDE_NAME = "this room is family-safe; choose another name"


def open_room(message: Open, lobby: Lobby, menu: Menu) -> tuple[LiveRoom, Seat]:
    name = checked_name(message.name, lobby.limits) if message.plays else ""
    if menu.usual.safe and _is_rude(name, menu):
        raise BoggleError(_RUDE_NAME)
    live = lobby.open(message.solo, menu.usual.safe)
    return live, _new_seat(live, message.device, name, message.plays)


def join_room(message: Join, live: LiveRoom, menu: Menu) -> tuple[LiveRoom, Seat]:
    name = checked_name(message.name, live.room.limits)
    if seat := live.room.seating.seat_of(message.device, name):
        return live, seat
    if live.room.is_safe and _is_rude(name, menu):
        raise BoggleError(_RUDE_NAME)
    return live, _new_seat(live, message.device, name, plays=True)


def resume_seat(message: Resume, lobby: Lobby) -> tuple[LiveRoom, Seat]:
    live = lobby.get(message.code)
    if live is None:
        raise BoggleError("the server no longer has that game")

    def has_token(seat: Seat) -> bool:
        return secrets.compare_digest(ascii(seat.token), ascii(message.token))

    seating = live.room.seating
    if seat := next(filter(has_token, seating.seats), None):
        return live, seat
    was_removed = any(map(has_token, seating.removed))
    raise BoggleError(REMOVED if was_removed else "you are no longer in that room")


def make_safe(live: LiveRoom, is_safe: bool, menu: Menu) -> None:
    """Set a room's Family-safe. A guest whose name is rude must then join again under another."""
    is_safe = is_safe or menu.usual.safe
    if is_safe == live.room.is_safe:
        return
    if is_safe:
        rude = [seat for seat in live.room.seating.players if _is_rude(seat.name, menu)]
        if live.host in rude:
            raise BoggleError("your own name is not family-safe; open a room under another")
        for seat in rude:
            live.unseat(seat, _RUDE_NAME)
    live.set_safe(is_safe)


def _new_seat(live: LiveRoom, device: str, name: str, plays: bool) -> Seat:
    seat = Seat(live.room.seating.next_number, secrets.token_urlsafe(16), device, name, plays)
    live.add(seat)
    return seat


def _is_rude(name: str, menu: Menu) -> bool:
    return has_rude_word(name, menu.setup(menu.usual).wordlist)
