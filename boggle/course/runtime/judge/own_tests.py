"""Running an instructor's test on a submission."""

from __future__ import annotations

import ast
import traceback
from collections.abc import Callable
from typing import Any

from attrs import evolve, frozen

from boggle.course.runtime.faults import Fault, Test
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import fault_of
from boggle.course.runtime.own_tests import parameters_of
from boggle.harness.example import ExampleFailed, shown

_FILE = "<test>"
_GOT, _EXPECTED = "the left side", "the right side"  # as variables, which no code can have too


@frozen
class OwnTest:
    test: Test
    function: Callable[..., object]

    def fault(self, exam: Exam) -> Fault | None:
        run = exam.empty_example(fresh=True)
        run.define(self.test.name, self.function)
        parameters = parameters_of(self.test)
        call = f"{self.test.name}({', '.join(parameters)})"
        mistake = f'it fails the test "{self.test.statement.removesuffix(".")}"'
        try:
            exam.load(run, *parameters)
            if run.evaluate(call, "no error") is not False:
                return None
            fault = Fault(mistake, expected="True", got="False")
            call = f"print({call})"
        except ExampleFailed as failure:
            fault = self._explained(fault_of(failure, mistake), failure.cause)
        if exam.supervisor.language.is_compiled:
            start = (
                "# The test is in Python. Its solve calls yours, with dictPath set to the third."
            )
            return evolve(fault, test=self.test.name, example=f"{start}\n{self.test.code}")
        run.take_back()
        return evolve(fault, test=self.test.name, example=f"{run.text()}\n{self.test.code}\n{call}")

    def _explained(self, fault: Fault, cause: BaseException | None) -> Fault:
        """For an assertion of the test's that is false: which, and the two sides of its `==`."""
        frames = list(traceback.walk_tb(cause.__traceback__)) if cause else []
        if not isinstance(cause, AssertionError) or frames[-1][0].f_code.co_filename != _FILE:
            return fault
        frame, line = frames[-1]
        message = f": {cause}" if str(cause) else ""
        for node in ast.walk(ast.parse(self.test.code)):
            if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or line):
                if not (sides := _sides_of(node)):
                    return evolve(fault, expected=ast.unparse(node.test), got=f"False{message}")
                expected = f"{shown(frame.f_locals[_EXPECTED])}, from {ast.unparse(sides[0])}"
                return evolve(fault, expected=expected, got=shown(frame.f_locals[_GOT]) + message)
        return fault


def prepared(test: Test) -> OwnTest:
    """Call this before any of the student's files is loaded, which could hide a test's imports."""
    module = ast.parse(test.code)
    for node in ast.walk(module):
        if isinstance(node, ast.Assert) and (sides := _sides_of(node)):
            left, right = (
                ast.NamedExpr(ast.Name(name, ast.Store()), side)
                for name, side in zip((_GOT, _EXPECTED), sides, strict=True)
            )
            node.test = ast.Compare(left, [ast.Eq()], [right])
    names: dict[str, Any] = {}
    try:
        exec(compile(ast.fix_missing_locations(module), _FILE, "exec", optimize=0), names)
    except Exception as error:  # the model solution will fail the test, and that is reported
        return OwnTest(test, _raising(error))
    return OwnTest(test, names[test.name])


def _sides_of(assertion: ast.Assert) -> tuple[ast.expr, ast.expr] | None:
    match assertion.test:
        case ast.Compare(left, [ast.Eq()], [right]):
            return left, right
    return None


def _raising(error: Exception) -> Callable[..., object]:
    def function(*_: object) -> object:
        raise error

    return function
