"""A law runs its example as source text, so the example that it reports is the one that ran."""

from __future__ import annotations

import os
import re
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from typing import Any, ClassVar

from boggle.conformance import parts

# Mistakes in the code itself, which no law takes as a deliberate refusal.
_BUGS = (NotImplementedError, NameError, AttributeError, TypeError, RecursionError)
_LONGEST = 300  # characters of a value in a report

watchdog: ContextVar[Callable[[], AbstractContextManager[None]]] = ContextVar(
    "watchdog", default=nullcontext
)
"""What each statement runs inside. It may raise `Overtime` there."""


class Overtime(BaseException):
    """Not an `Exception`, so that the code under test does not catch it by accident."""


class Broken(Exception):
    def __init__(self, example: str, expected: str, got: str, final: bool = False) -> None:
        super().__init__(expected)
        self.example, self.expected, self.got = example, expected, got
        self.final = final  # too costly to try again in search of a smaller example


class Script:
    """One example in the making. Its code knows the implementation by the name `subject`."""

    subject: ClassVar[str]

    def __init__(
        self, factory: Callable[..., Any], target: str | None, seed: int, unit: bool
    ) -> None:
        self.seed, self.unit = seed, unit
        self._names = {name: getattr(parts, name) for name in parts.__all__} | {
            self.subject: factory
        }
        self._lines = [
            f"{self.subject} = load({target!r})" if target else f"# {self.subject} is yours"
        ]

    def __call__(self, statement: str) -> None:
        self._lines.append(statement)
        try:
            self._run(statement, "exec")
        except _Raised as raised:
            raise self._broken("no error", raised) from None

    def expect(self, expression: str, expected: object) -> None:
        self.require(expression, shown(expected), lambda got: got == expected)

    def require(self, expression: str, expected: str, holds: Callable[[Any], object]) -> None:
        """`expected` says in words what `holds` asks of the expression's value."""
        self._lines.append(f"print({expression})")
        try:
            got = self._run(expression, "eval")
        except _Raised as raised:
            raise self._broken(expected, raised) from None
        try:
            fine = bool(holds(got))
        except Exception:
            fine = False  # the value is not even of the right type
        if not fine:
            raise Broken(self._example(), expected, shown(got))
        self._lines[-1] = expression  # it may have had an effect

    def refuses(self, expression: str, error: type[Exception]) -> None:
        self._lines.append(f"print({expression})")
        expected = "an exception" if error is Exception else f"a {error.__name__} with a message"
        try:
            got = self._run(expression, "eval")
        except _Raised as raised:
            cause = raised.cause
            if (
                isinstance(cause, error)
                and not isinstance(cause, _BUGS)
                and (error is Exception or str(cause))
            ):
                self._lines.pop()
                return
            raise self._broken(expected, raised) from None
        raise Broken(self._example(), expected, shown(got))

    def _run(self, source: str, mode: str) -> Any:
        code = compile(source, "<example>", mode)
        try:
            with watchdog.get()():
                return eval(code, self._names)
        except KeyboardInterrupt:
            raise
        except BaseException as cause:  # SystemExit too
            raise _Raised(cause) from None

    def _broken(self, expected: str, raised: _Raised) -> Broken:
        final = isinstance(raised.cause, Overtime | MemoryError)
        return Broken(self._example(), expected, described(raised.cause), final)

    def _example(self) -> str:
        code = "\n".join(self._lines)
        used = [name for name in parts.__all__ if re.search(rf"(?<![.\w]){name}\(", code)]
        if not used:
            return code
        return f"from boggle.conformance.parts import {', '.join(used)}\n{code}"


class _Raised(Exception):
    def __init__(self, cause: BaseException) -> None:
        self.cause = cause


def shown(value: object) -> str:
    try:
        text = re.sub(r" at 0x[0-9a-fA-F]+>", ">", repr(value))  # so that reports repeat
    except Exception:
        text = f"a {type(value).__name__} whose repr fails"
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def described(error: BaseException) -> str:
    """An exception, with the last line of the code under test that it passed through."""
    text = str(error) if isinstance(error, Overtime) else traceback.format_exception_only(error)[-1]
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith("<")
        and not frame.f_globals.get("__name__", "").startswith(
            ("boggle.conformance", "contextlib", "importlib")
        )
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places = [(error.filename, error.lineno)]
    where = [f" ({os.path.basename(file)}, line {line})" for file, line in places[-1:]]
    return text.strip()[:_LONGEST] + "".join(where)
