"""One run of the hunt: simulated annealing from a random board.

A run is a function of the problem, the seed and the run's number alone. It is advanced in short
legs, each of which may go to any worker, and where the legs end makes no difference to it.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from math import log
from operator import itemgetter
from random import Random
from typing import Any, TypeAlias

from attrs import evolve, frozen

from boggle.engine.solver import Totals
from boggle.letters.dice import dice_in_play, match
from boggle.letters.q import tile_of
from boggle.letters.tiles import neighbours
from boggle.rules import Rules
from boggle.search import make_solver
from boggle.wordlist import Wordlist, as_lines

Tiles: TypeAlias = tuple[str, ...]  # row after row

# The temperature falls between these shares of one square's part of the score. Being relative,
# they suit any size, word list and objective.
_HOT, _COLD = 0.6, 0.28


@frozen
class Problem:
    rules: Rules
    by_words: bool
    rollable: bool
    letters: Tiles  # what a changed square may show; each is repeated as it is likely
    keep: int  # how many of the best boards are wanted
    work_limit: int | None

    def steps(self, number: int) -> int:
        """A run's length. The first runs are short, so that even a brief hunt cools some."""
        squares = max(self.rules.size[0] * self.rules.size[1], 9)
        return min(10_000 << min(number // 2, 10), 150 * squares**2)


@frozen
class Run:
    number: int
    random_state: tuple[Any, ...]
    tiles: Tiles
    step: int = 0
    best: Mapping[Tiles, Totals] = {}  # in canonical form; never changed in place
    floor: int = -1  # what a board must beat to be among them


def letters_of(wordlist: Wordlist, plain_q: bool) -> Tiles:
    """The list's letters as tiles, each repeated as often as the list's words use it."""
    text = as_lines(wordlist)
    counts = Counter(text[:: len(text) // 100_000 + 1]) + Counter(set(text))
    del counts["\n"]
    top = max(counts.values())
    return tuple(
        tile_of(letter, plain_q)
        for letter in sorted(counts)
        if letter.isalpha()
        for _ in range(1 + 100 * counts[letter] // top)
    )


@cache
def _symmetries(size: tuple[int, int]) -> list[Callable[[Tiles], Tiles]]:
    rows, columns = range(size[0]), range(size[1])
    flips = [(rows[::down], columns[::across]) for down in (1, -1) for across in (1, -1)]
    orders = [[r * size[1] + c for r in rs for c in cs] for rs, cs in flips]
    if size[0] == size[1]:
        orders += [[r * size[1] + c for c in cs for r in rs] for rs, cs in flips]
    return [itemgetter(*order) if len(order) > 1 else tuple for order in orders]


def canonical(tiles: Tiles, size: tuple[int, int]) -> Tiles:
    """The alphabetically first of a board's rotations and reflections that keep its shape."""
    return min(turn(tiles) for turn in _symmetries(size))


def best_of(boards: Iterable[tuple[Tiles, Totals]], problem: Problem) -> dict[Tiles, Totals]:
    """The best distinct boards, best first. The other total, then the alphabet, breaks ties."""
    first = problem.by_words
    ranked = sorted(dict(boards).items(), key=lambda b: (-b[1][first], -b[1][not first], b[0]))
    return dict(ranked[: problem.keep])


def start(problem: Problem, seed: int, number: int) -> Run:
    # Only `random()` is used, since it alone is promised to be the same in every Python.
    rng = Random(f"{seed}/{number}")
    squares = problem.rules.size[0] * problem.rules.size[1]
    dice = [problem.letters] * squares
    if problem.rollable:
        dice = sorted(
            dice_in_play(problem.rules.dice, problem.rules.size), key=lambda _: rng.random()
        )[:squares]
    tiles = tuple(die[int(rng.random() * len(die))] for die in dice)
    return Run(number, rng.getstate(), tiles)


@lru_cache(maxsize=2**16)
def _can_roll(sorted_tiles: Tiles, rules: Rules) -> bool:
    return len(match(sorted_tiles, dice_in_play(rules.dice, rules.size))) == len(sorted_tiles)


def advance(
    problem: Problem, wordlist: Wordlist, run: Run, seconds: float, target: int | None
) -> Run:
    """The run after about `seconds` more, or as soon as it ends or reaches `target`."""
    size = problem.rules.size
    letters = problem.letters
    objective = int(problem.by_words)  # its place in a board's totals
    squares = len(run.tiles)
    steps = problem.steps(run.number)
    near = [neighbours(square, size) or [square] for square in range(squares)]
    totals_of = make_solver(wordlist, problem.rules, problem.work_limit).totals_of_tiles
    rng = Random()
    rng.setstate(run.random_state)
    random = rng.random
    deadline = time.monotonic() + seconds

    def changed(tiles: Tiles) -> Tiles:
        """Half the time a new letter; else a swap, as often with a neighbour as with any square."""
        new = list(tiles)
        square = int(random() * squares)
        kind = random()
        if kind < 0.5:
            new[square] = letters[int(random() * len(letters))]
            if problem.rollable and not _can_roll(tuple(sorted(new)), problem.rules):
                return tiles
        else:
            others = near[square] if kind < 0.75 else range(squares)
            other = others[int(random() * len(others))]
            new[square], new[other] = new[other], new[square]
        return tuple(new)

    tiles, step, floor = run.tiles, run.step, run.floor
    best = dict(run.best)
    known = {tiles: totals_of(tiles, size)}
    value = known[tiles][objective]
    while step < steps:
        candidate = changed(tiles) if step else tiles
        totals = known.get(candidate)
        if totals is None:
            totals = known[candidate] = totals_of(candidate, size)
        score = totals[objective]
        step += 1
        temperature = (_HOT + (_COLD - _HOT) * step / steps) * value / squares
        if score >= value or score >= value + temperature * log(1 - random()):
            tiles, value = candidate, score
        if score > floor:
            best[canonical(candidate, size)] = totals
            if len(best) > 2 * problem.keep:
                best = best_of(best.items(), problem)
                floor = min(totals[objective] for totals in best.values())
        if (target is not None and score >= target) or time.monotonic() > deadline:
            break
    return evolve(run, random_state=rng.getstate(), tiles=tiles, step=step, best=best, floor=floor)
