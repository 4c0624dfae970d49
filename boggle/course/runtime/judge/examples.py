"""An example that is run on a submission. What it runs is what the student is shown."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar

from attrs import Factory, define, frozen

from boggle.course import kit
from boggle.course.kit import workloads
from boggle.course.kit.parts import TooManyCalls
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.python.console import MAX_OUTPUT, Screen
from boggle.course.runtime.python.loader import unload
from boggle.harness.example import Example, ExampleFailed, described, shown
from boggle.harness.process import Ending
from boggle.harness.watchdog import TimeLimit, Watchdog

_AFTER_A_LOOP = 0.1  # only a problem's first endless loop gets the full time, and others this share
_SHORTEST_LIMIT = 0.5  # seconds


class ProcessEnded(BaseException):
    """A call has crashed its process, or has made it exit."""


@frozen
class CodeLanguage:
    """What depends on the language of a submission. The defaults are Python's."""

    helpers: Mapping[str, object] = Factory(dict)
    """They take the place of the kit's of the same names."""
    unload: Callable[[], None] = unload
    reworded: Callable[[Fault], Fault] = lambda fault: fault
    is_compiled: bool = False
    may_keep_dictionary: bool = False
    """From call to call. The Java handout changes the dictionary only by an edit of the code."""


@define
class Supervisor:
    """Limits each call, and keeps what it prints.

    `fatal` has the calls, by label, that ended an earlier process. They fail without being run.
    """

    seconds: float
    fatal: Mapping[int, Ending]
    screen: Screen = Factory(Screen)
    watchdog: Watchdog = Factory(
        lambda self: Watchdog(self.seconds, self.screen.is_overfull), takes_self=True
    )
    language: CodeLanguage = Factory(CodeLanguage)

    def cause_of_ending(self, label: int) -> BaseException | None:
        if label not in self.fatal:
            return None
        ending = self.fatal[label]
        causes = {"time": TimeLimit(), "memory": MemoryError(ending.text)}
        return causes.get(ending.cause, ProcessEnded(ending.text))

    def allowing_many_calls(self) -> AbstractContextManager[None]:
        """For a line that calls the student's code hundreds of times."""
        return self.watchdog.allowing(10 * self.watchdog.seconds)

    def shorten_the_limit(self) -> None:
        short = max(_AFTER_A_LOOP * self.seconds, _SHORTEST_LIMIT)
        self.watchdog.seconds = min(self.watchdog.seconds, short)


@frozen
class _LineResult:
    value: object
    printed: str


class GradedExample(Example):
    """An example that keeps what each of its lines gave, and explains its helpers."""

    helpers: ClassVar = {
        module: [helper.__name__ for helper in module.HELPERS] for module in (kit, workloads)
    }

    def __init__(self, supervisor: Supervisor, preface: Sequence[str] = ()) -> None:
        super().__init__(supervisor.language.helpers, [])
        self._supervisor = supervisor
        self._preface = preface
        self._results: list[_LineResult] = []

    @property
    def lines(self) -> list[str]:
        return self._lines[:]

    @property
    def printed(self) -> str:
        """What the last line printed, besides its value."""
        return self._results[-1].printed

    @property
    def printed_briefly(self) -> str:
        return f"prints {shown(self.printed)}" if self.printed else ""

    @property
    def outcome(self) -> str:
        return f"{self.printed[-10_000:]}{shown(self._results[-1].value)}"

    def add(self, line: str) -> None:
        """Run a line of another example's."""
        if line.startswith("print("):
            self.evaluate(line.removeprefix("print(").removesuffix(")"), "")
        else:
            self(line)

    def take_back(self) -> None:
        super().take_back()
        self._results.pop()

    def value(self, expression: str) -> Any:
        """The value of an expression that has no effect, and no place in the example."""
        value = self.evaluate(expression, "no error")
        self.take_back()
        return value

    def fault(self, mistake: str, expected: str, share: float = 1, got: str = "") -> Fault:
        """The fault that the last line shows. `got` may say more briefly what that line gave."""
        has_value = self._lines[-1].startswith("print(")
        got = got or shown(self._results[-1].value if has_value else self.printed)
        return Fault(mistake, self.text(), expected, got, share, outcome=self.outcome)

    def differs(self, expression: str, expected: object) -> Difference | None:
        """None if the expression has the expected value; the line is then left out."""
        got = self.evaluate(expression, shown(expected))
        if same(got, expected):
            self.take_back()
            return None
        return Difference(self, expected, got)

    def text(self) -> str:
        return self.text_with([])

    def text_with(self, more: Sequence[str]) -> str:
        """The example's text, with some more lines that have not been run."""
        lines = [*self._lines, *more]
        code = re.sub(r"'[^'\n]*'", "", "\n".join(lines))
        words = set(re.findall(r"(?<![.\w])\w+", code))
        imports, comments = [], []
        for module, names in self.helpers.items():
            if used := [name for name in names if name in words]:
                imports.append(f"from {module.__name__} import {', '.join(used)}")
                comments += [_explained(name, getattr(module, name)) for name in used]
        return "\n".join([*self._preface, *imports, *comments, *lines])

    def _run(self, source: str, mode: str, expected: str) -> Any:
        supervisor, screen = self._supervisor, self._supervisor.screen
        label = supervisor.watchdog.label = 1 + zlib.crc32("\n".join(self._lines).encode())
        cause = supervisor.cause_of_ending(label)
        value = None
        screen.connect()
        try:
            value = None if cause else super()._run(source, mode, expected)
        except ExampleFailed as failure:
            cause = failure.cause
        if screen.is_overfull():
            cause = TimeLimit(f"it printed over {MAX_OUTPUT:,} bytes; is there an endless loop?")
        self._results.append(_LineResult(value, screen.take()))
        if cause is None:
            return value
        if isinstance(cause, TimeLimit | MemoryError) and not isinstance(cause, TooManyCalls):
            supervisor.shorten_the_limit()
        got = str(cause) if isinstance(cause, ProcessEnded) else described(cause)
        raise ExampleFailed(self.text(), expected, got, cause)


def _explained(name: str, helper: object) -> str:
    first_line = (helper.__doc__ or "").partition("\n")[0]
    return f"# {name}: {first_line[:1].lower()}{first_line[1:]}"


def code_lines(example: str) -> list[str]:
    """The lines of an example's text, less those that import and explain its helpers."""
    return [line for line in example.splitlines() if not line.startswith(("#", "from ", "import "))]


@define
class Difference:
    run: GradedExample
    expected: Any
    got: Any

    def fault(self, mistake: str, share: float = 1) -> Fault:
        return self.run.fault(mistake, shown(self.expected), share)


def same(got: object, expected: object) -> bool:
    """Equality, for a value whose `==` may be the student's."""
    try:
        return bool(expected == got)
    except Exception:
        return False
