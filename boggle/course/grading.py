"""Grading one submission: a copy of it is examined in a process of its own, and then marked."""

from __future__ import annotations

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from pathlib import Path

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.faults import BY_HAND, WHOLE, Fault
from boggle.course.marks import Grade, mark
from boggle.course.rubric import Rubric
from boggle.course.samples import samples
from boggle.course.sources import competing_files, locate, read_sources
from boggle.course.submissions import Submission
from boggle.errors import BoggleError
from boggle.harness.process import run_child

_LARGEST_FILE = 64 * 2**20
_WALL_CLOCK_FACTOR = (
    120  # times a call's limit, by the wall clock: in case the child's watchdog fails
)


def grade(
    submission: Submission, stop: threading.Event, *, rubric: Rubric, seconds: float
) -> Grade:
    """`seconds` is the processor time that one call of the student's code may take.

    A failure of our own, such as a full disk, is raised. It must never become a student's 0.
    """
    notes = ["Canvas marks it as late"] if submission.late else []
    trouble = submission.trouble
    try:
        sources = read_sources(submission.files)
    except OSError as error:
        trouble = f"a file cannot be read: {error.strerror}"
    if trouble:
        faults = {problem.key: [Fault(WHOLE, trouble)] for problem in rubric.problems}
    else:
        names = ASSIGNMENTS[rubric.assignment].names
        with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch:
            _copy(submission, rubric.assignment, Path(scratch, "work"))
            faults = dict(_examined(locate(names, sources), scratch, rubric, seconds, stop))
        notes += _notes(competing_files(names, sources), faults)
    marks = tuple(mark(problem, faults[problem.key]) for problem in rubric.problems)
    return Grade(submission.students, submission.origin, marks, tuple(notes))


def _notes(several: Sequence[str], faults: Mapping[str, Sequence[Fault]]) -> Iterator[str]:
    if several:
        yield f"{several[0]} was graded, and not {', '.join(several[1:])}"
    for key, found in faults.items():
        if any(fault.mistake == BY_HAND for fault in found):
            yield f"{key} needs a look by hand"


def _copy(submission: Submission, assignment: str, folder: Path) -> None:
    """The code runs in a copy, beside the sample files that it was written with."""
    folder.mkdir()
    for name, path in submission.files.items():
        if path.stat().st_size <= _LARGEST_FILE and os.access(path, os.R_OK):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
    for name, data in samples(assignment).items():
        if not (folder / name).exists():
            (folder / name).write_bytes(data)


def _examined(
    files: Mapping[str, str], scratch: str, rubric: Rubric, seconds: float, stop: threading.Event
) -> Iterator[tuple[str, list[Fault]]]:
    """A process that dies takes one problem with it. Another goes on with the rest."""
    left = list(rubric.problems)
    while left:
        keys = [problem.key for problem in left]
        work = str(Path(scratch, "work"))
        arguments = [work, rubric.assignment, keys, files, rubric.seed, seconds]
        records, ending = run_child(
            "boggle.course.examiner", arguments, scratch, _WALL_CLOCK_FACTOR * seconds, stop
        )
        if stop.is_set():
            raise CancelledError
        if not records and len(left) == len(rubric.problems):
            raise BoggleError(f"the grader could not start: {ending}")
        done = {record["problem"]: record["faults"] for record in records if "problem" in record}
        for key, faults in done.items():
            yield key, [Fault(**fault) for fault in faults]
        left = [problem for problem in left if problem.key not in done]
        if not left:
            return
        lost, when = left[:1], "the code ends or hangs its process"
        if {"loaded": left[0].key} not in records:
            file = files.get(left[0].subject)
            lost = [problem for problem in left if files.get(problem.subject) == file]
            when = "loading the file ends or hangs its process"
        yield from ((problem.key, [Fault(WHOLE, when, got=ending)]) for problem in lost)
        left = [problem for problem in left if problem not in lost]
