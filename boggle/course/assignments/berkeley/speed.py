"""Berkeley's `solve`: its running time, as ratios of processor time with wide margins.

Nothing is compared with a fixed speed. A larger input passes if any of five tries is within the
margin, and each try is cut off there. The smaller input is timed anew before each try, so that a
slow period on the machine affects both. Compiled code that passes is tried again on larger boards,
since on those that suit Python its waste is too small to measure. There its bytes allocated are
counted too: a fast machine clears a large array so quickly that the time does not show it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from boggle.course.assignments.berkeley.results import (
    FORBIDDEN_MODULES,
    SMOKE_CALLS,
    rectangles,
    remembering,
)
from boggle.course.assignments.berkeley.solve_runner import (
    SolveRunner,
    dict_keyword,
    working_runner,
)
from boggle.course.assignments.search.cases import PROBE
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList, crash, failing, fault_of
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown

TESTS = TestList()
_LONG_ENOUGH = 0.04  # seconds: several steps of the coarsest processor clock
_TRIES = 5
_WARM_UPS = 2


@frozen
class _Workload:
    height: int
    width: int
    words: int = 4

    def files(self, runner: SolveRunner) -> tuple[str, str]:
        board, words = f"board_file({self.height}, {self.width})", f"decoy_file({self.words})"
        if runner.newline:
            return board, words
        return f"cut_file(open({board}).read())", f"cut_file(open({words}).read())"

    def run(self, runner: SolveRunner) -> GradedExample:
        run = runner.exam.run()
        run(f"board, words = {', '.join(self.files(runner))}")
        return run

    def measured_call(
        self, run: GradedExample, files: tuple[str, str] = ("board", "words"), meter: str = "timed"
    ) -> str:
        return f"{meter}(lambda: list(solve(1, {files[0]}, {dict_keyword(run)}{files[1]}) or []))"

    def allocates(self, runner: SolveRunner) -> int:
        run = self.run(runner)
        with runner.exam.program.allowing_many_calls():
            return int(run.evaluate(self.measured_call(run, meter="allocated"), "an answer")[0])

    def time(self, run: GradedExample) -> tuple[float, Any]:
        seconds, result = run.evaluate(self.measured_call(run), "an answer")
        return seconds, result


def examine(exam: Exam) -> Iterator[Fault]:
    runner = working_runner(exam)
    remembering(runner)
    probe = runner.ask(PROBE)
    if not probe.words:
        trouble = failing(probe.failure) if probe.failure else "finds no words"
        yield runner.fault(f"solve {trouble}, so there is nothing to time", probe)
        return
    # On a tall board, work that is done anew for each square and each row stands out the most.
    small, large = _Workload(80, 6), _Workload(2000, 6)
    if rectangles(runner):
        small, large = _Workload(30, 30), _Workload(150, 150)
    try:
        _mean(runner, small)
    except ExampleFailed as failure:
        too_slow = "the search is too slow even for a few hundred squares; does it prune?"
        crashed = crash("on a large board, solve", failure)
        yield fault_of(failure, too_slow) if failure.hit_a_limit else crashed
        return
    by_board, by_words = linear(runner, small, large), prunes(runner, 40)
    if exam.program.is_compiled and not by_words:
        small, large = _Workload(100, 100), _Workload(500, 500)
        by_board = by_board or linear(runner, small, large, counts_bytes=True)
        if not by_board or _ends(runner, _Workload(150, 150, 40)):
            by_words = prunes(runner, 150)
    yield from by_board + by_words


def _mean(runner: SolveRunner, load: _Workload) -> tuple[float, Any]:
    times: list[float] = []
    while sum(times) < _LONG_ENOUGH and len(times) < 200:
        seconds, result = load.time(load.run(runner))
        times.append(seconds)
    return sum(times) / len(times), result


def _ends(runner: SolveRunner, load: _Workload) -> bool:
    """Whether it does so in half the time of one call."""
    return _is_within(runner, load, lambda: runner.exam.program.seconds / 2, tries=1)


def _is_within(
    runner: SolveRunner, load: _Workload, margin: Callable[[], float], tries: int = _TRIES
) -> bool:
    """Whether any try is within the widest margin measured so far."""
    seconds = 0.0
    for _ in range(tries):
        seconds = max(seconds, margin() + _LONG_ENOUGH / 2)
        run = load.run(runner)
        try:
            with runner.exam.program.evaluator.allowing(seconds):
                taken, _ = load.time(run)
        except ExampleFailed as failure:
            if not failure.hit_a_limit:
                raise
            if runner.exam.program.is_compiled:
                for _ in range(_WARM_UPS):  # its process was ended, and a new one is slow at first
                    margin()
        else:
            if taken <= seconds:
                return True
    return False


@TESTS.add(60, "on a large board, solve")
def linear(
    runner: SolveRunner, small: _Workload, large: _Workload, counts_bytes: bool = False
) -> Iterator[Fault]:
    """25 times the squares take at most 100 times as long."""
    _, expected = _mean(runner, small)
    if not _is_within(runner, large, lambda: 100 * _mean(runner, small)[0]):
        mistake = "the time grows faster than the board: is something rebuilt for each square?"
        yield _too_slow(runner, mistake, small, large, "about 25", "over 100")
        return
    # An array for each square gives 625. Reading the rows by `text += row` gives up to 125.
    if counts_bytes and large.allocates(runner) > 250 * small.allocates(runner):
        mistake = "allocation grows faster than the board: is something rebuilt for each square?"
        yield _too_slow(runner, mistake, small, large, "about 25", "over 250", meter="allocated")
        return
    run = large.run(runner)
    with runner.exam.program.allowing_many_calls():
        if expected and not run.evaluate(f"{large.measured_call(run)}[1]", shown(expected)):
            yield run.fault("a large board is not searched to its end", shown(expected))


@TESTS.add(80, "with a dictionary of 2,000 words, solve")
def prunes(runner: SolveRunner, side: int) -> Iterator[Fault]:
    """50 times the words, none on the board, take at most 4 times as long.

    The time to read the longer dictionary, as seen on a tiny board, is allowed for.
    """
    few, many = _Workload(side, side, 40), _Workload(side, side, 2000)

    def margin() -> float:
        return 4 * _mean(runner, few)[0] + 2 * _mean(runner, _Workload(6, 6, many.words))[0]

    if not _is_within(runner, many, margin):
        mistake = "the time grows with the dictionary: does the search go through each word?"
        yield _too_slow(runner, mistake, few, many, "about 1", "over 4")


def _too_slow(
    runner: SolveRunner,
    mistake: str,
    small: _Workload,
    large: _Workload,
    expected: str,
    got: str,
    meter: str = "timed",
) -> Fault:
    """The example gives the ratio of two measurements. It is not run to its end here."""
    run = runner.exam.run()
    calls = [load.measured_call(run, load.files(runner), meter) for load in (large, small)]
    lines = [f"large = {calls[0]}[0]", f"small = {calls[1]}[0]", "print(large / max(small, 0.001))"]
    return Fault(mistake, run.text_with(lines), expected, got)


PROBLEM = Problem(
    key="time",
    title="Running time",
    points=25,
    tests=tuple(TESTS),
    subject="solve",
    examine=examine,
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
)
