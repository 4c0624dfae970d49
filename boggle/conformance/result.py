"""The outcome of one law."""

from __future__ import annotations

from textwrap import indent

from attrs import frozen

from boggle.errors import printable


@frozen
class Result:
    """If the law failed, `example` is Python code whose last line shows the fault."""

    law: str
    statement: str
    passed: bool
    example: str = ""
    expected: str = ""
    got: str = ""

    def __str__(self) -> str:
        if self.passed:
            return f"pass  {self.law}"
        lines = [self.statement, *indent(self.example, "    ").splitlines()]
        if self.expected:
            lines.append(f"expected: {self.expected}")
        lines.append(f"got:      {self.got}")
        return "\n      ".join([f"FAIL  {self.law}", *map(printable, lines)])
