"""One run of the hunt: simulated annealing from a random board.

A run is a function of the problem, the seed and the run's number alone. It is advanced in short
tasks, each of which may go to any worker, and where the tasks end makes no difference to it.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache
from math import log
from random import Random
from typing import Any, Protocol

from attrs import Factory, evolve, frozen

from boggle import native
from boggle.engine.solver import Totals
from boggle.optimize.alphabet import tile_counts
from boggle.optimize.boards import Goal, ScoredBoards, Tiles
from boggle.optimize.hunt.constraints import HuntConstraints, WordSquares
from boggle.wordlist import Wordlist

# The temperature falls between these shares of one square's part of the score. Being relative,
# they suit any size, word list and objective.
_HOT, _COLD = 0.6, 0.28
_CLOCK_INTERVAL = 0.005  # seconds between looks at the clock
_NO_TARGET = 2**62


@frozen
class HuntProblem:
    goal: Goal
    constraints: HuntConstraints
    letters: Tiles  # what a changed square may show; each is repeated as it is likely
    keep: int  # how many of the best boards are wanted

    def steps(self, number: int) -> int:
        """A run's length. The first runs are short, so that even a brief hunt finishes some."""
        squares = max(len(self.constraints.fixed), 9)
        return min(10_000 << min(number // 2, 10), 150 * squares**2)


@frozen
class AnnealingRun:
    number: int
    random_state: tuple[Any, ...]
    tiles: Tiles
    path: WordSquares  # of the word that the board must hold
    step: int = 0
    best: ScoredBoards = Factory(dict)  # in canonical form
    floor: int = -1  # what a board must beat to be among them
    top: int = -1  # their highest score


def letters_of(wordlist: Wordlist, plain_q: bool) -> Tiles:
    """The list's tiles, each repeated as often as the list's words use it."""
    counts = tile_counts(wordlist, plain_q)
    top = max(counts.values())
    return tuple(tile for tile, count in counts.items() for _ in range(1 + 100 * count // top))


def start(problem: HuntProblem, seed: int, number: int) -> AnnealingRun:
    rng = Random(f"{seed}/{number}")
    tiles, path = problem.constraints.first_board(problem.letters, rng.random)
    return AnnealingRun(number, rng.getstate(), tiles, path)


def advance(
    problem: HuntProblem, run: AnnealingRun, seconds: float, target: int | None, wordlist: Wordlist
) -> AnnealingRun:
    """The run after about `seconds` more, or as soon as it ends or reaches `target`."""
    deadline = time.monotonic() + seconds
    goal, steps = problem.goal, problem.steps(run.number)
    target = min(target or _NO_TARGET, _NO_TARGET)
    loop = _loop_for(problem, run, wordlist)
    step, best, floor, top = run.step, dict(run.best), run.floor, run.top
    batch = 1
    while True:
        began = time.monotonic()
        step, found = loop.run(step, min(step + batch, steps), steps, floor, target)
        for tiles, totals in found:
            if goal.score(totals) <= floor:
                continue
            best[problem.constraints.canonical(tiles)] = totals
            top = max(top, goal.score(totals))
            if len(best) > 2 * problem.keep:
                best = dict(goal.ranked(best, problem.keep))
                floor = min(map(goal.score, best.values()))
        now = time.monotonic()
        if step == steps or top >= target or now > deadline:
            return evolve(loop.saved(run), step=step, best=best, floor=floor, top=top)
        if now - began < _CLOCK_INTERVAL:
            batch *= 2


class _Loop(Protocol):
    def run(
        self, step: int, until: int, steps: int, floor: int, target: int
    ) -> tuple[int, list[tuple[Tiles, Totals]]]:
        """Go from `step` to `until`, of `steps` in all, or to a board that reaches `target`.

        Returns the step reached, and the boards that were met and that beat `floor`.
        """

    def saved(self, run: AnnealingRun) -> AnnealingRun:
        """The run, with the loop's present state."""


def _loop_for(problem: HuntProblem, run: AnnealingRun, wordlist: Wordlist) -> _Loop:
    """The compiled loop needs the compiled scorer, and knows no constraint but fixed tiles."""
    goal, constraints = problem.goal, problem.constraints
    totals_of = goal.totals_in(wordlist)
    scorer = goal.solver(wordlist).scorer
    if (
        not native.COMPILED
        or scorer is None
        or constraints.rollable
        or constraints.word
        or goal.family_safe
    ):
        return _PlainLoop(problem, run, totals_of)
    annealer = native.anneal.Annealer(
        scorer,
        totals_of,
        goal.rules.size,
        problem.letters,
        constraints.free,
        constraints.near,
        goal.by_words,
    )
    annealer.load(run.random_state, run.tiles)
    return _CompiledLoop(annealer)


@frozen
class _CompiledLoop:
    annealer: native.anneal.Annealer

    def run(
        self, step: int, until: int, steps: int, floor: int, target: int
    ) -> tuple[int, list[tuple[Tiles, Totals]]]:
        return self.annealer.run(step, until, steps, _HOT, _COLD, floor, target)

    def saved(self, run: AnnealingRun) -> AnnealingRun:
        random_state, tiles = self.annealer.save()
        return evolve(run, random_state=random_state, tiles=tiles)


class _PlainLoop:
    def __init__(
        self, problem: HuntProblem, run: AnnealingRun, totals_of: Callable[[Tiles], Totals]
    ) -> None:
        self._problem = problem
        self._totals_of = cache(totals_of)
        self._tiles, self._path = run.tiles, run.path
        self._rng = Random()
        self._rng.setstate(run.random_state)

    def run(
        self, step: int, until: int, steps: int, floor: int, target: int
    ) -> tuple[int, list[tuple[Tiles, Totals]]]:
        goal, draw = self._problem.goal, self._rng.random
        value = goal.score(self._totals_of(self._tiles))
        found = []
        while step < until:
            tiles, path = self._changed() if step else (self._tiles, self._path)
            totals = self._totals_of(tiles)
            score = goal.score(totals)
            step += 1
            temperature = (_HOT + (_COLD - _HOT) * step / steps) * abs(value) / len(tiles)
            if score >= value or score >= value + temperature * log(1 - draw()):
                self._tiles, self._path, value = tiles, path, score
            if score > floor:
                found.append((tiles, totals))
            if score >= target:
                break
        return step, found

    def saved(self, run: AnnealingRun) -> AnnealingRun:
        return evolve(run, random_state=self._rng.getstate(), tiles=self._tiles, path=self._path)

    def _changed(self) -> tuple[Tiles, WordSquares]:
        """Half the time a new letter; else a swap, as often with a neighbour as with any square.

        If that would break the word that the board must hold, the word moves instead.
        """
        letters, constraints, draw = (
            self._problem.letters,
            self._problem.constraints,
            self._rng.random,
        )
        new, path = list(self._tiles), self._path
        square = constraints.free[int(draw() * len(constraints.free))]
        kind = draw()
        if kind < 0.5:
            new[square] = letters[int(draw() * len(letters))]
            if not constraints.can_roll(new):
                return self._tiles, path
        else:
            others = constraints.near[square] if kind < 0.75 else constraints.free
            other = others[int(draw() * len(others))]
            new[square], new[other] = new[other], new[square]
            path = tuple({square: other, other: square}.get(at, at) for at in path)
        if path and not constraints.holds(tuple(new), path):
            return constraints.with_word_moved(self._tiles, self._path, draw)
        return tuple(new), path
