"""The hunt for top-scoring boards: many independent runs of annealing, on any executor.

It gives the best boards found. It proves nothing about boards that it did not find.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import cache
from itertools import chain, count, islice, takewhile
from math import inf
from typing import Literal

from attrs import Factory, evolve, frozen

from boggle.board import GridBoard
from boggle.engine.grids import from_tiles
from boggle.engine.solver import Totals
from boggle.errors import BoggleError
from boggle.formats.files import StrPath
from boggle.letters.chance import fresh_seed
from boggle.optimize import checkpoint as checkpoints
from boggle.optimize import workers
from boggle.optimize.annealing import Problem, Run, Tiles, best_of, letters_of, start
from boggle.optimize.checkpoint import Hunt
from boggle.rules import STANDARD, Rules, as_rules
from boggle.search import make_solver
from boggle.wordlist import Wordlist

_MAX_SIDE = 8
_LEG = 0.25  # seconds of work in one task
_DEFAULT_SECONDS = 10
_KEEP = 100  # boards at least, so that a resumed hunt can be asked for more than before


@frozen
class Found:
    board: GridBoard
    points: int
    words: int


@frozen
class Progress:
    """`runs` counts finished runs, a checkpoint's too; `boards`, those tried in this call."""

    best: tuple[Found, ...]
    runs: int
    boards: int
    seed: int


def best_boards(
    wordlist: Wordlist,
    /,
    *,
    rules: Rules = STANDARD,
    objective: Literal["points", "words"] = "points",
    rollable: bool = False,
    seconds: float | None = None,
    runs: int | None = None,
    target: int | None = None,
    top: int = 1,
    seed: int | None = None,
    executor: Executor | None = None,
    jobs: int | None = None,
    checkpoint: StrPath | None = None,
    progress: Callable[[Progress], object] | None = None,
    work_limit: int | None = None,
) -> tuple[Found, ...]:
    """The `top` best boards found of `rules.size`, best first, distinct under symmetry.

    The hunt ends after `seconds`, after `runs` runs or on reaching `target`, whichever is first;
    with none of them, after ten seconds. With `runs` alone, `seed` fixes the result. `rollable`
    keeps to what `rules.dice` can show.

    `jobs` tasks at a time go to `executor`; the default is one for each core, or one thread if
    there is no executor. `progress` is called several times a second.

    >>> from attrs import evolve
    >>> tiny = evolve(STANDARD, size=(1, 3))
    >>> [found] = best_boards(Wordlist(["pot", "top", "cat"]), rules=tiny, runs=1)
    >>> str(found.board), found.points
    ('pot/', 2)
    """
    if seconds is None and runs is None and target is None:
        seconds = _DEFAULT_SECONDS
    deadline = inf if seconds is None else time.monotonic() + seconds
    rules = as_rules(rules)
    _check(
        wordlist, rules, objective, seconds=seconds, runs=runs, target=target, top=top, jobs=jobs
    )
    faces = tuple(chain.from_iterable(rules.dice))
    letters = faces if rollable else letters_of(wordlist, rules.plain_q)
    problem = Problem(rules, objective == "words", rollable, letters, max(top, _KEEP), work_limit)
    key = workers.fingerprint(wordlist)
    solver = make_solver(wordlist, rules, work_limit)
    hunt = Hunt(fresh_seed() if seed is None else seed)
    if checkpoint is not None and os.path.lexists(checkpoint):
        hunt = checkpoints.load(checkpoint, problem, key, seed)
        problem = evolve(problem, keep=max(problem.keep, len(hunt.best)))

    @cache
    def confirmed(tiles: Tiles, totals: Totals) -> Found:
        """The compiled search found the board, so another search must vouch for it."""
        board = from_tiles(tiles, rules.size[1])
        if solver.plain_totals(board) != totals:
            raise BoggleError(f"the handout's search does not confirm the score of {board}")
        return Found(board, *totals)

    workers.hold(wordlist)
    best: tuple[Found, ...] = ()
    saved = None
    with ExitStack() as stack:
        width = jobs or (1 if executor is None else os.cpu_count() or 1)
        pool = executor or stack.enter_context(ThreadPoolExecutor(width))
        legs = _Legs(pool, width, problem, wordlist, key, deadline, target)
        stack.callback(legs.cancel)
        for now, boards in legs.of(hunt, inf if runs is None else runs):
            best = tuple(confirmed(*item) for item in islice(now.best.items(), top))
            if progress:
                progress(Progress(best, now.finished, boards, now.seed))
            if checkpoint is not None and now != saved:
                checkpoints.save(checkpoint, now, problem, key)
                saved = now
    return best


def _check(wordlist: Wordlist, rules: Rules, objective: str, **amounts: float | None) -> None:
    if not isinstance(wordlist, Wordlist) or not any(word[:1].isalpha() for word in wordlist):
        raise BoggleError("the hunt needs a Wordlist with some words in it")
    if max(rules.size) > _MAX_SIDE:
        raise BoggleError(f"the hunt is for boards of up to {_MAX_SIDE}x{_MAX_SIDE}")
    if objective not in ("points", "words"):
        raise BoggleError(f'the objective is "points" or "words", not {objective!r}')
    for name, amount in amounts.items():
        if amount is not None and not amount > 0:
            raise BoggleError(f"{name} must be more than 0, not {amount}")


@frozen
class _Legs:
    """Keeps `width` runs going on an executor, a leg at a time."""

    executor: Executor
    width: int
    problem: Problem
    wordlist: Wordlist
    key: str
    deadline: float
    target: int | None
    running: dict[Future[Run | None], Run] = Factory(dict)

    def of(self, hunt: Hunt, runs: float) -> Iterator[tuple[Hunt, int]]:
        """The hunt and the number of boards tried, at the start and after each wait."""
        numbers = takewhile(lambda n: n < runs, chain(sorted(hunt.unfinished), count(hunt.started)))
        boards = 0
        yield hunt, boards
        while not self._reached(hunt) and self._left(hunt) > 0:
            for number in islice(numbers, self.width - len(self.running)):
                self._submit(start(self.problem, hunt.seed, number))
                hunt = evolve(
                    hunt,
                    started=max(hunt.started, number + 1),
                    unfinished=hunt.unfinished | {number},
                )
            if not self.running:
                return
            for future in wait(self.running, min(self._left(hunt), _LEG), FIRST_COMPLETED).done:
                before, run = self.running.pop(future), future.result()
                if run is None:
                    self._submit(before, self.wordlist)
                    continue
                boards += run.step - before.step
                hunt = evolve(
                    hunt, best=best_of([*hunt.best.items(), *run.best.items()], self.problem)
                )
                if run.step == self.problem.steps(run.number):
                    hunt = evolve(hunt, unfinished=hunt.unfinished - {run.number})
                elif not self._reached(hunt):
                    self._submit(run)
            yield hunt, boards

    def cancel(self) -> None:
        for future in self.running:
            future.cancel()

    def _left(self, hunt: Hunt) -> float:
        """Seconds to go. A hunt that has no board yet may run a little over."""
        return self.deadline - time.monotonic() + (0 if hunt.best else 0.7)

    def _reached(self, hunt: Hunt) -> bool:
        scores = (totals[self.problem.by_words] for totals in hunt.best.values())
        return self.target is not None and next(scores, -1) >= self.target

    def _submit(self, run: Run, wordlist: Wordlist | None = None) -> None:
        seconds = min(_LEG, self.deadline - time.monotonic() - _LEG / 10)
        arguments = self.key, wordlist, self.problem, run, max(seconds, _LEG / 10), self.target
        self.running[self.executor.submit(workers.leg, *arguments)] = run
