"""One problem of one submission that is being graded, and the examples that are run on it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from types import CodeType, FrameType, ModuleType
from typing import Any, ClassVar

from attrs import define

from boggle.conformance import parts
from boggle.course import kit, workloads
from boggle.course.faults import Fault
from boggle.course.loader import CapturedOutput, Loader
from boggle.harness.example import Example, ExampleFailed, shown
from boggle.harness.watchdog import TimeLimit, Watchdog

_KIT = "Generator Grid Keyboard Label Table Words by_number cut_file in_lower_case looked_up steps"


@define
class Exam:
    """With `fresh`, each example gets a newly loaded submission, so that no state is left over."""

    subject: str
    loader: Loader
    watchdog: Watchdog
    seed: int
    fresh: bool = False

    def run(self, *others: str, fresh: bool = False) -> GradedExample:
        """A new example, which knows the subject and any `others` of the student's names."""
        if fresh or self.fresh:
            self.loader.reset()
        names = {name: self.loader.get(name) for name in (self.subject, *others)}
        lines = [f"{name} = load({f'{self.loader.files[name]}:{name}'!r})" for name in names]
        return GradedExample(names, lines, self.watchdog)


class GradedExample(Example):
    """An example that keeps what its last line printed."""

    helpers: ClassVar[Mapping[ModuleType, Sequence[str]]] = {
        parts: ["entries", "load", "text_file"],
        kit: [*_KIT.split(), "timed"],
        workloads: ["board_file", "decoy_file", "decoys"],
    }

    def __init__(
        self, names: Mapping[str, object], lines: Sequence[str], watchdog: Watchdog
    ) -> None:
        super().__init__(names, lines)
        self.printed = ""
        self._watchdog = watchdog

    def value(self, expression: str) -> Any:
        """The value of an expression that has no effect, and no place in the example."""
        value = self.evaluate(expression, "no error")
        self.take_back()
        return value

    def fault(self, test: str, mistake: str, expected: str, got: str, share: float = 1) -> Fault:
        return Fault(test, mistake, self.text(), expected, got, share)

    def differs(self, expression: str, expected: object) -> Difference | None:
        """None if the expression has the expected value; the line is then left out."""
        got = self.evaluate(expression, shown(expected))
        if same(got, expected):
            self.take_back()
            return None
        return Difference(self, expected, got)

    def _run(self, source: str, mode: str, expected: str) -> Any:
        screen = CapturedOutput()
        try:
            with redirect_stdout(screen):
                return super()._run(source, mode, expected)
        except ExampleFailed as failure:
            if failure.hit_a_limit and not isinstance(failure.cause, kit.TooManyCalls):
                self._watchdog.seconds = min(
                    self._watchdog.seconds, 0.5
                )  # only the first loop gets the full time
            raise
        finally:
            self.printed = "" if screen.closed else screen.getvalue()


@define
class Difference:
    run: GradedExample
    expected: Any
    got: Any

    def fault(self, test: str, mistake: str, share: float = 1) -> Fault:
        return self.run.fault(test, mistake, shown(self.expected), shown(self.got), share)


def same(got: object, expected: object) -> bool:
    """Equality, for a value whose `==` may be the student's."""
    try:
        return bool(expected == got)
    except Exception:
        return False


def crash(test: str, what: str, failure: ExampleFailed, share: float = 1) -> Fault:
    """The fault of `what`, an operation that gave no answer."""
    return Fault(test, f"{what} {failing(failure)}", *evidence(failure), share)


def evidence(failure: ExampleFailed) -> tuple[str, str, str]:
    return failure.example, failure.expected, failure.got


def failing(failure: ExampleFailed) -> str:
    """How a call failed, as a verb phrase."""
    match failure.cause:
        case NotImplementedError():
            return "is not written yet"
        case TimeLimit():
            return "does not end"
        case MemoryError():
            return "runs out of memory"
        case SystemExit():
            return "exits the program"
        case RecursionError():
            return "recurses without end"
    return f"raises {type(failure.cause).__name__}"


def attempt(test: str, what: str, check: Callable[..., Fault | None], *given: Any) -> Fault | None:
    """A check's fault, which is `what`'s if an exception ends the check."""
    try:
        return check(*given)
    except ExampleFailed as failure:
        return crash(test, what, failure)


@contextmanager
def calls() -> Iterator[dict[CodeType, str]]:
    """The functions that are called inside, each with the name of its module."""
    seen: dict[CodeType, str] = {}

    def trace(frame: FrameType, *_: object) -> None:
        if not _is_importing_the_package(frame):
            seen[frame.f_code] = frame.f_globals.get("__name__", "")

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield seen
    finally:
        sys.settrace(before)


def _is_importing_the_package(frame: FrameType | None) -> bool:
    """Whether a call is only part of loading one of our modules, which happens at first use."""
    while frame:
        is_ours = frame.f_globals.get("__name__", "").startswith("boggle.")
        if is_ours and frame.f_code.co_name == "<module>":
            return True
        frame = frame.f_back
    return False
