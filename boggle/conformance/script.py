"""A law's example, whose lines know the implementation by the name `subject`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

from boggle.conformance import ml, parts
from boggle.harness.evaluator import Evaluator
from boggle.harness.example import Example

Factory: TypeAlias = Callable[..., Any]

_HELPERS = {ml: ["from_ml"], parts: [helper.__name__ for helper in parts.HELPERS]}


class Script(Example):
    """`source` is the expression by which the example that is shown gets the implementation."""

    subject: ClassVar[str]

    def __init__(self, evaluator: Evaluator, source: str | None, seed: int, unit: bool) -> None:
        super().__init__(evaluator)
        self._first = f"{self.subject} = {source}" if source else f"# {self.subject} is yours"
        self.seed, self.unit = seed, unit

    def text(self) -> str:
        code = "\n".join([self._first, *self._lines])
        called = set(re.findall(r"(?<![.\w])\w+(?=[(,])", code))
        imports = [
            f"from {module.__name__} import {', '.join(used)}"
            for module, names in _HELPERS.items()
            if (used := [name for name in names if name in called])
        ]
        return "\n".join([*imports, code])
