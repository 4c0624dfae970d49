"""Opening a room, joining one and coming back to one. Each gives the room, and a seat in it."""

from __future__ import annotations

import secrets

from attrs import evolve

from boggle.errors import BoggleError
from boggle.family.policy import has_rude_word, holds_rude_word
from boggle.web.dealing import first_settings
from boggle.web.live_room import LiveRoom
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import Join, Open, Resume
from boggle.web.names import checked_name
from boggle.web.seating import REMOVED, Seat, new_token


def open_room(message: Open, lobby: Lobby, menu: Menu) -> tuple[LiveRoom, Seat]:
    """A host judges names, so their own is never held."""
    name = checked_name(message.name, lobby.limits) if message.plays else ""
    if menu.usual.safe and has_rude_word(name, menu.setup(menu.usual).wordlist):
        raise BoggleError("this server is family-safe; open the room under another name")
    choice = menu.usual if message.plays else menu.for_a_class(message.locale)
    live = lobby.open(message.solo, first_settings(choice, menu))
    number = int(message.plays)  # so that the first player is number 1 in any room
    seat = Seat(number, new_token(), message.device, name, message.plays)
    live.admit(seat)
    return live, seat


def join_room(message: Join, live: LiveRoom, menu: Menu) -> tuple[LiveRoom, Seat]:
    room = live.room
    name = checked_name(message.name, room.limits)
    room.seating.check_welcome(message.device)
    if former := room.seating.seat_for(message.device, name):
        seat = evolve(former, device=message.device)
    else:
        checks_names = menu.safety is not False or room.settings.choice.safe
        is_held = checks_names and holds_rude_word(name, menu.setup(menu.usual).wordlist)
        seat = Seat(room.seating.next_number, new_token(), message.device, name, True, is_held)
    live.admit(seat)
    return live, seat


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


def state_of_seat(message: Resume, lobby: Lobby) -> str:
    """Whether a page could go back to a seat. Asking disturbs no window that is using it."""
    try:
        live, seat = resume_seat(message, lobby)
    except BoggleError:
        return "gone"
    return "in use" if live.is_present(seat) else "free"
