"""What the students' check.pyz and Gradescope's autograder run. It needs no installed package.

Each of them holds this package's grading modules, and beside those the rubric, the files that
students were given, and any jars. handout/bundle.py puts them together.
"""

from __future__ import annotations

import argparse
import io
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Sequence
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path

from attrs import evolve

from boggle.course.assignments.catalogue import CHECKER
from boggle.course.runtime.faults import Findings
from boggle.course.runtime.grader import examine, needs_jdk
from boggle.course.runtime.java.jdk import class_path_entries, prepare_jdk
from boggle.course.runtime.marks import Grade, grade_of
from boggle.course.runtime.plan import DEFAULT_SECONDS, plan_of
from boggle.course.runtime.report import as_gradescope, as_report, number
from boggle.course.runtime.rubric import OWN_TESTS, Rubric, rubric_of
from boggle.course.runtime.submissions.sources import SUFFIXES
from boggle.course.runtime.submissions.students import Submission, one_student, one_student_with
from boggle.errors import BoggleError
from boggle.harness.pool import run_all
from boggle.messages.phrases import printable

RUBRIC, SAMPLES, JARS = "rubric.toml", "samples", "jars"
_FULL_MARKS, _BELOW_FULL_MARKS, _FAILED, _INTERRUPTED = 0, 1, 2, 130


def check(home: str) -> int:
    """The students' program, whose archive is at `home`. Gives the exit status."""
    parser = argparse.ArgumentParser(
        f"python {CHECKER}",
        description="Check your work, and name its mistakes.",
        epilog="The exit status is 0 at full marks, without extra credit, and 1 below that.",
    )
    parser.add_argument(
        "paths", nargs="*", default=["."], metavar="FILE", help="your files, or their folder"
    )
    paths = parser.parse_args().paths
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return _check(zipfile.Path(home) if zipfile.is_zipfile(home) else Path(home), paths)
    except (BoggleError, OSError) as error:
        print(f"{CHECKER}: error: {printable(error)}", file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _check(home: Traversable, paths: Sequence[str]) -> int:
    for path in paths:
        if not Path(path).exists():
            raise BoggleError(f"{path}: no such file or folder")
    rubric = _rubric_in(home)
    tested = evolve(rubric, by_hand=())
    with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch:
        submission = one_student_with(paths, Path(scratch))
        findings = _findings(home, tested, submission, Path(scratch))
    grade = grade_of(tested, submission, _less_hidden(findings, rubric))
    sys.stdout.write(as_report(tested, grade))
    unchecked = [f"{item.title} ({number(item.points)} points)" for item in rubric.by_hand]
    if any(test.hidden for problem in rubric.problems for test in problem.tests):
        unchecked.insert(0, "the hidden tests")
    if unchecked:
        print(f"Not checked here: {'; '.join(unchecked)}.")
    if _has_full_marks(grade):
        return _FULL_MARKS
    if grade.doubts and len(paths) == 1 and _has_code_beside(Path(paths[0])):
        print(f"If it needs your other files, give their folder: python {CHECKER} .")
    return _BELOW_FULL_MARKS


def _less_hidden(findings: Findings, rubric: Rubric) -> Findings:
    faults = {}
    for problem in rubric.problems:
        hidden = {test.name for test in problem.tests if test.hidden}
        faults[problem.key] = [
            one for one in findings.faults[problem.key] if one.test not in hidden
        ]
    return evolve(findings, faults=faults)


def _has_full_marks(grade: Grade) -> bool:
    """Extra credit is not needed, and does not make up for a fault elsewhere."""
    needed = [mark for mark in grade.marks if not mark.item.extra] or grade.marks
    return all(mark.score == mark.item.points for mark in needed)


def _has_code_beside(file: Path) -> bool:
    others = (path for path in file.parent.iterdir() if path.name != file.name)
    return file.is_file() and any(path.suffix in SUFFIXES for path in others)


def autograde(home: str) -> int:
    """Gradescope's program, whose folder is at `home`. Prints the submission's results.json."""
    rubric = _rubric_in(Path(home))
    with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch:
        submission = one_student(sys.argv[1], Path(scratch))
        findings = _findings(Path(home), rubric, submission, Path(scratch))
    sys.stdout.write(as_gradescope(rubric, grade_of(rubric, submission, findings)))
    return 0


def _rubric_in(home: Traversable) -> Rubric:
    table = tomllib.loads((home / RUBRIC).read_text("utf-8"))
    return rubric_of(table, table["own_tests"] and (home / OWN_TESTS).read_text("utf-8"))


def _findings(home: Traversable, rubric: Rubric, submission: Submission, scratch: Path) -> Findings:
    jdk = None
    if needs_jdk(submission, rubric.assignment):
        (scratch / JARS).mkdir()
        for name, data in _files_in(home / JARS).items():  # Java cannot read a jar inside a zip
            (scratch / JARS / name).write_bytes(data)
        jdk = prepare_jdk(scratch / "jdk", class_path_entries([str(scratch / JARS)]))
    plan = plan_of(rubric, DEFAULT_SECONDS)
    job = partial(examine, plan=plan, samples=_files_in(home / SAMPLES), jdk=jdk)
    return run_all(job, [submission], jobs=1)[0]


def _files_in(folder: Traversable) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir()} if folder.is_dir() else {}
