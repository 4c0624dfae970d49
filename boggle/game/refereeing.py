"""The end of a round that several have played: a word that two of them found counts for neither."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from attrs import frozen

from boggle.errors import BoggleError
from boggle.game.round import Round, began_alike, best_first, points_of


@frozen
class Standing:
    """One player's words: those that score, longest first, and those that are struck."""

    player: str
    points: int
    scored: tuple[str, ...]
    shared: tuple[str, ...]


@frozen
class Outcome:
    """`standings` go by falling points. `missed` has the words nobody found, longest first."""

    standings: tuple[Standing, ...]
    missed: tuple[str, ...]

    @property
    def winners(self) -> tuple[str, ...]:
        """The players with the most points: several, in a tie."""
        most = self.standings[0].points
        return tuple(standing.player for standing in self.standings if standing.points == most)


def referee(rounds: Mapping[str, Round], /) -> Outcome:
    """The outcome of one board, given each player's round by name. Ties keep the given order."""
    if not isinstance(rounds, Mapping):
        raise BoggleError('the referee takes rounds by player, as in {"red": round}')
    if not rounds:
        raise BoggleError("the referee needs the round of at least one player")
    first, *others = rounds.values()
    if not all(began_alike(first, other) for other in others):
        raise BoggleError("the rounds differ in their board, word list or rules")
    finders = Counter(word for played in rounds.values() for word in played.found)

    def standing(player: str, played: Round) -> Standing:
        scored = best_first(played, (word for word in played.found if finders[word] == 1))
        shared = sorted(word for word in played.found if finders[word] > 1)
        return Standing(player, points_of(played, scored), tuple(scored), tuple(shared))

    standings = [standing(player, played) for player, played in rounds.items()]
    standings.sort(key=lambda standing: -standing.points)
    missed = best_first(first, (word for word in first.answers if word not in finders))
    return Outcome(tuple(standings), tuple(missed))
