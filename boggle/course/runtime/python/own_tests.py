"""An instructor's tests in an evaluator, where they can be given the student's own objects."""

from __future__ import annotations

import ast
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from boggle.harness.outcomes import shown

_FILE = "<test>"
_GOT, _EXPECTED = "the left side", "the right side"  # as variables, which no code can have too


def runner_of(tests: Mapping[str, str]) -> Callable[..., tuple[str, str] | bool]:
    """What runs a test, by its name and arguments. `tests` has the code of each.

    That gives False if the test does, and for a false assertion what was expected and got. Call
    this before any of the student's files is loaded, which could hide a test's imports.
    """
    functions = {name: _prepared(name, code) for name, code in tests.items()}

    def run(name: str, *arguments: object) -> tuple[str, str] | bool:
        try:
            return functions[name](*arguments) is not False
        except AssertionError as error:
            if explanation := _explained(error, tests[name]):
                return explanation
            raise

    return run


def _explained(error: AssertionError, code: str) -> tuple[str, str] | None:
    """For an assertion of the test's own: the two sides of its `==`, or else what it says."""
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    message = f": {error}" if str(error) else ""
    for node in ast.walk(ast.parse(code)) if frame.f_code.co_filename == _FILE else []:
        if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or line):
            if not (sides := _sides_of(node)):
                return ast.unparse(node.test), f"False{message}"
            expected = f"{shown(frame.f_locals[_EXPECTED])}, from {ast.unparse(sides[0])}"
            return expected, shown(frame.f_locals[_GOT]) + message
    return None


def _prepared(name: str, code: str) -> Callable[..., object]:
    module = ast.parse(code)
    for node in ast.walk(module):
        if isinstance(node, ast.Assert) and (sides := _sides_of(node)):
            left, right = (
                ast.NamedExpr(ast.Name(label, ast.Store()), side)
                for label, side in zip((_GOT, _EXPECTED), sides, strict=True)
            )
            node.test = ast.Compare(left, [ast.Eq()], [right])
    names: dict[str, Any] = {}
    try:
        exec(compile(ast.fix_missing_locations(module), _FILE, "exec", optimize=0), names)
    except Exception as error:  # the model solution will fail the test, and that is reported
        return _raising(error)
    function: Callable[..., object] = names[name]
    return function


def _sides_of(assertion: ast.Assert) -> tuple[ast.expr, ast.expr] | None:
    match assertion.test:
        case ast.Compare(left, [ast.Eq()], [right]):
            return left, right
    return None


def _raising(error: Exception) -> Callable[..., object]:
    def function(*_: object) -> object:
        raise error

    return function
