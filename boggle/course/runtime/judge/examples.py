"""An example that is run on a submission. What it runs is what the student is shown."""

from __future__ import annotations

import re
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from attrs import define

from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.program import Program
from boggle.harness.evaluator import Mode
from boggle.harness.example import Example
from boggle.harness.outcomes import LineResult, shown
from boggle.harness.watchdog import TimeLimit, TooManyCalls


class GradedExample(Example):
    """An example that keeps what each of its lines gave, and explains the helpers of `kit`."""

    def __init__(self, program: Program, kit: ModuleType) -> None:
        super().__init__(program.evaluator)
        self._program, self._kit = program, kit
        self._results: list[LineResult] = []

    @property
    def lines(self) -> list[str]:
        """The list itself, which grows with the example."""
        return self._lines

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
        if got == expected:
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
        used = [helper for helper in self._kit.HELPERS if helper.__name__ in words]
        names = ", ".join(helper.__name__ for helper in used)
        imports = [f"from {self._kit.__name__} import {names}"] if used else []
        return "\n".join([*self._program.preface(), *imports, *map(_explained, used), *lines])

    def _reply_to(self, source: str, mode: Mode) -> LineResult:
        reply = super()._reply_to(source, mode)
        self._results.append(reply)
        raised = reply.raised
        if raised and raised.is_a(TimeLimit, MemoryError) and not raised.is_a(TooManyCalls):
            self._program.shorten_the_limit()
        return reply


def _explained(helper: Any) -> str:
    first_line = (helper.__doc__ or "").partition("\n")[0]
    return f"# {helper.__name__}: {first_line[:1].lower()}{first_line[1:]}"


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
