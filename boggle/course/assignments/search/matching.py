"""Finding the known mistakes with which our brute force would give the student's answers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from boggle.course.assignments.search.known_mistakes import KNOWN_MISTAKES, KnownMistake, Mistakes
from boggle.course.assignments.search.runner import SearchResult

_NONE: Mistakes = frozenset()
_MAX_MISTAKES = 10  # four of them may be the diagonals
_CHANCE = 0.01
_MANY_LOST = 0.3  # beyond this share, long words are lost so often that misses prove nothing


class Observation(NamedTuple):
    """Whether the student's search gave one word."""

    answer: SearchResult
    word: str
    found: bool

    def fits(self, mistakes: Mistakes) -> bool:
        return self.answer.reference.finds(self.word, mistakes) == self.found


def explain(
    observations: Sequence[Observation],
) -> tuple[dict[KnownMistake, list[Observation]], list[Observation]]:
    """The mistakes, each with the observations that show it; and those that none explains."""
    mistakes = _one_by_one(observations)
    if _unexplained(observations, mistakes):
        mistakes = _all_at_once(observations, mistakes) or _credible(observations, mistakes)
    wrong = [
        observation
        for observation in _unexplained(observations, _NONE)
        if observation.fits(mistakes)
    ]
    shown = {
        known: _showing(known, mistakes, wrong) for known in KNOWN_MISTAKES if known in mistakes
    }
    return {known: some for known, some in shown.items() if some}, _unexplained(
        observations, mistakes
    )


def _unexplained(observations: Sequence[Observation], mistakes: Mistakes) -> list[Observation]:
    return [observation for observation in observations if not observation.fits(mistakes)]


def _showing(
    known: KnownMistake, mistakes: Mistakes, wrong: Sequence[Observation]
) -> list[Observation]:
    """The observations that would be right but for this mistake."""
    return _unexplained(wrong, mistakes - {known})


def _promising(left: Sequence[Observation], mistakes: Mistakes) -> list[KnownMistake]:
    """Other mistakes that explain some of the observations left, the most useful first."""
    still = {
        known: len(_unexplained(left, mistakes | {known}))
        for known in KNOWN_MISTAKES
        if known not in mistakes
    }
    return sorted((known for known in still if still[known] < len(left)), key=still.__getitem__)


def _one_by_one(observations: Sequence[Observation]) -> Mistakes:
    """Add each mistake that explains some wrong results, and contradicts no other result."""
    mistakes = _NONE
    while True:
        fitting = [observation for observation in observations if observation.fits(mistakes)]
        trials = (
            mistakes | {known}
            for known in _promising(_unexplained(observations, mistakes), mistakes)
        )
        better = next((more for more in trials if all(v.fits(more) for v in fitting)), None)
        if better is None:
            return mistakes
        mistakes = better


def _all_at_once(observations: Sequence[Observation], mistakes: Mistakes) -> Mistakes:
    """Mistakes that explain every observation; or none.

    One mistake may hide what another would show. So this takes any step that leaves fewer
    observations unexplained, even one that contradicts some that were explained.
    """
    left = _unexplained(observations, mistakes)
    while left and len(mistakes) <= _MAX_MISTAKES:
        steps = [mistakes | {known} for known in _promising(left, mistakes)]
        steps += [mistakes - {known} for known in KNOWN_MISTAKES if known in mistakes]
        better = next(
            (step for step in steps if _leaves_fewer(observations, step, len(left))), None
        )
        if better is None:
            break
        mistakes, left = better, _unexplained(observations, better)
    return _NONE if left else mistakes


def _leaves_fewer(observations: Sequence[Observation], mistakes: Mistakes, than: int) -> bool:
    unexplained = (observation for observation in observations if not observation.fits(mistakes))
    return len(list(islice(unexplained, than))) < than


def _credible(observations: Sequence[Observation], mistakes: Mistakes) -> Mistakes:
    """A search that loses words in some unknown way fits some mistakes by chance.

    A mistake is kept if it explains a word too many, or more misses than chance would give it.
    """
    expected = [one for one in observations if one.answer.reference.finds(one.word, mistakes)]
    rate = sum(not one.found for one in expected) / max(1, len(expected))
    fitting = [one for one in observations if one.fits(mistakes)]

    def is_credible(known: KnownMistake) -> bool:
        shown = _showing(known, mistakes, fitting)
        by_chance = rate ** len(shown) if rate < _MANY_LOST else 1
        return any(one.found for one in shown) or by_chance < _CHANCE

    return frozenset(filter(is_credible, mistakes))
