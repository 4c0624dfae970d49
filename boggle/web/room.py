"""A room's seats, and the match that they play. Pure: the time is passed in."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, field, frozen

from boggle.errors import BoggleError
from boggle.game.match import Match
from boggle.game.round import Entry, Hint, Round, Ruling
from boggle.rules import Verdict
from boggle.web.dealing import Deal, RoundSettings
from boggle.web.drawing import as_path
from boggle.web.limits import Limits
from boggle.web.seating import Seat, Seating


@frozen
class Game:
    """One round of a match."""

    deal: Deal
    match: Match
    match_id: str  # that of its first deal
    deadline: float | None  # of a timed round in play
    typed: Mapping[tuple[Seat, str], str] = field(factory=dict)  # how accepted words were typed

    def round_of(self, seat: Seat) -> Round:
        return self.match.rounds.get(seat.player, self.deal.dealt)

    def entry(self, word: str, path: list[int] | None) -> Entry:
        """An entry is a typed word; or the numbers of some squares, and then `word` is not read."""
        if path is None:
            return self.deal.setup.notation.spelled(word)
        return as_path(path, self.deal.dealt.board)


@frozen
class Room:
    """Invariant: the match of `playing` has a round for each seat that plays, and for no other."""

    code: str
    is_solo: bool
    limits: Limits
    settings: RoundSettings  # for the next round
    seating: Seating = field(factory=Seating)
    playing: Game | None = None
    finished: Game | None = None  # the latest, whose match has the scores

    @property
    def game(self) -> Game | None:
        """The one that the pages show."""
        return self.playing or self.finished

    def is_playing_round(self, round_id: str) -> bool:
        return self.playing is not None and self.playing.deal.id == round_id

    def add(self, seat: Seat) -> Room:
        """One more seat. A latecomer plays what is left of the round."""
        return self.seated(self.seating.add(seat, self.limits))

    def leave(self, seat: Seat) -> Room:
        """The seat's finished rounds stay in the scores."""
        gone = [each for each in self.seating.seats if each == seat]  # as it is now named
        seating = self.seating.without(seat)
        return self.seated(evolve(seating, left=(*seating.left, *gone)))

    def seated(self, seating: Seating) -> Room:
        """A round in play loses the words of those who go, and goes with its last player."""
        outcomes = self.finished.match.outcomes if self.finished else ()
        scored = {standing.player for outcome in outcomes for standing in outcome.standings}
        seating = evolve(seating, left=tuple(s for s in seating.left if s.player in scored))
        game = self.playing if seating.players else None
        if game:
            rounds = {seat.player: game.round_of(seat) for seat in seating.players}
            game = evolve(game, match=evolve(game.match, rounds=rounds))
        return evolve(self, seating=seating, playing=game)

    def start(self, deal: Deal, now: float, afresh: bool) -> Room:
        """The next round, once the last is over. `afresh` puts the totals back to nothing."""
        players = [seat.player for seat in self.seating.players]
        if not players:
            raise BoggleError("nobody has joined yet")
        last = None if afresh or self.is_solo else self.finished
        outcomes = last.match.outcomes if last else ()
        if len(outcomes) >= self.limits.rounds:
            raise BoggleError(f"a match is at most {self.limits.rounds} rounds; reset the scores")
        if last and last.deal.settings.choice.scoring != deal.settings.choice.scoring:
            raise BoggleError("the points of two scorings cannot be added up; reset the scores")
        match = Match(deal.dealt, dict.fromkeys(players, deal.dealt), outcomes)
        deadline = now + deal.settings.seconds if deal.settings.seconds else None
        game = Game(deal, match, last.match_id if last else deal.id, deadline)
        return evolve(self, settings=deal.settings, playing=game)

    def enter(self, seat: Seat, word: str, path: list[int] | None = None) -> tuple[Room, Ruling]:
        game = self.in_play(seat)
        match, ruling = game.match.enter(seat.player, game.entry(word, path))
        typed = game.typed
        if ruling.verdict is Verdict.ACCEPTED and path is None:
            typed = {**typed, (seat, ruling.word): word}
        return evolve(self, playing=evolve(game, match=match, typed=typed)), ruling

    def hint(self, seat: Seat) -> tuple[Room, Hint]:
        game = self.in_play(seat)
        if not game.deal.settings.hints:
            raise BoggleError("this round has no hints")
        match, hint = game.match.hint(seat.player, game.deal.everyday)
        return evolve(self, playing=evolve(game, match=match)), hint

    def finish(self) -> Room:
        if self.playing is None:
            return self
        finished = evolve(self.playing, match=self.playing.match.finish(), deadline=None)
        return evolve(self, playing=None, finished=finished).seated(self.seating)

    def in_play(self, seat: Seat) -> Game:
        """The round that a seat is playing, or the reason why there is none."""
        if self.playing is None:
            raise BoggleError("the round is over" if self.finished else "the round has not started")
        if not seat.plays:
            raise BoggleError("this screen only shows the board")
        return self.playing
