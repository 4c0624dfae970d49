"""A law's example, whose lines know the implementation by the name `subject`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeAlias

from boggle.conformance import ml, parts
from boggle.conformance.options import Options
from boggle.harness.evaluator import Evaluator
from boggle.harness.example import Example

Factory: TypeAlias = Callable[..., Any]

_HELPERS = {ml: ["from_ml"], parts: [helper.__name__ for helper in parts.HELPERS]}


class Script(Example):
    """`source` is the expression by which the example that is shown gets the implementation."""

    subject: ClassVar[str]

    def __init__(self, evaluator: Evaluator, source: str | None, options: Options) -> None:
        super().__init__(evaluator)
        self._first = f"{self.subject} = {source}" if source else f"# {self.subject} is yours"
        self.options = options

    def expect_each(self, template: str, expected: Mapping[tuple[Any, ...], object]) -> None:
        """`expect` of `for_each`, with a result for each tuple of values."""
        results = list(expected.values())
        if results:
            self.expect(for_each(template, expected), results if len(results) > 1 else results[0])

    def start_again(self) -> None:
        """Leave all the lines so far out of the example. No later line may depend on them."""
        self._lines.clear()

    def text(self) -> str:
        code = "\n".join([self._first, *self._lines])
        called = set(re.findall(r"(?<![.\w])\w+(?=[(,])", code))
        imports = [
            f"from {module.__name__} import {', '.join(used)}"
            for module, names in _HELPERS.items()
            if (used := [name for name in names if name in called])
        ]
        return "\n".join([*imports, code])


def for_each(template: str, rows: Iterable[tuple[Any, ...]]) -> str:
    """A list of the template, with each tuple of values in its `{name}`s.

    A single tuple gets a plain expression, so a case that has been shrunk shows no loop.
    """
    names, listed = list(dict.fromkeys(re.findall(r"{(\w+)}", template))), list(rows)
    if len(listed) == 1:
        return template.format_map(dict(zip(names, map(repr, listed[0]), strict=True)))
    each = [values if len(names) > 1 else values[0] for values in listed]
    return f"[{re.sub('[{}]', '', template)} for {', '.join(names)} in {each!r}]"
