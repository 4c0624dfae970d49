"""The outcome of one law, and of several."""

from __future__ import annotations

from textwrap import indent

from attrs import frozen

from boggle.messages.phrases import printable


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

    def _repr_html_(self) -> str:
        return Results([self])._repr_html_()


class Results(tuple[Result, ...]):
    """A tuple that Jupyter shows as a table."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from boggle.templating import render  # slow to import

        return render("conformance/templates/results.html", results=self)
