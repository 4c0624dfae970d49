"""A test is one function. Its docstring is its statement, and it yields the faults that it sees."""

from __future__ import annotations

import errno
import inspect
import os
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import ParamSpec, TypeAlias

from attrs import evolve

from boggle.course.runtime.faults import Fault, Test
from boggle.harness.example import ExampleFailed
from boggle.harness.fence.denials import NOT_ALLOWED
from boggle.harness.outcomes import ProcessEnded, Raised
from boggle.harness.watchdog import TimeLimit

P = ParamSpec("P")
TestCode: TypeAlias = Callable[P, Iterable[Fault]]

NO_ANSWER = _TIME, _MEMORY, _PROCESS = "does not end", "runs out of memory", "ends its process"
"""The ways of failing that name no line of the student's code."""
_FAILINGS: dict[type[BaseException], str] = {
    NotImplementedError: "is not written yet",
    TimeLimit: _TIME,
    MemoryError: _MEMORY,
    SystemExit: "exits the program",
    ProcessEnded: _PROCESS,
    RecursionError: "recurses without end",
}
_MACHINE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.ENOMEM, errno.ENFILE)
_MACHINE_SAID = "this computer gave the error"
_NOT_INSTALLED = "which was not handed in and is not installed"


class TestList(list[Test]):
    """A problem's tests, in the order in which they are written."""

    def add(
        self, percent: float, doing: str = ""
    ) -> Callable[[TestCode[P]], Callable[P, list[Fault]]]:
        """Make a function a test of its name. If an example in it fails, `doing` has failed."""

        def decorate(code: TestCode[P]) -> Callable[P, list[Fault]]:
            statement = (inspect.getdoc(code) or "").partition("\n")[0]
            self.append(Test(code.__name__, percent, statement))

            @wraps(code)
            def test(*arguments: P.args, **keywords: P.kwargs) -> list[Fault]:
                found = faults_of(doing, code, *arguments, **keywords)
                return [evolve(fault, test=code.__name__) for fault in found]

            return test

        return decorate


def faults_of(
    doing: str, code: TestCode[P], *arguments: P.args, **keywords: P.kwargs
) -> list[Fault]:
    """The faults that some code yields, and that of an example that fails in it."""
    faults: list[Fault] = []
    try:
        faults.extend(code(*arguments, **keywords))
    except ExampleFailed as failure:
        faults.append(crash(doing, failure))
    return faults


def crash(what: str, failure: ExampleFailed, share: float = 1) -> Fault:
    """The fault of `what`, an operation that gave no answer."""
    return fault_of(failure, f"{what} {failing(failure)}", share)


def fault_of(failure: ExampleFailed, mistake: str, share: float = 1) -> Fault:
    evidence = failure.example, failure.expected, failure.got
    outcome = "" if failure.hit_a_limit else failure.got  # a limit is too slow to meet again
    return Fault(mistake, *evidence, share, outcome=outcome, doubt=_doubt(failure.cause))


def _doubt(cause: Raised | None) -> str:
    if cause and cause.is_a(ModuleNotFoundError):
        return missing(cause.about)
    if cause and cause.errno in _MACHINE_ERRORS:
        return f"{_MACHINE_SAID}: {os.strerror(cause.errno)}"
    return ""


def missing(module: str) -> str:
    return f"it imports {module}, {_NOT_INSTALLED}"


def is_about_this_computer(doubt: str) -> bool:
    """Whether the same files may do better later, or elsewhere."""
    return doubt.startswith((_MACHINE_SAID, NOT_ALLOWED)) or doubt.endswith(_NOT_INSTALLED)


def failing(failure: ExampleFailed) -> str:
    """How a call failed, as a verb phrase."""
    assert failure.cause
    phrases = (phrase for kind, phrase in _FAILINGS.items() if failure.raised(kind))
    return next(phrases, f"raises {failure.cause.name}")


def as_one(causes: Sequence[Fault], *effects: Sequence[Fault]) -> list[Fault]:
    """The faults of some tests, where a mistake that fails the first may well fail the others."""
    others = [fault for some in effects for fault in some]
    return [causes[0].causing(others), *causes[1:]] if causes else others
