"""Finding the slips with which our brute force would give the student's answers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from boggle.course.searches.asking import Answer
from boggle.course.searches.slips import SLIPS, Slip, Slips

_NONE: Slips = frozenset()
_MOST_SLIPS = 10  # four of them may be the diagonals


class Verdict(NamedTuple):
    """Whether the student's search gave one word."""

    answer: Answer
    word: str
    found: bool

    def fits(self, slips: Slips) -> bool:
        return self.answer.puzzle.finds(self.word, slips) == self.found


def explain(verdicts: Sequence[Verdict]) -> tuple[dict[Slip, list[Verdict]], list[Verdict]]:
    """The slips, each with the wrong verdicts that show it; and the verdicts that none explains."""
    slips = _one_by_one(verdicts)
    if _misfits(verdicts, slips):
        slips = _all_at_once(verdicts, slips) or _credible(verdicts, slips)
    wrong = [verdict for verdict in _misfits(verdicts, _NONE) if verdict.fits(slips)]
    shown = {slip: _showing(slip, slips, wrong) for slip in SLIPS if slip in slips}
    return {slip: some for slip, some in shown.items() if some}, _misfits(verdicts, slips)


def _misfits(verdicts: Sequence[Verdict], slips: Slips) -> list[Verdict]:
    return [verdict for verdict in verdicts if not verdict.fits(slips)]


def _showing(slip: Slip, slips: Slips, wrong: Sequence[Verdict]) -> list[Verdict]:
    """The verdicts that would be right but for this slip."""
    return _misfits(wrong, slips - {slip})


def _promising(left: Sequence[Verdict], slips: Slips) -> list[Slip]:
    """The further slips that explain some of the verdicts left, those that explain most first."""
    still = {slip: len(_misfits(left, slips | {slip})) for slip in SLIPS if slip not in slips}
    return sorted((slip for slip in still if still[slip] < len(left)), key=still.__getitem__)


def _one_by_one(verdicts: Sequence[Verdict]) -> Slips:
    """Adopt each slip that explains some wrong verdicts, and contradicts no other."""
    slips = _NONE
    while True:
        fitting = [verdict for verdict in verdicts if verdict.fits(slips)]
        trials = (slips | {slip} for slip in _promising(_misfits(verdicts, slips), slips))
        better = next((more for more in trials if all(v.fits(more) for v in fitting)), None)
        if better is None:
            return slips
        slips = better


def _all_at_once(verdicts: Sequence[Verdict], slips: Slips) -> Slips:
    """Slips that explain every verdict; or none.

    One slip may hide what another would show. So this takes any step that leaves fewer misfits,
    even one that makes new ones.
    """
    left = _misfits(verdicts, slips)
    while left and len(slips) <= _MOST_SLIPS:
        steps = [slips | {slip} for slip in _promising(left, slips)]
        steps += [slips - {slip} for slip in SLIPS if slip in slips]
        better = next((step for step in steps if _misfits_fewer(verdicts, step, len(left))), None)
        if better is None:
            break
        slips, left = better, _misfits(verdicts, better)
    return _NONE if left else slips


def _misfits_fewer(verdicts: Sequence[Verdict], slips: Slips, than: int) -> bool:
    misfits = (verdict for verdict in verdicts if not verdict.fits(slips))
    return len(list(islice(misfits, than))) < than


def _credible(verdicts: Sequence[Verdict], slips: Slips) -> Slips:
    """A search that loses many words in some unknown way fits some slips by chance."""
    missed = [verdict for verdict in _misfits(verdicts, _NONE) if not verdict.found]
    unexplained = _misfits(missed, slips)
    if 6 * len(unexplained) <= len(missed):
        return slips
    return frozenset(
        slip for slip in slips if len(_misfits(missed, frozenset([slip]))) == len(missed)
    )
