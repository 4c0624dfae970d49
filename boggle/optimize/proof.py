"""The proof: every board that reaches a score, for certain.

engine/proof_plain.py has the method. This module shares the work out and keeps account of it. A
span stays on the books until a leg has returned its boards, so lost or repeated legs drop none.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from math import inf

from attrs import frozen

from boggle.engine.proof import MAX_SQUARES
from boggle.errors import BoggleError, note
from boggle.formats.files import StrPath
from boggle.optimize import crowding, spans, workers
from boggle.optimize.alphabet import tile_counts
from boggle.optimize.boards import Found, Goal, Objective, Scored, Witness, check_positive, goal_of
from boggle.optimize.hunt import hunted
from boggle.optimize.ledger import Ledger, ProofFile
from boggle.optimize.spans import Space, Span
from boggle.optimize.survey import Survey, surveys
from boggle.rules import STANDARD, Rules, as_rules
from boggle.wordlist import Wordlist

_HOUR = 3600
_SPANS_FOR_A_WORKER = 8  # kept in reserve, so that none goes idle
_ESTIMATE_SECONDS = 10
_SURVEY_SECONDS = 3  # at most, before a proof
_LONG = 5  # seconds; a shorter proof meets a crowd of boards soon enough by itself


@frozen
class Proof:
    """Once it is `complete`, `best` holds every board that scores `at_least`, best first.

    `done` is about what part of the work is done, from 0 to 1.
    """

    best: tuple[Found, ...]
    at_least: int
    complete: bool
    done: float
    seconds_left: float


@frozen
class Estimate:
    """A proof's processor time on this machine: `seconds`, give or take `margin`.

    The margin is two standard errors of the mean of the `samples`.
    """

    at_least: int
    seconds: float
    margin: float
    samples: int


def prove(
    wordlist: Wordlist,
    /,
    *,
    rules: Rules = STANDARD,
    objective: Objective = "points",
    at_least: int | None = None,
    family_safe: bool = False,
    seconds: float | None = None,
    executor: Executor | None = None,
    jobs: int | None = None,
    checkpoint: StrPath | None = None,
    progress: Callable[[Proof], object] | None = None,
    work_limit: int | None = None,
) -> Proof:
    """Every board of `rules.size` that scores `at_least`, distinct under symmetry.

    Without `at_least`, the boards that have the highest score of all. If over a hundred tie for
    that, just a hundred are given, and the result's `at_least` is one more than their score.

    A board has up to 16 squares, each with one of the word list's letters, or Qu. After `seconds`
    the proof stops, and is not `complete`. The other arguments are as for `best_boards`.

    >>> from attrs import evolve
    >>> tiny = evolve(STANDARD, size=(1, 3))
    >>> proof = prove(Wordlist(["pot", "top", "cat"]), rules=tiny, at_least=1)
    >>> proof.complete, [(str(found.board), found.points) for found in proof.best]
    (True, [('pot/', 2), ('cat/', 1)])
    """
    check_positive(at_least=at_least, seconds=seconds, jobs=jobs)
    deadline = inf if seconds is None else time.monotonic() + seconds
    goal = goal_of(wordlist, _small(rules), objective, family_safe, work_limit)
    file = ProofFile.at(checkpoint, goal, wordlist, at_least)
    ledger = file.load() or _opened(goal, wordlist, at_least, deadline, executor, jobs)
    file.save(ledger)
    survey = _survey(ledger, wordlist, _enough_to_start)
    seconds_to_go = survey.seconds * survey.share(ledger.pending)
    if seconds_to_go > _LONG and at_least is not None:
        crowding.refuse_if_crowded(ledger.space, wordlist, at_least)
    if seconds_to_go > _HOUR:
        note(f"this proof will take about {duration(seconds_to_go)} of processor time")

    witness = Witness(goal.solver(wordlist))
    with workers.legs_on(executor, jobs, wordlist) as legs:
        clock = _Clock(survey, legs.width, time.monotonic(), survey.share(ledger.pending))
        ledger = ledger.cut(survey.cuts(_SPANS_FOR_A_WORKER * (legs.width - 1)))
        try:
            while True:
                best = witness.confirm(ledger.boards.items(), workers.LEG / 4)
                proof = clock.read(ledger, best)
                if progress:
                    progress(proof)
                if proof.complete or time.monotonic() > deadline:
                    return proof
                ledger = _advanced(ledger, legs, deadline)
                file.save_now_and_then(ledger)
        finally:
            file.save(ledger)


def estimate_proof(
    wordlist: Wordlist,
    /,
    *,
    rules: Rules = STANDARD,
    objective: Objective = "points",
    at_least: int | None = None,
    family_safe: bool = False,
    seconds: float | None = None,
    work_limit: int | None = None,
) -> Estimate:
    """How long `prove` would take, from a sample of its work.

    It samples for `seconds` of processor time. The default is ten, or less if the proof is short.
    """
    check_positive(at_least=at_least, seconds=seconds)
    goal = goal_of(wordlist, _small(rules), objective, family_safe, work_limit)
    ledger = _opened(goal, wordlist, at_least, inf, None, None)
    if at_least is not None:
        crowding.refuse_if_crowded(ledger.space, wordlist, at_least)

    def enough(survey: Survey, spent: float) -> bool:
        if seconds is None and len(survey.racks) >= 200 and spent > survey.seconds:
            return True
        return len(survey.racks) > 1 and spent > (seconds or _ESTIMATE_SECONDS)

    survey = _survey(ledger, wordlist, enough)
    return Estimate(ledger.target, survey.seconds, survey.margin, len(survey.racks))


def duration(seconds: float, like: float | None = None) -> str:
    """A time to two figures, in the unit that suits it, or that suits the time `like`."""
    size = seconds if like is None else like
    unit, name = (_HOUR, "hours") if size >= _HOUR else (60, "minutes") if size >= 100 else (1, "s")
    return f"{float(f'{seconds / unit:.2g}'):,.10g} {name}"


def _small(rules: Rules) -> Rules:
    rules = as_rules(rules)
    rows, columns = rules.size
    if rows * columns > MAX_SQUARES:
        raise BoggleError(
            f"a proof is for up to {MAX_SQUARES} squares, not {rows}x{columns}; give a `size=`"
        )
    return rules


def _opened(
    goal: Goal,
    wordlist: Wordlist,
    at_least: int | None,
    deadline: float,
    executor: Executor | None,
    jobs: int | None,
) -> Ledger:
    """A proof with nothing done. Without a score, a short hunt finds one to start from."""
    uses = tile_counts(wordlist, goal.rules.plain_q)
    space = Space(goal, tuple(sorted(uses, key=lambda tile: -uses[tile])))
    ledger = Ledger(space, at_least is None, at_least or 1, (Span(0, space.racks),), {})
    if at_least is not None:
        return ledger
    return ledger.with_boards(hunted(goal, wordlist, space.squares, deadline, executor, jobs))


def _survey(ledger: Ledger, wordlist: Wordlist, enough: Callable[[Survey, float], bool]) -> Survey:
    """The first survey that is enough, given the processor time that it took."""
    space = ledger.space
    uses = tile_counts(wordlist, space.goal.rules.plain_q)
    with spans.prover_for(space, wordlist) as prover:
        began = time.thread_time()
        growing = surveys(space, [uses[tile] for tile in space.letters], prover, ledger.target)
        return next(survey for survey in growing if enough(survey, time.thread_time() - began))


def _enough_to_start(survey: Survey, spent: float) -> bool:
    if spent > _SURVEY_SECONDS:
        return True
    return len(survey.racks) >= 40 and spent > (survey.seconds + survey.margin) / 100


def _advanced(
    ledger: Ledger, legs: workers.Legs[Span, tuple[Scored, Span | None]], deadline: float
) -> Ledger:
    """Give each idle worker a span, wait a moment, and enter what has come back."""
    running = set(legs.running)
    waiting = [span for span in ledger.pending if span not in running]
    for span in waiting[: legs.idle]:
        legs.submit(span, partial(spans.search, ledger.space, span, ledger.target, workers.LEG))
    for span, (boards, rest) in legs.results(deadline - time.monotonic()):
        running_short = len(ledger.pending) < _SPANS_FOR_A_WORKER * (legs.width - 1)
        parts = rest.divided(_SPANS_FOR_A_WORKER if running_short else 1) if rest else []
        ledger = ledger.with_boards(boards).replacing(span, parts)
    return ledger


@frozen
class _Clock:
    """Turns the spans that are left into a share and a time."""

    survey: Survey
    workers: int
    began: float
    share_at_first: float

    def read(self, ledger: Ledger, best: tuple[Found, ...]) -> Proof:
        if not ledger.pending and len(best) == len(ledger.boards):
            return Proof(best, ledger.target, True, 1.0, 0.0)
        left = max(self.survey.share(ledger.pending), 0.001)
        # The pace so far, with the survey's guess as a first hundredth of the work.
        spent = time.monotonic() - self.began + self.survey.seconds / self.workers / 100
        pace = spent / (max(self.share_at_first - left, 0) + 1 / 100)
        return Proof(best, ledger.target, False, 1 - left, left * pace)
