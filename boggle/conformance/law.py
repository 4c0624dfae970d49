"""What a law is, and how an implementation is checked against it."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import reduce
from typing import Any

from attrs import evolve, field, frozen

from boggle.conformance.evaluator import names_with
from boggle.conformance.options import Options
from boggle.conformance.result import Result
from boggle.conformance.script import Factory, Script
from boggle.conformance.searches import Body, Search, once
from boggle.harness.evaluator import Evaluator, LocalEvaluator
from boggle.harness.example import ExampleFailed


@frozen
class Law:
    """One requirement of a handout. Laws come from `LAWS`; do not construct them."""

    name: str
    statement: str
    _script: type[Script] = field(repr=False)
    _trials: tuple[tuple[Body, Search], ...] = field(repr=False)

    def check(self, factory: Factory, /, **options: Any) -> Result:
        """A pass, or the smallest failing example that was found.

        The options are those of `check_dict` and the like.
        """
        return check_here(self, factory, Options(**options))


@frozen
class LawBook:
    """The laws of a signature, as a module declares them."""

    script: type[Script]
    laws: list[Law] = field(factory=list)

    def __call__(self, search: Search = once) -> Callable[[Body], Body]:
        """A decorator that adds a function as a law. Its docstring states the law."""

        def add(body: Body) -> Body:
            self.laws.append(Law(body.__name__, body.__doc__ or "", self.script, ((body, search),)))
            return body

        return add

    def also(self, search: Search = once) -> Callable[[Body], Body]:
        """A decorator that gives the latest law more examples."""

        def add(body: Body) -> Body:
            latest = self.laws.pop()
            self.laws.append(evolve(latest, trials=(*latest._trials, (body, search))))
            return body

        return add

    def with_script(self, script: type[Script]) -> LawBook:
        """The same laws, for something else that must obey them."""
        return LawBook(script, [evolve(law, script=script) for law in self.laws])


def subject_of(law: Law) -> str:
    return law._script.subject


def check_here(law: Law, factory: Factory, options: Options) -> Result:
    """`check`, in this process."""
    target = _target_of(factory)
    evaluator = LocalEvaluator(names_with(subject_of(law), factory))
    return check(law, evaluator, target and f"load({target!r})", options)


def check(law: Law, evaluator: Evaluator, source: str | None, options: Options) -> Result:
    """`source` is the expression by which an example gets the factory."""

    def attempt(body: Body, *arguments: object) -> ExampleFailed | None:
        try:
            body(law._script(evaluator, source, options), *arguments)
        except ExampleFailed as failure:
            return failure
        return None

    with _contained(options.seed):
        for body, search in law._trials:
            if found := search(body, attempt, options):
                return Result(
                    law.name, law.statement, False, found.example, found.expected, found.got
                )
    return Result(law.name, law.statement, True)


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
    """The `file.py:name`, or in a package the `module:name`, that finds the factory again."""
    source, name = getattr(factory, "__module__", ""), getattr(factory, "__qualname__", "")
    module = sys.modules.get(source)
    found: object = reduce(lambda at, part: getattr(at, part, None), name.split("."), module)
    if found != factory or source == "__main__":
        return None
    file = getattr(module, "__file__", None) or ""
    if file.endswith(".py") and not getattr(module, "__package__", None):
        source = file.removeprefix(os.path.join(os.getcwd(), ""))
    return f"{source}:{name}"
