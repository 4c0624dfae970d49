"""Examples that go wrong only because of what earlier ones have left in the student's modules."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import code_lines
from boggle.harness.example import ExampleFailed

_MOST_TRIES = 12


def repeats_alone(exam: Exam, fault: Fault) -> bool:
    """Whether a fault's example does the same in a newly loaded submission."""
    return not fault.outcome or _shown_by(exam, code_lines(fault.example)).outcome == fault.outcome


def with_its_cause(exam: Exam, fault: Fault) -> Fault | None:
    """A fault whose example passes alone, with an earlier example that makes it fail, if found."""
    lines = code_lines(fault.example)
    alone = _shown_by(exam, lines)
    earlier = list(dict.fromkeys(map(tuple, exam.history)))
    for first in [lines, *earlier[:: 1 + len(earlier) // _MOST_TRIES]]:
        second = [line for line in lines if "load(" not in line or line not in first]
        after = _shown_by(exam, [*first, *second])
        if after.outcome != alone.outcome and after.example.endswith(lines[-1]):
            mistake = "a call goes wrong after an earlier one: something is kept between them"
            return evolve(after, mistake=mistake, expected=f"{alone.got}, as when it is the first")
    return None


def _shown_by(exam: Exam, lines: Sequence[str]) -> Fault:
    run = exam.empty_example(fresh=True)
    try:
        with exam.program.evaluator.allowing(4 * exam.program.seconds):
            for line in lines:
                run.add(line)
    except ExampleFailed as failure:
        return Fault("", failure.example, got=failure.got, outcome=failure.got)
    return run.fault("", "")
