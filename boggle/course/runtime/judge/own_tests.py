"""The fault that an instructor's test finds."""

from __future__ import annotations

from attrs import evolve

from boggle.course.runtime.faults import Fault, Test
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import fault_of
from boggle.course.runtime.own_tests import parameters_of
from boggle.harness.example import ExampleFailed

_FOR_JAVA = "# The test is in Python. Its solve calls yours, with dictPath set to the third."


def own_fault(test: Test, exam: Exam) -> Fault | None:
    run = exam.empty_example(fresh=True)
    parameters = parameters_of(test)
    arguments = ", ".join(parameters)
    call = f"{test.name}({arguments})"
    mistake = f'it fails the test "{test.statement.removesuffix(".")}"'
    try:
        exam.load(run, *parameters)
        match run.evaluate(f"own_test({test.name!r}, {arguments})", "no error"):
            case True:
                return None
            case (str(expected), str(got)):
                fault = Fault(mistake, expected=expected, got=got)
            case _:
                fault, call = Fault(mistake, expected="True", got="False"), f"print({call})"
    except ExampleFailed as failure:
        fault = fault_of(failure, mistake)
    run.take_back()
    parts = [_FOR_JAVA, test.code] if exam.program.is_compiled else [run.text(), test.code, call]
    return evolve(fault, test=test.name, example="\n".join(parts))
