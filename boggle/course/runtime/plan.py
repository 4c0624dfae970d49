"""All that decides which faults are found in some files. Points and percents have no part in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import frozen

from boggle.course.runtime.rubric import Rubric

DEFAULT_SECONDS = 5


@frozen
class ExamPlan:
    """It goes to the examining process as JSON. Problems are given by their keys."""

    assignment: str
    problems: Sequence[str]
    dropped: Sequence[str]
    seed: int
    dice: Sequence[str]
    own_tests: Mapping[str, Sequence[Mapping[str, str]]]
    """For each problem, the `name`, `statement` and `code` of each of the instructor's tests."""
    seconds: float
    """The processor time that one call of the student's code may take."""


def plan_of(rubric: Rubric, seconds: float) -> ExamPlan:
    own_tests = {
        problem.key: [
            {"name": test.name, "statement": test.statement, "code": test.code}
            for test in problem.tests
            if test.code and test.percent
        ]
        for problem in rubric.problems
    }
    problems, dropped = ([one.key for one in some] for some in (rubric.problems, rubric.dropped))
    return ExamPlan(
        rubric.assignment, problems, dropped, rubric.seed, rubric.dice, own_tests, seconds
    )
