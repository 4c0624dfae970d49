"""What a page is told of its room. static/lib/types.js has the same shapes.

Only `_reveal` gives words that the player has not entered. It does so when the round is over, and
only for the words that the deal offers. Only `seat` gives a name that is held, to its owner.
"""

from __future__ import annotations

from collections.abc import Container

from attrs import asdict

from boggle.game.round import Hint, Ruling, best_first, points_of
from boggle.rules import Verdict
from boggle.scoring import bonuses_of
from boggle.web.dealing import Deal, RoundSettings
from boggle.web.drawing import board_view, word_view
from boggle.web.messages import Json
from boggle.web.room import Game, Room
from boggle.web.seating import Seat


def seat(room: Room, seat: Seat) -> Json:
    view = {"code": room.code, "token": seat.token, "plays": seat.plays, **_person(seat)}
    return {"type": "seat", "seat": {**view, "name": seat.name}}


def roster(room: Room, present: Container[Seat], host: Seat | None) -> Json:
    game, seating = room.game, room.seating
    totals = game.match.totals if game else {}
    players = [
        {
            **_person(seat),
            "isHere": seat in present,
            "isVacant": seat.device is None,
            "words": len(game.round_of(seat).found) if game else 0,
            "total": totals.get(seat.player, 0),
        }
        for seat in seating.players
    ]
    return {
        "type": "roster",
        "host": host and _person(host),
        "players": players,
        "held": [_person(seat) for seat in seating.scorers if seat.is_held],
        "isLocked": seating.is_locked,
        "terms": _terms(room.settings),
        "hints": room.settings.hints,
        "removed": len(seating.removed),
    }


def scores(room: Room) -> Json:
    """Each player's points in each finished round of the match; None where they were not in it."""
    game = room.finished
    if game is None or room.is_solo:
        return {"type": "scores", "table": None}
    rounds = [{s.player: s.points for s in outcome.standings} for outcome in game.match.outcomes]
    rows = [
        {**_person(seat), "points": [points.get(seat.player) for points in rounds]}
        for seat in room.seating.scorers
        if any(seat.player in points for points in rounds)
    ]
    table = {"id": game.match_id, "code": room.code, "title": game.deal.title, "rows": rows}
    return {"type": "scores", "table": table}


def words_of_seat(room: Room, seat: Seat) -> Json:
    """What goes before `shared_round`, for one seat alone. Words are struck only at the end."""
    game = room.game
    if game is None:
        return {"type": "words", "found": [], "struck": []}
    played = game.round_of(seat)
    answers = played.answers
    found = [_word(game.deal, answers[w], game.typed.get((seat, w), "")) for w in played.found]
    standings = game.match.outcomes[-1].standings if game.match.is_over else ()
    struck = next((each.shared for each in standings if each.player == seat.player), ())
    return {"type": "words", "found": found, "struck": struck}


def shared_round(room: Room, now: float) -> Json:
    """The round in play, or the last one, as everybody may see it."""
    game = room.game
    if game is None:
        return {"type": "round", "round": None}
    deal, match = game.deal, game.match
    rules = deal.dealt.rules
    view = {
        "id": deal.id,
        "number": len(match.outcomes) + (0 if match.is_over else 1),
        "terms": _terms(deal.settings),
        "title": deal.title,
        "hints": deal.settings.hints,
        "minLength": rules.min_length,
        "board": board_view(deal.dealt.board, deal.setup.notation.language, rules),
        "origin": _origin(deal) if room.is_solo else None,
        "secondsLeft": None if game.deadline is None else round(game.deadline - now, 3),
        "reveal": _reveal(room, game) if match.is_over else None,
    }
    return {"type": "round", "round": view}


def ruling(deal: Deal, ruled: Ruling, typed: str) -> Json:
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


def _terms(settings: RoundSettings) -> Json:
    return {**asdict(settings.choice), "time": settings.seconds}


def _origin(deal: Deal) -> Json:
    """What a history needs. It comes at the start, since the server may not last to the end."""
    board = deal.dealt.board
    return {
        "seed": deal.seed,
        "checksum": deal.checksum,
        "rows": board.rows,
        "bonuses": bonuses_of(board),
        "allWords": len(deal.dealt.answers),
    }


def _reveal(room: Room, game: Game) -> Json:
    deal, dealt = game.deal, game.deal.dealt
    offered = dealt.answers
    outcome = game.match.outcomes[-1]
    seats = {seat.player: seat for seat in room.seating.scorers}  # not those who were removed
    standings = [
        {
            **_person(seats[standing.player]),
            "points": standing.points,
            "isWinner": standing.points > 0 and standing.player in outcome.winners,
            "scored": [word for word in standing.scored if word in offered],
            "shared": [word for word in standing.shared if word in offered],
            "unshown": sum(word not in offered for word in (*standing.scored, *standing.shared)),
        }
        for standing in outcome.standings
        if standing.player in seats
    ]
    answers = [
        {**_word(deal, offered[word]), "isEveryday": word in deal.everyday}
        for word in best_first(dealt, offered)
    ]
    return {"allPoints": points_of(dealt, offered), "standings": standings, "answers": answers}


def _person(seat: Seat) -> Json:
    return {"number": seat.number, "name": seat.public_name, "isHeld": seat.is_held}


def _word(deal: Deal, ruled: Ruling, typed: str = "") -> Json:
    """`word` tells words apart, and `spellings` are what a player is shown."""
    is_offered = ruled.word in deal.dealt.answers
    word = ruled.word if is_offered else deal.masked(ruled.word)
    return {
        **word_view(word, ruled.points, ruled.path, deal.dealt.board),
        "spellings": deal.spellings_of(word, typed),
        "letters": deal.setup.notation.language.spelled(word),
        "isOffered": is_offered,
    }
