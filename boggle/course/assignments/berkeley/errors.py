"""Berkeley's `solve`: its three errors. Python's IllegalArgumentException is `ValueError`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from boggle.course.assignments.berkeley.results import FORBIDDEN_MODULES, SMOKE_CALLS
from boggle.course.assignments.berkeley.solve_runner import (
    SolveRunner,
    dict_keyword,
    working_runner,
)
from boggle.course.assignments.search.cases import PROBE
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import TestList, crash, failing, fault_of
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed

TESTS = TestList()


def examine(exam: Exam) -> Iterator[Fault]:
    runner = working_runner(exam)
    sound = runner.ask(PROBE, fresh=True).failure
    if sound and sound.raised(ValueError):
        yield evolve(crash("even on good input, solve", sound), expected="a list of words")
        return
    faults = ragged_board(runner) + missing_dictionary(runner) + bad_k(runner)
    if sound and [fault.got for fault in faults] == [sound.got] * len(TESTS):
        yield evolve(crash("solve", sound), expected="a list of words")
    else:
        yield from faults


@TESTS.add(34)
def ragged_board(runner: SolveRunner) -> list[Fault]:
    """A board that is not a rectangle raises ValueError, or IllegalArgumentException."""
    boards = "soi/l", "s/oil", "soi/lx/xxx", "soi/lx/xxxx"
    calls = [(1, runner.file(rows), runner.file("soil")) for rows in boards]
    return _refusals(runner, "a ragged board", calls, "a ragged board is refused only sometimes")


@TESTS.add(33)
def missing_dictionary(runner: SolveRunner) -> list[Fault]:
    """A dictionary file that does not exist raises ValueError, or IllegalArgumentException."""
    calls = [(1, runner.file("so/il"), "'no-such-file.txt'")]
    return _refusals(runner, "a missing dictionary", calls, "")


@TESTS.add(33)
def bad_k(runner: SolveRunner) -> list[Fault]:
    """A k of zero or less raises ValueError, or IllegalArgumentException."""
    calls = [(k, runner.file("so/il"), runner.file("soil")) for k in (0, -1)]
    is_zero = _refusal(runner, "", *calls[0])
    sometimes = "k = 0 is accepted" if is_zero else "a negative k is accepted"
    return _refusals(runner, "a k of zero or less", calls, sometimes)


def _refusals(
    runner: SolveRunner, what: str, calls: Sequence[tuple[int, str, str]], sometimes: str
) -> list[Fault]:
    """The worst fault of some calls. Not to refuse is a mild one, if some of them are refused."""
    faults = list(filter(None, (_refusal(runner, what, *arguments) for arguments in calls)))
    if not faults:
        return []
    worst = max(faults, key=lambda fault: fault.share)
    if worst.share == 1 and sum(fault.share == 1 for fault in faults) < len(calls):
        return [evolve(worst, mistake=sometimes, share=0.5)]
    return [worst]


def _refusal(runner: SolveRunner, what: str, k: int, board: str, words: str) -> Fault | None:
    run = runner.exam.run(fresh="no-such" in words)  # it may have kept an earlier dictionary
    try:
        run.evaluate(f"solve({k}, {board}, {dict_keyword(run)}{words})", "a ValueError")
    except ExampleFailed as failure:
        assert failure.cause
        if not failure.raised(ValueError):
            is_general = failure.cause.is_exactly(Exception, RuntimeError, AssertionError)
            is_meant = is_general or not failure.cause.is_built_in
            mistake = f"{what} {failing(failure)}, but should raise ValueError"
            return fault_of(failure, mistake, 0.5 if is_meant else 1)
        if failure.cause.message:
            return None
        fault = fault_of(failure, "a ValueError has no message", 0.1)
        return evolve(fault, expected="a ValueError with a message")
    return run.fault(f"{what} is accepted", "a ValueError")


PROBLEM = Problem(
    key="errors",
    title="Errors",
    points=15,
    tests=tuple(TESTS),
    subject="solve",
    examine=examine,
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
)
