"""What a law is, and how an implementation is checked against it."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import reduce
from typing import Any, TypeAlias

import hypothesis
from attrs import field, frozen
from hypothesis import strategies as st

from boggle.conformance.evaluator import names_with
from boggle.conformance.result import Result
from boggle.conformance.script import Factory, Script
from boggle.harness.evaluator import Evaluator, LocalEvaluator
from boggle.harness.example import ExampleFailed

Body: TypeAlias = Callable[..., None]

_SETTINGS = hypothesis.settings(
    max_examples=100,
    deadline=None,
    database=None,
    derandomize=False,
    phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
    suppress_health_check=list(hypothesis.HealthCheck),
    report_multiple_bugs=False,
    verbosity=hypothesis.Verbosity.quiet,
)


@frozen
class _Trial:
    body: Body  # takes a script, and then a value from each of the inputs
    script: type[Script]
    inputs: tuple[st.SearchStrategy[Any], ...]


@frozen
class Law:
    """One requirement of a handout. Laws come from `LAWS`; do not construct them."""

    name: str
    statement: str
    _trial: _Trial = field(repr=False)

    def check(self, factory: Factory, /, *, seed: int = 0, unit: bool = False) -> Result:
        """A pass, or the smallest failing example that was found."""
        target = _target_of(factory)
        evaluator = LocalEvaluator(names_with(subject_of(self), factory))
        return check(self, evaluator, target and f"load({target!r})", seed, unit)


def laws_of(script: type[Script], laws: list[Law]) -> Callable[..., Callable[[Body], Body]]:
    """A decorator, `@law(*inputs)`, that adds a function to `laws`. Its docstring states it."""

    def law(*inputs: st.SearchStrategy[Any]) -> Callable[[Body], Body]:
        def add(body: Body) -> Body:
            laws.append(Law(body.__name__, body.__doc__ or "", _Trial(body, script, inputs)))
            return body

        return add

    return law


def subject_of(law: Law) -> str:
    return law._trial.script.subject


def check(law: Law, evaluator: Evaluator, source: str | None, seed: int, unit: bool) -> Result:
    """`source` is the expression by which an example gets the factory."""
    trial, failures = law._trial, list[ExampleFailed]()

    def attempt(arguments: tuple[Any, ...]) -> None:
        if failures and failures[-1].hit_a_limit:
            raise failures[-1]
        try:
            trial.body(trial.script(evaluator, source, seed, unit), *arguments)
        except ExampleFailed as failure:
            failures.append(failure)
            raise

    try:
        with _contained(seed):
            if trial.inputs:
                hypothesis.seed(seed)(
                    _SETTINGS(hypothesis.given(st.tuples(*trial.inputs))(attempt))
                )()
            else:
                attempt(())
    except Exception:  # Broken; or Hypothesis's complaint, if the code keeps state between examples
        if not failures:
            raise
    if not failures:
        return Result(law.name, law.statement, True)
    least = min(reversed(failures), key=lambda failure: len(failure.example))
    return Result(law.name, law.statement, False, least.example, least.expected, least.got)


@contextmanager
def _contained(seed: int) -> Iterator[None]:
    """Seed the global generator, which the code may use, and drop what the code prints."""
    state = random.getstate()
    random.seed(seed)
    try:
        with open(os.devnull, "w", encoding="utf-8") as sink, redirect_stdout(sink):
            yield
    finally:
        random.setstate(state)


def _target_of(factory: Factory) -> str | None:
    """The `module:name` that finds the factory again, if there is one."""
    module, name = getattr(factory, "__module__", ""), getattr(factory, "__qualname__", "")
    found: object = reduce(
        lambda at, part: getattr(at, part, None), name.split("."), sys.modules.get(module)
    )
    return f"{module}:{name}" if found == factory and module != "__main__" else None
