"""The model solution, on which an instructor's dice and tests are tried before any student's."""

from __future__ import annotations

from pathlib import Path

from attrs import evolve

from boggle.course.instructor.class_grader import paper_of
from boggle.course.instructor.handout.texts import model_solution
from boggle.course.instructor.rubric_file import default_rubric
from boggle.course.runtime.grader import Grader
from boggle.course.runtime.plan import DEFAULT_SECONDS
from boggle.course.runtime.rubric import Rubric
from boggle.course.runtime.submissions.sources import JAVA_STARTER, is_java, read_sources
from boggle.course.runtime.submissions.students import one_student
from boggle.errors import BoggleError
from boggle.harness.scratch import temporary_folder

PYTHON_SOLUTION, JAVA_SOLUTION = "solution.py", JAVA_STARTER


def model_solutions(rubric: Rubric, folder: Path | None) -> dict[str, str]:
    """The text of each by its file's name: first the instructor's, from the rubric's folder."""
    names = [PYTHON_SOLUTION] if rubric.assignment == "cmu" else [PYTHON_SOLUTION, JAVA_SOLUTION]
    own = read_sources({n: folder / n for n in names if folder and (folder / n).is_file()})
    return own | {name: model_solution(rubric, is_java(name)) for name in names if name not in own}


def try_the_rubric(rubric: Rubric, folder: Path | None, grader: Grader) -> None:
    """Refuse a rubric under which the model solution would lose marks."""
    has_other_dice = rubric.dice != default_rubric(rubric.assignment).dice
    own = {test.name for problem in rubric.problems for test in problem.tests if test.code}
    changed = [
        problem
        for problem in rubric.problems
        if any(test.code for test in problem.tests)
        or (has_other_dice and problem.subject in ("make_board", "standard_game"))
    ]
    if not changed:
        return
    name, model = next(iter(model_solutions(rubric, folder).items()))
    paper = paper_of(evolve(rubric, problems=tuple(changed)), DEFAULT_SECONDS)
    with temporary_folder() as scratch:
        (scratch / name).write_text(model, "utf-8")
        [findings] = grader.examine(paper, [one_student(str(scratch / name), scratch)])
    for problem in changed:
        free = {test.name for test in problem.tests if not test.percent}
        for fault in (fault for fault in findings.faults[problem.key] if fault.test not in free):
            cause = (
                f"the test {fault.test}" if fault.test in own else f"{problem.key}: {fault.mistake}"
            )
            sides = {"expected": fault.expected, "got": fault.got}
            seen = "".join(f"; {side} {value}" for side, value in sides.items() if value)
            seen += f"; {fault.doubt}" if fault.doubt else ""
            raise BoggleError(
                f"the model solution fails {cause}{seen}. Mend the rubric, its tests, "
                f"or the {name} beside it, which `boggle assign` brings up to date"
            )
