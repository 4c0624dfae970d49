"""`prove` and `estimate_proof`: sharing out a proof's work, and tracking it.

A range of racks stays pending until its task returns, so a lost or repeated task loses no board.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from math import inf

from attrs import frozen

from boggle.errors import BoggleError
from boggle.messages.notes import note
from boggle.messages.phrases import duration
from boggle.optimize import workers
from boggle.optimize.alphabet import tile_counts
from boggle.optimize.boards import (
    Found,
    Goal,
    Objective,
    ScoredBoards,
    ScoreVerifier,
    check_positive,
    goal_of,
)
from boggle.optimize.hunt.scheduling import quick_hunt
from boggle.optimize.proof import ranges, result_count
from boggle.optimize.proof.estimate import TimeEstimate, growing_estimates
from boggle.optimize.proof.provers import MAX_SQUARES
from boggle.optimize.proof.ranges import RackRange, SearchSpace
from boggle.optimize.proof.results import Estimate, Proof
from boggle.optimize.proof.state import ProofFile, ProofState
from boggle.rules import STANDARD, Rules
from boggle.rules.editions import as_rules
from boggle.textfiles.files import StrPath
from boggle.wordlist import Wordlist

_HOUR = 3600
_RANGES_PER_WORKER = 8  # kept in reserve, so that none goes idle
_ESTIMATE_SECONDS = 10
_FIRST_ESTIMATE_SECONDS = 3  # at most, before a proof
_LONG = 5  # seconds; a shorter proof soon finds out by itself if there are too many boards


def prove(
    wordlist: Wordlist,
    /,
    *,
    rules: Rules | str = STANDARD,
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
    goal = goal_of(wordlist, _checked_rules(rules), objective, family_safe, work_limit)
    file = ProofFile.at(checkpoint, goal, wordlist, at_least)
    stored = file.load(wordlist)
    state = stored or _initial_state(goal, wordlist, at_least, deadline, executor, jobs)
    file.save(state)
    estimate = _estimate(state, wordlist, _enough_to_start)
    seconds_to_go = estimate.seconds * estimate.share(state.pending)
    if seconds_to_go > _LONG and at_least is not None:
        result_count.check_result_count_early(state.space, wordlist, at_least)
    if seconds_to_go > _HOUR:
        note(f"this proof will take about {duration(seconds_to_go)} of processor time")

    verifier = ScoreVerifier(goal.solver(wordlist))
    with workers.task_pool(executor, jobs, wordlist) as pool:
        meter = _ProgressMeter(
            estimate, pool.width, time.monotonic(), estimate.share(state.pending)
        )
        state = state.cut(estimate.cuts(_RANGES_PER_WORKER * (pool.width - 1)))
        try:
            while True:
                best = verifier.confirm(state.boards.items(), workers.TASK_SECONDS / 4)
                proof = meter.read(state, best)
                if progress:
                    progress(proof)
                if proof.complete or time.monotonic() > deadline:
                    return proof
                state = _advanced(state, pool, deadline)
                file.save_now_and_then(state)
        finally:
            file.save(state)


def estimate_proof(
    wordlist: Wordlist,
    /,
    *,
    rules: Rules | str = STANDARD,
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
    goal = goal_of(wordlist, _checked_rules(rules), objective, family_safe, work_limit)
    state = _initial_state(goal, wordlist, at_least, inf, None, None)
    if at_least is not None:
        result_count.check_result_count_early(state.space, wordlist, at_least)

    def enough(estimate: TimeEstimate, spent: float) -> bool:
        if seconds is None and len(estimate.racks) >= 200 and spent > estimate.seconds:
            return True
        return len(estimate.racks) > 1 and spent > (seconds or _ESTIMATE_SECONDS)

    estimate = _estimate(state, wordlist, enough)
    return Estimate(state.target, estimate.seconds, estimate.margin, len(estimate.racks))


def _checked_rules(rules: Rules | str) -> Rules:
    rules = as_rules(rules)
    rows, columns = rules.size
    if rows * columns > MAX_SQUARES:
        raise BoggleError(
            f"a proof is for up to {MAX_SQUARES} squares, not {rows}x{columns}; give a `size=`"
        )
    return rules


def _initial_state(
    goal: Goal,
    wordlist: Wordlist,
    at_least: int | None,
    deadline: float,
    executor: Executor | None,
    jobs: int | None,
) -> ProofState:
    """A proof with nothing done. Without a score, a short hunt finds one to start from."""
    uses = tile_counts(wordlist, goal.rules.plain_q)
    space = SearchSpace(goal, tuple(sorted(uses, key=lambda tile: -uses[tile])))
    state = ProofState(space, at_least is None, at_least or 1, (RackRange(0, space.racks),), {})
    if at_least is not None:
        return state
    return state.with_boards(quick_hunt(goal, wordlist, space.squares, deadline, executor, jobs))


def _estimate(
    state: ProofState, wordlist: Wordlist, enough: Callable[[TimeEstimate, float], bool]
) -> TimeEstimate:
    """The first estimate that is good enough, given the processor time that it took."""
    space = state.space
    uses = tile_counts(wordlist, space.goal.rules.plain_q)
    with ranges.prover_for(space, wordlist) as prover:
        began = time.thread_time()
        growing = growing_estimates(
            space, [uses[tile] for tile in space.letters], prover, state.target
        )
        return next(
            estimate for estimate in growing if enough(estimate, time.thread_time() - began)
        )


def _enough_to_start(estimate: TimeEstimate, spent: float) -> bool:
    if spent > _FIRST_ESTIMATE_SECONDS:
        return True
    return len(estimate.racks) >= 40 and spent > (estimate.seconds + estimate.margin) / 100


def _advanced(
    state: ProofState,
    pool: workers.TaskPool[RackRange, tuple[ScoredBoards, RackRange | None]],
    deadline: float,
) -> ProofState:
    """Give each idle worker a range, wait a moment, and record the results that have come back."""
    running = set(pool.running)
    waiting = [part for part in state.pending if part not in running]
    for part in waiting[: pool.idle]:
        pool.submit(
            part, partial(ranges.search, state.space, part, state.target, workers.TASK_SECONDS)
        )
    for part, (boards, rest) in pool.results(deadline - time.monotonic()):
        running_short = len(state.pending) < _RANGES_PER_WORKER * (pool.width - 1)
        parts = rest.divided(_RANGES_PER_WORKER if running_short else 1) if rest else []
        state = state.with_boards(boards).replacing(part, parts)
    return state


@frozen
class _ProgressMeter:
    """Turns the ranges that are left into a share and a time."""

    estimate: TimeEstimate
    workers: int
    began: float
    share_at_first: float

    def read(self, state: ProofState, best: tuple[Found, ...]) -> Proof:
        if not state.pending and len(best) == len(state.boards):
            return Proof(best, state.target, True, 1.0, 0.0)
        left = max(self.estimate.share(state.pending), 0.001)
        # The pace so far, counting the estimate as a first hundredth of the work.
        spent = time.monotonic() - self.began + self.estimate.seconds / self.workers / 100
        pace = spent / (max(self.share_at_first - left, 0) + 1 / 100)
        return Proof(best, state.target, False, 1 - left, left * pace)
