"""Berkeley's `solve`: its running time, as ratios of processor time with wide margins.

Nothing is compared with a fixed speed. A larger input passes if any of five tries is within the
margin, and each try is cut off there. The smaller input is timed anew before each try, so that a
slow period on the machine affects both.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from boggle.course.berkeley.results import (
    FORBIDDEN_MODULES,
    SMOKE_CALLS,
    SolveRunner,
    dict_keyword,
    find_working_setup,
    rectangles,
)
from boggle.course.diagnosis.cases import SIMPLEST
from boggle.course.exam import Exam, GradedExample, crash, evidence, failing
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import ExampleFailed, shown

TESTS = (
    Test("linear", 60, "25 times the squares take at most 100 times as long."),
    Test("prunes", 80, "10 times the words, none on the board, take at most 4 times as long."),
)
_LONG_ENOUGH = 0.04  # seconds: several steps of the coarsest processor clock
_TRIES = 5


@frozen
class _Workload:
    height: int
    width: int
    words: int = 36

    def run(self, runner: SolveRunner) -> GradedExample:
        run = runner.exam.run()
        run(f"board, words = board_file({self.height}, {self.width}), decoy_file({self.words})")
        if not runner.newline:
            run("board, words = (cut_file(open(path).read()) for path in (board, words))")
        return run

    def time(self, run: GradedExample) -> tuple[float, Any]:
        call = f"lambda: list(solve(1, board, {dict_keyword(run)}words) or [])"
        seconds, result = run.evaluate(f"timed({call})", "an answer")
        return seconds, result


def examine(exam: Exam) -> Iterator[Fault]:
    runner, _ = find_working_setup(exam)
    simplest = runner.ask(SIMPLEST)
    if not simplest.words:
        trouble = failing(simplest.failure) if simplest.failure else "finds no words"
        yield runner.fault(WHOLE, f"solve {trouble}, so there is nothing to time", simplest)
        return
    # On a tall board, work that is done anew for each square and each row stands out the most.
    small, large = _Workload(80, 6), _Workload(2000, 6)
    if rectangles(runner):
        small, large = _Workload(22, 22), _Workload(110, 110)
    try:
        yield from _growth(runner, small, large)
        yield from _pruning(runner)
    except ExampleFailed as failure:
        if failure.hit_a_limit:
            mistake = "the search is too slow even for a few hundred squares; does it prune?"
            yield Fault(WHOLE, mistake, *evidence(failure))
        else:
            yield crash(WHOLE, "on a large board, solve", failure)


def _mean(runner: SolveRunner, load: _Workload) -> tuple[float, Any]:
    times: list[float] = []
    while sum(times) < _LONG_ENOUGH and len(times) < 200:
        seconds, result = load.time(load.run(runner))
        times.append(seconds)
    return sum(times) / len(times), result


def _within(
    runner: SolveRunner, load: _Workload, margin: Callable[[], float]
) -> tuple[GradedExample, Any]:
    """The result, if any try is within the widest margin measured so far; or else None."""
    seconds = 0.0
    for _ in range(_TRIES):
        seconds = max(seconds, margin() + _LONG_ENOUGH / 2)
        run = load.run(runner)
        try:
            with runner.exam.watchdog.allowing(seconds):
                taken, result = load.time(run)
        except ExampleFailed as failure:
            if not failure.hit_a_limit:
                raise
        else:
            if taken <= seconds:
                return run, result
    return run, None


def _growth(runner: SolveRunner, small: _Workload, large: _Workload) -> Iterator[Fault]:
    _, expected = _mean(runner, small)
    try:
        run, result = _within(runner, large, lambda: 100 * _mean(runner, small)[0])
    except ExampleFailed as failure:
        yield crash("linear", "on a large board, solve", failure)
        return
    if result is None:
        mistake = "the time grows faster than the board: is something rebuilt for each square?"
        about = f"about 25 times the time for board_file({small.height}, {small.width})"
        yield run.fault("linear", mistake, about, "over 100 times")
    elif expected and not result:
        yield run.fault("linear", "a large board is not searched to its end", shown(expected), "[]")


def _pruning(runner: SolveRunner) -> Iterator[Fault]:
    """The time to read the longer dictionary, as seen on a tiny board, is allowed for."""
    try:
        reading, _ = _mean(runner, _Workload(6, 6, 1000))
    except ExampleFailed as failure:
        yield crash("prunes", "with a dictionary of 1,000 words, solve", failure)
        return

    def margin() -> float:
        seconds, _ = _mean(runner, _Workload(40, 40, 100))
        return 4 * seconds + 2 * reading

    run, result = _within(runner, _Workload(40, 40, 1000), margin)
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
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
)
