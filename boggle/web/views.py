"""What a page is told of its room. static/lib/types.js has the same shapes.

Only `_reveal` gives words that the player has not entered, and only when the round is over.
"""

from __future__ import annotations

from collections.abc import Container

from attrs import asdict

from boggle.game.match import Match
from boggle.game.round import Hint, Ruling, best_first, points_of
from boggle.rules import Verdict
from boggle.web.dealing import Deal
from boggle.web.drawing import board_view, word_view
from boggle.web.messages import Json
from boggle.web.room import Room
from boggle.web.seating import Seat


def seat(room: Room, seat: Seat) -> Json:
    view = {"code": room.code, "token": seat.token, "plays": seat.plays, **_person(seat)}
    return {"type": "seat", "seat": view}


def roster(room: Room, present: Container[Seat], host: Seat | None) -> Json:
    match = room.match
    totals = match.totals if match else {}
    players = [
        {
            **_person(seat),
            "isHere": seat in present,
            "words": len(match.rounds[seat.player].found) if match else 0,
            "total": totals.get(seat.player, 0),
        }
        for seat in room.seating.players
    ]
    return {
        "type": "roster",
        "host": host and _person(host),
        "players": players,
        "isLocked": room.seating.is_locked,
        "isSafe": room.is_safe,
        "removed": len(room.seating.removed),
    }


def words_of_seat(room: Room, seat: Seat) -> Json:
    """What goes before `shared_round`, for one seat alone."""
    if room.deal is None or room.match is None or not seat.plays:
        return {"type": "words", "found": [], "points": 0}
    played = room.match.rounds[seat.player]
    found = [
        _word(room.deal, played.answers[word], room.typed.get((seat, word), ""))
        for word in played.found
    ]
    return {"type": "words", "found": found, "points": played.points}


def shared_round(room: Room, now: float) -> Json:
    """The round in play, or the last one, as everybody may see it."""
    deal, match = room.deal, room.match
    if deal is None or match is None:
        return {"type": "round", "round": None}
    rules = deal.dealt.rules
    view = {
        "id": deal.id,
        "number": len(match.outcomes) + (0 if match.is_over else 1),
        "terms": {**asdict(deal.settings.choice), "time": deal.settings.seconds},
        "title": deal.title,
        "hints": deal.settings.hints,
        "minLength": rules.min_length,
        "board": board_view(deal.dealt.board, deal.setup.notation.language, rules),
        "secondsLeft": None if room.deadline is None else room.deadline - now,
        "reveal": _reveal(room, deal, match) if match.is_over else None,
    }
    return {"type": "round", "round": view}


def ruling(room: Room, seat: Seat, ruled: Ruling, typed: str) -> Json:
    deal, _ = room.in_play(seat)
    return {
        "type": "ruling",
        **_word(deal, ruled, typed),
        "verdict": ruled.verdict.value,
        "isAccepted": ruled.verdict is Verdict.ACCEPTED,
    }


def too_late(deal: Deal, typed: str) -> Json:
    return {"type": "late", "word": deal.masked(typed)}


def hint(given: Hint) -> Json:
    return {"type": "hint", "counts": given.counts, "starts": given.starts}


def _reveal(room: Room, deal: Deal, match: Match) -> Json:
    dealt = deal.dealt
    outcome = match.outcomes[-1]
    totals = match.totals
    seats = {seat.player: seat for seat in room.seating.players}  # not those who have gone
    standings = [
        {
            **_person(seats[standing.player]),
            "points": standing.points,
            "total": totals[standing.player],
            "isWinner": standing.points > 0 and standing.player in outcome.winners,
            "scored": standing.scored,
            "shared": standing.shared,
        }
        for standing in outcome.standings
        if standing.player in seats
    ]
    answers = [
        {
            **_word(deal, dealt.answers[word]),
            "letters": deal.setup.notation.language.spelled(word),
            "isEveryday": word in deal.everyday,
        }
        for word in best_first(dealt, dealt.answers)
    ]
    return {
        "seed": deal.seed,
        "checksum": deal.checksum,
        "allPoints": points_of(dealt, dealt.answers),
        "standings": standings,
        "answers": answers,
    }


def _person(seat: Seat) -> Json:
    return {"number": seat.number, "name": seat.name}


def _word(deal: Deal, ruled: Ruling, typed: str = "") -> Json:
    """`word` tells words apart, and `spellings` are what a player is shown."""
    word = ruled.word if ruled.word in deal.dealt.answers else deal.masked(ruled.word)
    view = word_view(word, ruled.points, ruled.path, deal.dealt.board)
    return {**view, "spellings": deal.spellings_of(word, typed)}
