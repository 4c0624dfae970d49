"""Berkeley's `solve`: its three errors. Python's IllegalArgumentException is `ValueError`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from boggle.conformance.script import Broken, shown
from boggle.course.exam import Exam, crash, evidence, failing
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.course.problems.solver import OURS, TOUR, Solver, dict_keyword, settle
from boggle.course.searches.cases import SIMPLEST

TESTS = (
    Test("ragged_board", 34, "A board that is not a rectangle raises ValueError."),
    Test("missing_dictionary", 33, "A dictionary file that does not exist raises ValueError."),
    Test("bad_k", 33, "A k of zero or less raises ValueError."),
)


def examine(exam: Exam) -> Iterator[Fault]:
    solver, _ = settle(exam)
    sound = solver.ask(SIMPLEST)
    if sound.broken and isinstance(sound.broken.cause, ValueError):
        yield crash(WHOLE, "even on good input, solve", sound.broken)
        return
    words, board = solver.file("soil"), solver.file("so/il")
    ragged = [solver.file(rows) for rows in ("soi/l", "s/oil", "soi/lx/xxx", "soi/lx/xxxx")]
    trials = [
        ("ragged_board", "a ragged board", [(1, rows, words) for rows in ragged]),
        ("missing_dictionary", "a missing dictionary", [(1, board, "'no-such-file.txt'")]),
        ("bad_k", "a k of zero or less", [(0, board, words), (-1, board, words)]),
    ]
    faults = [
        _worst(test, what, [_refusal(solver, test, what, *arguments) for arguments in calls])
        for test, what, calls in trials
    ]
    if sound.broken and all(fault and fault.got == sound.broken.got for fault in faults):
        yield crash(WHOLE, "solve", sound.broken)
    yield from filter(None, faults)


def _worst(test: str, what: str, faults: Sequence[Fault | None]) -> Fault | None:
    """The fault of a test that has several calls. It is a mild one if some of them pass."""
    first = next(filter(None, faults), None)
    if first is None or all(faults):
        return first
    is_zero = test == "bad_k" and faults[0]
    mistake = "k = 0 is accepted" if is_zero else f"{what} is refused only sometimes"
    return evolve(first, mistake=mistake, share=0.5)


def _refusal(solver: Solver, test: str, what: str, k: int, board: str, words: str) -> Fault | None:
    run = solver.exam.run(fresh=test == "missing_dictionary")  # it may have kept an earlier one
    try:
        got = run.evaluate(f"solve({k}, {board}, {dict_keyword(run)}{words})", "a ValueError")
    except Broken as broken:
        kind = type(broken.cause)
        if issubclass(kind, ValueError):
            return None
        deliberate = kind in (Exception, RuntimeError, AssertionError) or not _is_built_in(kind)
        mistake = f"{what} {failing(broken)}, where ValueError is due"
        return Fault(test, mistake, *evidence(broken), 0.5 if deliberate else 1)
    return run.fault(test, f"{what} is accepted", "a ValueError", shown(got))


def _is_built_in(kind: type) -> bool:
    return kind.__module__.startswith(("builtins", "boggle.conformance"))


PROBLEM = Problem(
    key="errors",
    title="Errors",
    points=15,
    tests=TESTS,
    subject="solve",
    examine=examine,
    tour=TOUR,
    ours=OURS,
)
