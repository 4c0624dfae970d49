"""Sharing out a hunt's runs among the workers, until its deadline or its target."""

from __future__ import annotations

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain, count, islice, takewhile

from attrs import define, evolve

from boggle.optimize import workers
from boggle.optimize.boards import Goal, ScoredBoards
from boggle.optimize.hunt.annealing import AnnealingRun, HuntProblem, advance, letters_of, start
from boggle.optimize.hunt.constraints import no_constraints
from boggle.optimize.hunt.state import HuntState
from boggle.wordlist import Wordlist

MAX_OVERRUN = 0.7  # seconds past the deadline, to have a board at all or to confirm boards
KEEP = 100  # boards at least, so that a resumed hunt can be asked for more than before


def quick_hunt(
    goal: Goal,
    wordlist: Wordlist,
    runs: int,
    deadline: float,
    executor: Executor | None,
    jobs: int | None,
) -> ScoredBoards:
    """The best boards of a few runs, which nothing has confirmed yet."""
    letters = letters_of(wordlist, goal.rules.plain_q)
    problem = HuntProblem(goal, no_constraints(goal.rules), letters, KEEP)
    with workers.task_pool(executor, jobs, wordlist) as pool:
        hunt = Hunt(problem, HuntState(seed=0), pool, deadline, None)
        for _ in hunt.advancing(runs):
            pass
    return hunt.state.best


@define
class Hunt:
    """Keeps every worker busy with a run, one short task at a time."""

    problem: HuntProblem
    state: HuntState
    pool: workers.TaskPool[AnnealingRun, AnnealingRun]
    deadline: float
    target: int | None
    boards: int = 0

    def advancing(self, runs: float) -> Iterator[None]:
        """Hunt until the end, with a pause at the start and after each wait."""
        to_do = chain(sorted(self.state.unfinished), count(self.state.started))
        numbers = takewhile(lambda number: number < runs, to_do)
        yield
        while not self.has_target() and self._seconds_left() > 0:
            for number in islice(numbers, self.pool.idle):
                self._submit(start(self.problem, self.state.seed, number))
                self.state = self.state.starting(number)
            if not self.pool.running:
                return
            for before, run in self.pool.results(self._seconds_left()):
                self.boards += run.step - before.step
                self.state = self.state.after(run, self.problem)
                if run.number in self.state.unfinished:
                    self._submit(run)
            yield

    def keep(self, boards: int) -> None:
        self.problem = evolve(self.problem, keep=boards)

    def has_target(self) -> bool:
        return self.target is not None and self._top_score() >= self.target

    def reached(self) -> int:
        """How many runs have the top score. One must have, even if it was never finished."""
        if not self.state.best:
            return 0
        at_the_top = [run for run in self.pool.running if run.top == self._top_score()]
        return max(self.state.reached + len(at_the_top), 1)

    def _top_score(self) -> int:
        return self.problem.goal.top_score(self.state.best)

    def _seconds_left(self) -> float:
        return self.deadline - time.monotonic() + (0 if self.state.best else MAX_OVERRUN)

    def _submit(self, run: AnnealingRun) -> None:
        shortest = workers.TASK_SECONDS / 10
        seconds = max(
            min(workers.TASK_SECONDS, self.deadline - time.monotonic() - shortest), shortest
        )
        if self.has_target():
            seconds = 0  # it need only be counted among the runs that reached the top
        self.pool.submit(run, partial(advance, self.problem, run, seconds, self.target))
