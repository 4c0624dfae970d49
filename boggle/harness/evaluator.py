"""What runs an example's lines. This is all that a judge knows of the code under test."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from math import inf
from types import CodeType
from typing import Any, Literal, TypeAlias
from weakref import WeakKeyDictionary

from attrs import Factory, define, field

from boggle.harness.outcomes import LineResult, as_raised
from boggle.harness.watchdog import Watchdog

Mode: TypeAlias = Literal["eval", "exec"]


class GaveUp(BaseException):
    """An evaluator cannot go on. Not an `Exception`, since it is no failure of one line."""


@define(eq=False)
class Scope:
    """Stands for one example's variables. `lines` end with the line that is being run."""

    lines: list[str] = Factory(list)


@define(kw_only=True)
class Evaluator(ABC):
    seconds: float = inf
    """The processor time that the next line may take."""
    denied: list[str] = Factory(list)
    """What the fence has kept the code from."""

    @abstractmethod
    def evaluate(self, scope: Scope, source: str, mode: Mode) -> LineResult: ...

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        before, self.seconds = self.seconds, seconds
        try:
            yield
        finally:
            self.seconds = before


@define
class LocalEvaluator(Evaluator):
    """Runs the lines in this process. Each scope starts with `names`.

    `export` is applied to a value within its line's time, since it may run the value's methods.
    """

    names: Mapping[str, object]
    watchdog: Watchdog | None = None
    export: Callable[[Any], Any] = lambda value: value
    _variables: WeakKeyDictionary[Scope, dict[str, object]] = field(
        factory=WeakKeyDictionary, init=False
    )

    def evaluate(self, scope: Scope, source: str, mode: Mode) -> LineResult:
        variables = self._variables.get(scope)
        if variables is None:
            variables = self._variables[scope] = self.new_variables()
        code = _compiled(source, mode)
        if self.watchdog:
            self.watchdog.seconds = self.seconds
        try:
            with self.watchdog or nullcontext():
                return LineResult(self.export(eval(code, variables)))
        except (KeyboardInterrupt, GaveUp):
            raise
        except BaseException as error:  # SystemExit too
            return LineResult(raised=as_raised(error))

    def new_variables(self) -> dict[str, object]:
        return dict(self.names)


@lru_cache(maxsize=4096)
def _compiled(source: str, mode: Mode) -> CodeType:
    return compile(source, "<example>", mode)
