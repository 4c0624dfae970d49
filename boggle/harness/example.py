"""An example runs as source text, so the example that a report shows is the one that ran."""

from __future__ import annotations

import os
import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile
from types import CodeType, ModuleType
from typing import Any, ClassVar

from boggle.harness.watchdog import TimeLimit, current_watchdog

# Mistakes in the code itself, which never count as raising an exception on purpose.
_BUGS = (NotImplementedError, NameError, AttributeError, TypeError, RecursionError)
_OUR_MODULES = ("boggle.conformance", "boggle.harness", "boggle.course")
_LONGEST = 300  # characters of a value in a report


class ExampleFailed(Exception):
    """An example whose last line gave the wrong value, or raised `cause`."""

    def __init__(
        self, example: str, expected: str, got: str, cause: BaseException | None = None
    ) -> None:
        super().__init__(expected)
        self.example, self.expected, self.got = example, expected, got
        self.cause = cause

    @property
    def hit_a_limit(self) -> bool:
        """Whether time or memory ran out, which makes it too costly to try a smaller example."""
        return isinstance(self.cause, TimeLimit | MemoryError)

    def is_like(self, other: ExampleFailed) -> bool:
        """Whether both fail in one way at one line. The message may have the call's own numbers."""
        return (crash_site(self.got) or self.got) == (crash_site(other.got) or other.got)


class RemoteError(Exception):
    """What was raised in another process. `place` is its file and line there, if it has one."""

    place = ""


class Example:
    """Lines of Python, each run as it is added. `helpers` maps a module to names to import."""

    helpers: ClassVar[Mapping[ModuleType, Sequence[str]]]

    def __init__(self, names: Mapping[str, object], lines: Sequence[str]) -> None:
        """`lines` are the example's way of getting `names`."""
        self._names = {
            name: getattr(module, name) for module, some in self.helpers.items() for name in some
        }
        self._names.update(names)
        self._lines = list(lines)

    def __call__(self, statement: str) -> None:
        self._lines.append(statement)
        self._run(statement, "exec", "no error")

    def evaluate(self, expression: str, expected: str) -> Any:
        """The expression's value, which the example prints as its last line."""
        self._lines.append(f"print({expression})")
        return self._run(expression, "eval", expected)

    def define(self, name: str, value: object) -> None:
        """Give a name its value, with no line in the example."""
        self._names[name] = value

    def take_back(self) -> None:
        """Leave the last line out of the example. It must have had no effect."""
        self._lines.pop()

    def expect(self, expression: str, expected: object) -> None:
        self.require(expression, shown(expected), lambda got: got == expected)

    def require(self, expression: str, expected: str, holds: Callable[[Any], object]) -> None:
        """`expected` says in words what `holds` asks of the expression's value."""
        got = self.evaluate(expression, expected)
        try:
            fine = bool(holds(got))
        except Exception:
            fine = False  # the value is not even of the right type
        if not fine:
            raise ExampleFailed(self.text(), expected, shown(got))
        self._lines[-1] = expression  # it may have had an effect

    def refuses(self, expression: str, error: type[Exception]) -> None:
        expected = "an exception" if error is Exception else f"a {error.__name__} with a message"
        try:
            got = self.evaluate(expression, expected)
        except ExampleFailed as failure:
            deliberate = isinstance(failure.cause, error) and not isinstance(failure.cause, _BUGS)
            if deliberate and (error is Exception or str(failure.cause)):
                self.take_back()
                return
            raise
        raise ExampleFailed(self.text(), expected, shown(got))

    def text(self) -> str:
        code = "\n".join(self._lines)
        called = set(re.findall(r"(?<![.\w])\w+(?=[(,])", code))
        imports = [
            f"from {module.__name__} import {', '.join(used)}"
            for module, names in self.helpers.items()
            if (used := [name for name in names if name in called])
        ]
        return "\n".join([*imports, code])

    def _run(self, source: str, mode: str, expected: str) -> Any:
        code = _compiled(source, mode)
        try:
            with current_watchdog.get():
                return eval(code, self._names)
        except KeyboardInterrupt:
            raise
        except BaseException as cause:  # SystemExit too
            raise ExampleFailed(self.text(), expected, described(cause), cause) from None


@lru_cache(maxsize=4096)
def _compiled(source: str, mode: str) -> CodeType:
    code: CodeType = compile(source, "<example>", mode)
    return code


def shown(value: object) -> str:
    try:
        text = re.sub(r" at 0x[0-9a-fA-F]+>", ">", repr(value))  # so that reports repeat
    except Exception:
        text = f"a {type(value).__name__} whose repr fails"
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def described(error: BaseException) -> str:
    """An exception, with the last line of the code under test that it passed through."""
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not _is_pythons(frame.f_code.co_filename)
        and not frame.f_globals.get("__name__", "").startswith(_OUR_MODULES)
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places = [(error.filename, error.lineno)]
    where = [f" ({os.path.basename(file)}, line {line})" for file, line in places[-1:]]
    if isinstance(error, RemoteError) and error.place:
        where = [f" ({error.place})"]
    return _headline(error).strip()[:_LONGEST] + "".join(where)


def crash_site(description: str) -> tuple[str, str] | None:
    """The type and the place in what `described` gives, if it has a place."""
    found = re.fullmatch(r"(?s)([\w.]+).* \(([^(]+, line \d+)\)", description)
    return (found[1], found[2]) if found else None


def _is_pythons(file: str) -> bool:
    in_library = file.startswith(os.path.dirname(os.__file__)) and "site-packages" not in file
    return in_library or file.startswith("<")


def _headline(error: BaseException) -> str:
    """The type and the message, without a syntax error's source lines, and then any notes."""
    if isinstance(error, TimeLimit):
        return str(error)
    lines = [line.strip("\n") for line in traceback.format_exception_only(error)]
    return "; ".join(dropwhile(lambda line: line.startswith(" "), lines))
