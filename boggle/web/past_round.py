"""The results of a round in a browser's history. The round is dealt and played again."""

from __future__ import annotations

from boggle.errors import BoggleError
from boggle.rules import Verdict
from boggle.web import views
from boggle.web.dealing import OTHER_OPTIONS, Deal
from boggle.web.limits import Limits
from boggle.web.messages import Json, PastRound
from boggle.web.room import Room
from boggle.web.seating import Seat


def results_of(past: PastRound, deal: Deal, limits: Limits) -> Json:
    seat = Seat(0, token="", device="", name="You", plays=True)
    room = Room("", is_solo=True, limits=limits, settings=deal.settings)
    room = room.add(seat).start(deal, 0, afresh=True)
    for word in past.found:
        room, ruling = room.enter(seat, word)
        if ruling.verdict is not Verdict.ACCEPTED:
            raise BoggleError(OTHER_OPTIONS)
    if room.in_play(seat).round_of(seat).points != past.points:
        raise BoggleError(OTHER_OPTIONS)
    room = room.finish()
    found = views.words_of_seat(room, seat)["found"]
    return {**views.shared_round(room, 0)["round"], "found": found, "struck": []}
