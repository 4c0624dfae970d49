"""The outcome of one law."""

from __future__ import annotations

from textwrap import indent

from attrs import frozen

from boggle._messages import printable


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
        lines += [f"expected: {self.expected}"] * bool(self.expected) + [f"got:      {self.got}"]
        return "\n      ".join([f"FAIL  {self.law}", *map(printable, lines)])
