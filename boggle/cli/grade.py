"""boggle grade"""

from __future__ import annotations

import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import evolve

from boggle.cli.options import format_option, jobs_option, seed_option
from boggle.cli.output import needing_extra, report
from boggle.cli.progress import showing_progress
from boggle.errors import BoggleError, counted

if TYPE_CHECKING:
    from collections.abc import Callable
    from threading import Event

    from boggle.course.marks import Grade
    from boggle.course.rubric import Rubric
    from boggle.course.submissions import Submission


@click.command("grade")
@click.argument("assignment", metavar="ASSIGNMENT", type=click.Choice(["cmu", "berkeley"]))
@click.argument("paths", metavar="SUBMISSION...", nargs=-1, required=True)
@click.option("--rubric", "rubric_file", metavar="FILE", help="Your own points and hidden tests.")
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write a page for each student there.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 10**6),
    default=5,
    show_default=True,
    metavar="SECONDS",
    help="The processor time for one call of a student's code.",
)
@click.option(
    "--classpath",
    multiple=True,
    metavar="PATH",
    help="Jars, or a folder of them, that Java submissions may use.",
)
@seed_option
@jobs_option
@format_option("text", "csv", "json", "gradescope")
def command(
    assignment: str,
    paths: tuple[str, ...],
    rubric_file: str | None,
    feedback: Path | None,
    timeout: int,
    classpath: tuple[str, ...],
    seed: int | None,
    jobs: int,
    form: str,
) -> None:
    """Grade submissions, and name their mistakes.

    ASSIGNMENT is cmu or berkeley. A SUBMISSION is a student's file, notebook, folder or
    archive, or a whole class's download from Canvas, Moodle, Blackboard or Gradescope. One
    submission is reported fault by fault, and a class as a table. For berkeley, it may be in Java,
    which needs a JDK.

    Each submission runs in a process of its own, but with all your rights: this is not a security
    sandbox.

    \b
    Examples:
      boggle grade cmu homework.py
      boggle grade cmu submissions.zip --feedback pages --format csv > grades.csv
    """
    from boggle.course import submissions
    from boggle.course.assignments import ASSIGNMENTS
    from boggle.course.grading import grade, needs_jdk
    from boggle.course.java.jdk import class_path_entries, prepare_jdk
    from boggle.course.rubric import default_rubric, load_rubric

    rubric = (
        default_rubric(assignment) if rubric_file is None else load_rubric(rubric_file, assignment)
    )
    if seed is not None:
        rubric = evolve(rubric, seed=seed)
    if form == "gradescope" and len(paths) > 1:
        raise BoggleError("--format gradescope is one student's results; give one SUBMISSION")
    class_path = class_path_entries(classpath)
    if feedback:
        feedback.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch,
        needing_extra("course"),
    ):
        if form == "gradescope":
            found = [submissions.one_student(paths[0], Path(scratch))]
        else:
            found = submissions.gather(paths, ASSIGNMENTS[assignment].names, Path(scratch))
        has_java = any(needs_jdk(submission, rubric) for submission in found)
        jdk = prepare_jdk(Path(scratch, "jdk"), class_path) if has_java else None
        grade_one = partial(grade, rubric=rubric, seconds=timeout, jdk=jdk)
        finished: dict[int, Grade] = {}
        try:
            _grade_all(grade_one, found, jobs, finished)
        finally:  # whatever has cut the run short, what is done is not lost
            if len(finished) < len(found):
                report(
                    "note", f"only {len(finished)} of {counted(len(found), 'submission')} graded"
                )
            if finished:
                _write([finished[index] for index in sorted(finished)], rubric, form, feedback)


def _grade_all(
    grade: Callable[[Submission, Event], Grade],
    found: list[Submission],
    jobs: int,
    finished: dict[int, Grade],
) -> None:
    from boggle.harness.pool import run_all

    with showing_progress(
        "label",
        "bar",
        "count",
        "remaining",
        total=len(found),
        label="Grading",
        wanted=len(found) > 1,
    ) as bar:

        def keep(index: int, result: Grade) -> None:
            finished[index] = result
            bar.update(advance=1)

        run_all(grade, found, jobs, keep)


def _write(grades: list[Grade], rubric: Rubric, form: str, feedback: Path | None) -> None:
    """The grades come before the pages, which may fail to be written."""
    from boggle.course import gradebook
    from boggle.course.feedback import write_pages

    if form == "gradescope":
        sys.stdout.write(gradebook.as_gradescope(rubric, grades[0]))
    else:
        write = {"text": gradebook.as_text, "csv": gradebook.as_csv, "json": gradebook.as_json}
        sys.stdout.write(write[form](rubric, grades))
    sys.stdout.flush()
    for grade in grades:
        for doubt in grade.doubts:
            report("note", f"{', '.join(student.name for student in grade.students)}: {doubt}")
    if feedback:
        write_pages(feedback, rubric, grades)
