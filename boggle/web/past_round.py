"""The results of a round in a browser's history. The round is dealt and played again."""

from __future__ import annotations

from boggle.errors import BoggleError
from boggle.rules import Verdict
from boggle.web import views
from boggle.web.dealing import OTHER_OPTIONS, deal_with, read_settings
from boggle.web.limits import Limits
from boggle.web.menu import Menu
from boggle.web.messages import Json, PastRound
from boggle.web.room import Room
from boggle.web.seating import Seat


def results_of(past: PastRound, menu: Menu, limits: Limits) -> Json:
    deal = deal_with(read_settings(past, menu, limits), menu)
    seat = Seat(0, token="", device="", name="You", plays=True)
    room = Room("", is_solo=True, limits=limits).add(seat).start(deal, 0, afresh=True)
    for word in past.found:
        room, ruling = room.enter(seat, word)
        if ruling.verdict is not Verdict.ACCEPTED:
            raise BoggleError(OTHER_OPTIONS)
    room = room.finish()
    words = views.words_of_seat(room, seat)
    if words["points"] != past.points:
        raise BoggleError(OTHER_OPTIONS)
    shared = views.shared_round(room, 0)["round"]
    return {**shared, "found": words["found"], "points": words["points"]}
