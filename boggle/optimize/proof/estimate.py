"""How long a proof will take, and where that time lies, from a random sample of its racks.

A sample draws each letter about as often as the words use it, which favours the racks that take
long. It times the steps on the way to its rack, and divides each time by the chance of taking that
step. So each sample is an unbiased guess at the whole (Knuth's estimator).
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from math import factorial, inf, sqrt
from random import Random
from statistics import fmean, stdev

from attrs import frozen

from boggle.optimize.proof.plain import Letters
from boggle.optimize.proof.provers import Prover
from boggle.optimize.proof.ranges import RackRange, SearchSpace
from boggle.optimize.proof.timing import sample_time

_FLATTENING = 0.75  # a power, which gives rare letters more draws than their frequency would
_TERMS_IN_A_STEP = 8  # what choosing a letter costs apart from its terms


@frozen(slots=False)
class TimeEstimate:
    """The samples, in the order of their racks: each one's number, and its guess in seconds."""

    racks: Sequence[int]
    guesses: Sequence[float]

    @property
    def seconds(self) -> float:
        return fmean(self.guesses)

    @property
    def margin(self) -> float:
        """Two standard errors."""
        samples = len(self.guesses)
        return 2 * stdev(self.guesses) / sqrt(samples) if samples > 1 else inf

    def share(self, parts: Sequence[RackRange]) -> float:
        """The part of the time that lies in some ranges, from 0 to 1."""

        def before(rack: int) -> float:
            return self._sums[bisect_left(self.racks, rack)]

        within = sum(before(part.stop) - before(part.start) for part in parts)
        return min(within / self._sums[-1], 1) if self._sums[-1] else 1

    def cuts(self, parts: int) -> list[int]:
        """Racks that divide the time about evenly."""
        goals = (self._sums[-1] * n / parts for n in range(1, parts))
        return [self.racks[max(bisect_left(self._sums, goal) - 1, 0)] for goal in goals]

    @cached_property
    def _sums(self) -> list[float]:
        return list(accumulate(self.guesses, initial=0.0))


def growing_estimates(
    space: SearchSpace, uses: Sequence[int], prover: Prover, target: int
) -> Iterator[TimeEstimate]:
    """Estimates from ever more samples, without end. `uses` says how common each letter is."""
    rng = Random()
    weights = [use**_FLATTENING for use in uses]
    chances = [0.0, *(weight / sum(weights) for weight in weights)]  # by letter
    up_to = list(accumulate(chances))
    samples: list[tuple[int, float]] = []
    while True:
        for _ in range(1 + len(samples) // 8):
            drawn = rng.choices(range(len(chances)), cum_weights=up_to, k=space.squares)
            rack = tuple(sorted(drawn, reverse=True))
            steps = zip(
                _times(prover, rack, target, rng),
                _probabilities(rack, chances, up_to),
                strict=False,
            )
            samples.append((space.number_of(rack), sum(time / chance for time, chance in steps)))
        samples.sort()
        yield TimeEstimate([rack for rack, _ in samples], [guess for _, guess in samples])


def _times(prover: Prover, rack: Letters, target: int, rng: Random) -> list[float]:
    """The seconds spent on each beginning of the rack that the search reaches, from () on."""
    began = sample_time()
    terms = [count + _TERMS_IN_A_STEP for count in prover.descend(rack, target)]
    per_term = (sample_time() - began) / sum(terms)
    times = [count * per_term for count in terms]
    if len(times) > len(rack):
        times[-1] += prover.time_to_place(rng)
    return times


def _probabilities(
    rack: Letters, chances: Sequence[float], up_to: Sequence[float]
) -> Iterator[float]:
    """The chance that a draw, rarest first, starts as this one does: for each length from 0."""
    yield 1.0
    settled, left = float(factorial(len(rack))), len(rack)
    for letter, copies in groupby(rack):
        # The multinomial's terms for exactly n of this letter, and commoner ones after it.
        own = [chances[letter] ** n / factorial(n) for n in range(left + 1)]
        rest = [up_to[letter - 1] ** n / factorial(n) for n in range(left, -1, -1)]
        exactly = [a * b for a, b in zip(own, rest, strict=True)]
        count = len(list(copies))
        for at_least in range(1, count + 1):
            yield settled * sum(exactly[at_least:])
        settled *= own[count]
        left -= count
