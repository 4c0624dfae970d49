"""A law's example, whose lines know the implementation by the name `subject`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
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
        """`expect`, with each tuple of values in the template's `{name}`s, all in one line.

        A single tuple gets a plain line, so a case that has been shrunk shows no loop.
        """
        names = re.findall(r"{(\w+)}", template)
        if len(expected) == 1:
            [(values, result)] = expected.items()
            self.expect(
                template.format_map(dict(zip(names, map(repr, values), strict=True))), result
            )
        elif expected:
            each = [values if len(names) > 1 else values[0] for values in expected]
            loop = f"{re.sub('[{}]', '', template)} for {', '.join(names)} in {each!r}"
            self.expect(f"[{loop}]", list(expected.values()))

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
