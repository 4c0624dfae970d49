"""A room's seats, and the match that they play. Pure: the time is passed in."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, field, frozen

from boggle.errors import BoggleError
from boggle.game.match import Match
from boggle.game.round import Hint, Ruling
from boggle.rules import Verdict
from boggle.web.dealing import Deal
from boggle.web.drawing import as_path
from boggle.web.limits import Limits
from boggle.web.seating import Seat, Seating


@frozen
class Room:
    """Invariants: `deal` and `match` are set together. `match.rounds` has just those who play."""

    code: str
    is_solo: bool
    limits: Limits
    seating: Seating = field(factory=Seating)
    is_safe: bool = False  # whether rude names are refused
    deal: Deal | None = None
    match: Match | None = None
    deadline: float | None = None  # of a timed round in play
    typed: Mapping[tuple[Seat, str], str] = field(factory=dict)  # of words with several spellings

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.is_over

    def is_playing_round(self, round_id: str) -> bool:
        return self.is_playing and self.deal is not None and self.deal.id == round_id

    def add(self, seat: Seat) -> Room:
        """One more seat. A latecomer plays what is left of the round."""
        match = self.match.join(seat.player) if self.match and seat.plays else self.match
        return evolve(self, seating=self.seating.add(seat, self.limits), match=match)

    def without(self, seat: Seat) -> Room:
        """The seat's words and points go with it. The match goes with the last player."""
        seating = self.seating.without(seat)
        if self.match is None or not seating.players:
            return evolve(self, seating=seating, deal=None, match=None, deadline=None)
        rounds = {other.player: self.match.rounds[other.player] for other in seating.players}
        return evolve(self, seating=seating, match=evolve(self.match, rounds=rounds))

    def start(self, deal: Deal, now: float, afresh: bool) -> Room:
        """The next round, once the last is over. `afresh` puts the totals back to nothing."""
        players = [seat.player for seat in self.seating.players]
        if not players:
            raise BoggleError("nobody has joined yet")
        outcomes = self.match.outcomes if self.match and not (afresh or self.is_solo) else ()
        if len(outcomes) >= self.limits.rounds:
            raise BoggleError(f"a match is at most {self.limits.rounds} rounds; reset the scores")
        match = Match(deal.dealt, dict.fromkeys(players, deal.dealt), outcomes)
        deadline = now + deal.settings.seconds if deal.settings.seconds else None
        return evolve(self, deal=deal, match=match, deadline=deadline, typed={})

    def enter(self, seat: Seat, word: str, path: list[int] | None = None) -> tuple[Room, Ruling]:
        """An entry is a typed word; or the numbers of some squares, and then `word` is not read."""
        deal, match = self.in_play(seat)
        if path is not None:
            match, ruling = match.enter(seat.player, as_path(path, deal.dealt.board))
            return evolve(self, match=match), ruling
        match, ruling = match.enter(seat.player, deal.setup.notation.spelled(word))
        typed = self.typed
        if ruling.verdict is Verdict.ACCEPTED and ruling.word in deal.spellings:
            typed = {**typed, (seat, ruling.word): word}
        return evolve(self, match=match, typed=typed), ruling

    def hint(self, seat: Seat) -> tuple[Room, Hint]:
        deal, match = self.in_play(seat)
        if not deal.settings.hints:
            raise BoggleError("this round has no hints")
        match, hint = match.hint(seat.player, deal.everyday)
        return evolve(self, match=match), hint

    def finish(self) -> Room:
        return evolve(self, match=self.match and self.match.finish(), deadline=None)

    def in_play(self, seat: Seat) -> tuple[Deal, Match]:
        """The round that a seat is playing, or the reason why there is none."""
        if self.deal is None or self.match is None:
            raise BoggleError("the round has not started")
        if self.match.is_over:
            raise BoggleError("the round is over")
        if not seat.plays:
            raise BoggleError("this screen only shows the board")
        return self.deal, self.match
