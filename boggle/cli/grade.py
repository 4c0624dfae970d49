"""boggle grade"""

from __future__ import annotations

import logging
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import evolve

from boggle.cli.options import format_option, jobs_option, seed_option, unconfined_option
from boggle.cli.output import needing_extra, report
from boggle.cli.progress import ProgressDisplay, showing_progress
from boggle.cli.refusals import refuse
from boggle.errors import BoggleError
from boggle.messages.phrases import counted
from boggle.textfiles.writing import write_whole

if TYPE_CHECKING:
    from collections.abc import Sequence
    from contextlib import AbstractContextManager

    from boggle.course.runtime.marks import Grade
    from boggle.course.runtime.rubric import Rubric
    from boggle.course.runtime.submissions.students import Submission

_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("grade")
@click.argument("assignment", metavar="ASSIGNMENT", type=click.Choice(["cmu", "berkeley"]))
@click.argument("paths", metavar="SUBMISSION...", nargs=-1, required=True)
@click.option("--rubric", "rubric_file", metavar="FILE", help="Your own points, tests and rules.")
@click.option("--marks", type=_FILE, metavar="FILE", help="Your spreadsheet of marks and comments.")
@click.option(
    "--results",
    type=_FOLDER,
    metavar="FOLDER",
    help="Keep each result there, and grade only what has changed since.",
)
@click.option(
    "--feedback", type=_FOLDER, metavar="FOLDER", help="Write a page for each student there."
)
@click.option(
    "--similarity", type=_FILE, metavar="FILE", help="Write a page of the most alike submissions."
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
@unconfined_option
@seed_option
@jobs_option
@format_option("text", "csv", "canvas", "json", "gradescope")
def command(
    assignment: str,
    paths: tuple[str, ...],
    rubric_file: str | None,
    marks: Path | None,
    results: Path | None,
    feedback: Path | None,
    similarity: Path | None,
    timeout: int,
    classpath: tuple[str, ...],
    unconfined: bool,
    seed: int | None,
    jobs: int,
    form: str,
) -> None:
    """Grade submissions, and name their mistakes.

    ASSIGNMENT is cmu or berkeley. A SUBMISSION is a student's file, notebook, folder or
    archive, or a whole class's download from Canvas, Moodle, Blackboard or Gradescope. One
    submission is reported fault by fault, and a class as a table. For berkeley, it may be in Java,
    which needs a JDK.

    The students' code is confined: it gets a copy of its own files, and no other file of yours and
    no network.

    \b
    Examples:
      boggle grade cmu homework.py
      boggle grade cmu submissions.zip --feedback pages --format csv > grades.csv
      boggle grade cmu submissions.zip --results results --marks marks.xlsx --format canvas
    """
    from boggle.course.instructor.class_grader import class_grader, fence_for_grading, paper_of
    from boggle.course.instructor.gradebook.class_grades import ClassFindings, note_what_is_left
    from boggle.course.instructor.gradebook.feedback import write_pages
    from boggle.course.instructor.gradebook.file_names import file_stems
    from boggle.course.instructor.gradebook.marks_file import load_marks
    from boggle.course.instructor.gradebook.results import result_folder
    from boggle.course.instructor.handout.model import try_the_rubric
    from boggle.course.instructor.rubric_file import default_rubric, load_rubric
    from boggle.course.runtime.java.jdk import class_path_entries
    from boggle.course.runtime.submissions.students import gather, one_student

    if assignment != "berkeley":
        refuse("--classpath", because="only berkeley can be written in Java")
    rubric = (
        default_rubric(assignment) if rubric_file is None else load_rubric(rubric_file, assignment)
    )
    rubric = evolve(rubric, seed=rubric.seed if seed is None else seed)
    if rubric.needs_a_hidden_seed:
        report(
            "note",
            "the rubric has no hidden_seed to keep hidden examples secret; `assign` adds one",
        )
    beside_rubric = Path(rubric_file).parent if rubric_file else None
    if form == "gradescope" and len(paths) > 1:
        raise BoggleError("--format gradescope is one student's results; give one SUBMISSION")
    if similarity and similarity.exists() and similarity.suffix.lower() not in (".html", ".htm"):
        raise BoggleError(f"--similarity would overwrite {similarity}; give the page an .html name")
    class_path, paper = class_path_entries(classpath), paper_of(rubric, timeout)
    private = [Path(path) for path in (*paths, beside_rubric, marks, results, feedback) if path]
    fence = None if unconfined else fence_for_grading(private)
    with (
        tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch,
        needing_extra("course"),
        class_grader(fence, class_path) as grader,
    ):
        if form == "gradescope":
            found = [one_student(paths[0], Path(scratch))]
        else:
            found = gather(paths, rubric.declared.names, Path(scratch))
            found = _less_our_folders(found, results, feedback)
        stems = file_stems(found)
        hand = load_marks(marks, rubric, list(stems)) if marks else {}
        try_the_rubric(rubric, beside_rubric, grader)
        if feedback:
            feedback.mkdir(parents=True, exist_ok=True)
        if similarity:
            _write_similarity(similarity, rubric, found, beside_rubric)
        stored = result_folder(results, stems, paper.plan, class_path) if results else None
        findings = ClassFindings(found, stored)
        findings.take_stored_results()
        try:
            with _progress(len(findings.waiting)) as bar:
                advance = partial(bar.update, advance=1)
                findings.examine_the_rest(grader, paper, jobs, advance)
        finally:  # whatever has cut the run short, what is done is not lost
            if findings.waiting:
                done = len(findings.finished)
                report("note", f"only {done} of {counted(len(found), 'submission')} graded")
            if grades := list(findings.grades(rubric, hand)):
                _print(form, rubric, grades)  # before the pages, which may fail to be written
                note_what_is_left(rubric, grades)
                if feedback:
                    write_pages(feedback, rubric, grades, stems)


def _less_our_folders(found: list[Submission], *folders: Path | None) -> list[Submission]:
    """What an earlier run wrote may lie in the class's folder, and is no student's work."""
    ours = [folder.resolve() for folder in folders if folder]
    return [
        one for one in found if not (one.trouble and Path(one.origin).resolve() in ours)
    ] or found


def _progress(total: int) -> AbstractContextManager[ProgressDisplay]:
    return showing_progress(
        "label", "bar", "count", "remaining", total=total, label="Grading", wanted=total > 1
    )


def _write_similarity(
    path: Path, rubric: Rubric, found: Sequence[Submission], beside_rubric: Path | None
) -> None:
    from boggle.course.instructor.handout.model import model_solutions

    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # which copydetect loads
    with needing_extra("similarity"):
        from boggle.course.instructor.gradebook.similarity import similarity_page
    page = similarity_page(rubric, found, model_solutions(rubric, beside_rubric))
    write_whole(path, page.encode())


def _print(form: str, rubric: Rubric, grades: Sequence[Grade]) -> None:
    from boggle.course.instructor.gradebook import formats
    from boggle.course.runtime.report import as_gradescope

    write = {
        "text": formats.as_text,
        "csv": formats.as_csv,
        "canvas": formats.as_canvas,
        "json": formats.as_json,
    }
    is_one = form == "gradescope"
    sys.stdout.write(as_gradescope(rubric, grades[0]) if is_one else write[form](rubric, grades))
    sys.stdout.flush()
