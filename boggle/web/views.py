"""What a page is told of its room. static/lib/types.js has the same shapes.

Only `_reveal` gives words that the player has not entered, and only when the round is over.
"""

from __future__ import annotations

from collections.abc import Container, Iterable

from attrs import asdict

from boggle.game.match import Match
from boggle.game.round import Hint, Round, Ruling, points_of
from boggle.rules import Verdict
from boggle.web.dealing import Deal
from boggle.web.drawing import board_view, word_view
from boggle.web.messages import Json
from boggle.web.room import Member, Room


def seat(room: Room, member: Member) -> Json:
    return {"type": "seat", "seat": {"code": room.code, **asdict(member)}}


def roster(room: Room, present: Container[Member], host: Member | None) -> Json:
    rounds = room.match.rounds if room.match else {}
    totals = room.match.totals if room.match else {}
    players = [
        {
            "name": member.name,
            "place": place,
            "isHere": member in present,
            "words": len(rounds[member.name].found) if member.name in rounds else 0,
            "total": totals.get(member.name, 0),
        }
        for place, member in enumerate(each for each in room.members if each.plays)
    ]
    return {"type": "roster", "host": host.name if host else None, "players": players}


def own_words(room: Room, member: Member) -> Json:
    """What goes before `shared_round`, for one member alone."""
    played = room.match.rounds.get(member.name) if room.match else None
    if played is None:
        return {"type": "words", "found": [], "points": 0}
    return {"type": "words", "found": _words(played, played.found), "points": played.points}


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
        "reveal": _reveal(deal, match) if match.is_over else None,
    }
    return {"type": "round", "round": view}


def ruling(ruled: Ruling, played: Round) -> Json:
    return {
        "type": "ruling",
        **word_view(ruled.word, ruled.points, ruled.path, played.board),
        "verdict": ruled.verdict.value,
        "isAccepted": ruled.verdict is Verdict.ACCEPTED,
        "total": played.points,
    }


def hint(given: Hint) -> Json:
    return {"type": "hint", "counts": given.counts, "starts": given.starts}


def _reveal(deal: Deal, match: Match) -> Json:
    dealt = deal.dealt
    outcome = match.outcomes[-1]
    totals = match.totals
    standings = [
        {
            "name": standing.player,
            "place": list(match.rounds).index(standing.player),
            "points": standing.points,
            "total": totals[standing.player],
            "scored": _words(dealt, standing.scored),
            "shared": _words(dealt, standing.shared),
        }
        for standing in outcome.standings
    ]
    return {
        "seed": deal.seed,
        "allWords": len(dealt.answers),
        "allPoints": points_of(dealt, dealt.answers),
        "standings": standings,
        "winners": outcome.winners,
        "everyday": _words(dealt, (word for word in outcome.missed if word in deal.everyday)),
        "rare": _words(dealt, (word for word in outcome.missed if word not in deal.everyday)),
    }


def _words(played: Round, words: Iterable[str]) -> list[Json]:
    rulings = (played.answers[word] for word in words)
    return [word_view(each.word, each.points, each.path, played.board) for each in rulings]
