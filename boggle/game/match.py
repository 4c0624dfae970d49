"""Some players, board after board, with their points added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Mapping

from attrs import evolve, field, frozen

from boggle.errors import BoggleError
from boggle.game.refereeing import Outcome, referee
from boggle.game.round import Entry, Hint, Round, Ruling


@frozen
class Match:
    """Invariants: each round began as `dealt`; if `is_over`, the last outcome is theirs."""

    dealt: Round
    rounds: Mapping[str, Round] = field(factory=dict, hash=False)  # by player
    outcomes: tuple[Outcome, ...] = ()
    is_over: bool = False

    def join(self, player: str) -> Match:
        """One more player, who starts with no words. One who is here already keeps theirs."""
        return self if player in self.rounds else self._with(player, self.dealt)

    def enter(self, player: str, entry: Entry) -> tuple[Match, Ruling]:
        played, ruling = self._in_play(player).enter(entry)
        return self._with(player, played), ruling

    def hint(self, player: str, everyday: Container[str] = ()) -> tuple[Match, Hint]:
        played, hint = self._in_play(player).hint(everyday)
        return self._with(player, played), hint

    def finish(self) -> Match:
        """The match with its round ended and refereed."""
        if self.is_over:
            return self
        return evolve(self, outcomes=(*self.outcomes, referee(self.rounds)), is_over=True)

    def next_round(self, dealt: Round) -> Match:
        """The same players on another board."""
        return Match(dealt, dict.fromkeys(self.rounds, dealt), self.finish().outcomes)

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points over the finished rounds, the leader first."""
        totals = Counter(dict.fromkeys(self.rounds, 0))
        for outcome in self.outcomes:
            totals.update({standing.player: standing.points for standing in outcome.standings})
        return dict(totals.most_common())

    def _in_play(self, player: str) -> Round:
        if self.is_over:
            raise BoggleError("the round is over")
        return self.rounds[player]

    def _with(self, player: str, played: Round) -> Match:
        return evolve(self, rounds={**self.rounds, player: played})
