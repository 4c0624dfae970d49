"""Berkeley's `solve`: its three errors. Python's IllegalArgumentException is `ValueError`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from boggle.course.berkeley.results import (
    FORBIDDEN_MODULES,
    SMOKE_CALLS,
    SolveRunner,
    dict_keyword,
    find_working_setup,
)
from boggle.course.diagnosis.cases import SIMPLEST
from boggle.course.exam import Exam, crash, evidence, failing
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import ExampleFailed, shown

TESTS = (
    Test("ragged_board", 34, "A board that is not a rectangle raises ValueError."),
    Test("missing_dictionary", 33, "A dictionary file that does not exist raises ValueError."),
    Test("bad_k", 33, "A k of zero or less raises ValueError."),
)


def examine(exam: Exam) -> Iterator[Fault]:
    runner, _ = find_working_setup(exam)
    sound = runner.ask(SIMPLEST)
    if sound.failure and isinstance(sound.failure.cause, ValueError):
        yield crash(WHOLE, "even on good input, solve", sound.failure)
        return
    words, board = runner.file("soil"), runner.file("so/il")
    ragged = [runner.file(rows) for rows in ("soi/l", "s/oil", "soi/lx/xxx", "soi/lx/xxxx")]
    trials = [
        ("ragged_board", "a ragged board", [(1, rows, words) for rows in ragged]),
        ("missing_dictionary", "a missing dictionary", [(1, board, "'no-such-file.txt'")]),
        ("bad_k", "a k of zero or less", [(0, board, words), (-1, board, words)]),
    ]
    faults = [
        _worst(test, what, [_refusal(runner, test, what, *arguments) for arguments in calls])
        for test, what, calls in trials
    ]
    if sound.failure and all(fault and fault.got == sound.failure.got for fault in faults):
        yield crash(WHOLE, "solve", sound.failure)
    yield from filter(None, faults)


def _worst(test: str, what: str, faults: Sequence[Fault | None]) -> Fault | None:
    """The fault of a test that has several calls. It is a mild one if some of them pass."""
    first = next(filter(None, faults), None)
    if first is None or all(faults):
        return first
    is_zero = test == "bad_k" and faults[0]
    mistake = "k = 0 is accepted" if is_zero else f"{what} is refused only sometimes"
    return evolve(first, mistake=mistake, share=0.5)


def _refusal(
    runner: SolveRunner, test: str, what: str, k: int, board: str, words: str
) -> Fault | None:
    run = runner.exam.run(fresh=test == "missing_dictionary")  # it may have kept an earlier one
    try:
        got = run.evaluate(f"solve({k}, {board}, {dict_keyword(run)}{words})", "a ValueError")
    except ExampleFailed as failure:
        kind = type(failure.cause)
        if issubclass(kind, ValueError):
            return None
        deliberate = kind in (Exception, RuntimeError, AssertionError) or not _is_built_in(kind)
        mistake = f"{what} {failing(failure)}, but should raise ValueError"
        return Fault(test, mistake, *evidence(failure), 0.5 if deliberate else 1)
    return run.fault(test, f"{what} is accepted", "a ValueError", shown(got))


def _is_built_in(kind: type) -> bool:
    return kind.__module__.startswith(("builtins", "boggle.conformance", "boggle.harness"))


PROBLEM = Problem(
    key="errors",
    title="Errors",
    points=15,
    tests=TESTS,
    subject="solve",
    examine=examine,
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
)
