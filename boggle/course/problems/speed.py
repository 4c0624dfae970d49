"""Berkeley's `solve`: its running time, as ratios of processor time with wide margins.

Nothing is compared with a fixed speed. A larger input passes if any of five tries is within the
margin, and each try is cut off there. The smaller input is timed anew before each try, so that a
slow spell of the machine falls on both.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from boggle.conformance.script import Broken, shown
from boggle.course.exam import Exam, Run, crash, evidence, failing
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.course.problems.solver import OURS, TOUR, Solver, dict_keyword, rectangles, settle
from boggle.course.searches.cases import SIMPLEST

TESTS = (
    Test("linear", 60, "25 times the squares take at most 100 times as long."),
    Test("prunes", 80, "10 times the words, none on the board, take at most 4 times as long."),
)
_LONG_ENOUGH = 0.04  # seconds: several steps of the coarsest processor clock
_TRIES = 5


@frozen
class _Load:
    height: int
    width: int
    words: int = 36

    def run(self, solver: Solver) -> Run:
        run = solver.exam.run()
        run(f"board, words = board_file({self.height}, {self.width}), decoy_file({self.words})")
        if not solver.newline:
            run("board, words = (cut_file(open(path).read()) for path in (board, words))")
        return run

    def time(self, run: Run) -> tuple[float, Any]:
        call = f"lambda: list(solve(1, board, {dict_keyword(run)}words) or [])"
        seconds, result = run.evaluate(f"timed({call})", "an answer")
        return seconds, result


def examine(exam: Exam) -> Iterator[Fault]:
    solver, _ = settle(exam)
    simplest = solver.ask(SIMPLEST)
    if not simplest.words:
        trouble = failing(simplest.broken) if simplest.broken else "finds no words"
        yield solver.fault(WHOLE, f"solve {trouble}, so there is nothing to time", simplest)
        return
    # On a tall board, work that is done anew for each square and each row stands out the most.
    small, large = _Load(80, 6), _Load(2000, 6)
    if rectangles(solver):
        small, large = _Load(22, 22), _Load(110, 110)
    try:
        yield from _growth(solver, small, large)
        yield from _pruning(solver)
    except Broken as broken:
        if broken.final:
            mistake = "the search is too slow even for a few hundred squares; does it prune?"
            yield Fault(WHOLE, mistake, *evidence(broken))
        else:
            yield crash(WHOLE, "on a large board, solve", broken)


def _mean(solver: Solver, load: _Load) -> tuple[float, Any]:
    times: list[float] = []
    while sum(times) < _LONG_ENOUGH and len(times) < 200:
        seconds, result = load.time(load.run(solver))
        times.append(seconds)
    return sum(times) / len(times), result


def _within(solver: Solver, load: _Load, margin: Callable[[], float]) -> tuple[Run, Any]:
    """The result, if any try is within the widest margin measured so far; or else None."""
    seconds = 0.0
    for _ in range(_TRIES):
        seconds = max(seconds, margin() + _LONG_ENOUGH / 2)
        run = load.run(solver)
        try:
            with solver.exam.clock.allowing(seconds):
                taken, result = load.time(run)
        except Broken as broken:
            if not broken.final:
                raise
        else:
            if taken <= seconds:
                return run, result
    return run, None


def _growth(solver: Solver, small: _Load, large: _Load) -> Iterator[Fault]:
    _, expected = _mean(solver, small)
    try:
        run, result = _within(solver, large, lambda: 100 * _mean(solver, small)[0])
    except Broken as broken:
        yield crash("linear", "on a large board, solve", broken)
        return
    if result is None:
        mistake = "the time grows faster than the board: is something rebuilt for each square?"
        about = f"about 25 times the time for board_file({small.height}, {small.width})"
        yield run.fault("linear", mistake, about, "over 100 times")
    elif expected and not result:
        yield run.fault("linear", "a large board is not searched to its end", shown(expected), "[]")


def _pruning(solver: Solver) -> Iterator[Fault]:
    """The time to read the longer dictionary, as seen on a tiny board, is not held against it."""
    try:
        reading, _ = _mean(solver, _Load(6, 6, 1000))
    except Broken as broken:
        yield crash("prunes", "with a dictionary of 1,000 words, solve", broken)
        return

    def margin() -> float:
        seconds, _ = _mean(solver, _Load(40, 40, 100))
        return 4 * seconds + 2 * reading

    run, result = _within(solver, _Load(40, 40, 1000), margin)
    if result is None:
        mistake = "the search tries each word of the dictionary, and does not prune with a trie"
        yield run.fault("prunes", mistake, "about the time for decoy_file(100)", "over 4 times")


PROBLEM = Problem(
    key="time",
    title="Running time",
    points=25,
    tests=TESTS,
    subject="solve",
    examine=examine,
    tour=TOUR,
    ours=OURS,
)
