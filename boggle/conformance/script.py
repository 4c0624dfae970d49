"""A law's example, which knows the implementation that is being checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, ClassVar, TypeAlias

from boggle.conformance import ml, parts
from boggle.harness.example import Example

Factory: TypeAlias = Callable[..., Any]


class Script(Example):
    """A law's example. Its code knows the implementation by the name `subject`."""

    helpers: ClassVar[Mapping[ModuleType, Sequence[str]]] = {
        ml: ["from_ml"],
        parts: [helper.__name__ for helper in parts.HELPERS],
    }
    subject: ClassVar[str]

    def __init__(self, factory: Factory, source: str | None, seed: int, unit: bool) -> None:
        line = f"{self.subject} = {source}" if source else f"# {self.subject} is yours"
        super().__init__({self.subject: factory}, [line])
        self.seed, self.unit = seed, unit
