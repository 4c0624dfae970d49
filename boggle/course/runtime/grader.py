"""Finding one submission's faults: a copy of it is examined in a process of its own."""

from __future__ import annotations

import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from pathlib import Path

from attrs import asdict

from boggle.course.assignments.catalogue import ASSIGNMENTS
from boggle.course.runtime.faults import Fault, Findings
from boggle.course.runtime.java.jdk import Jdk
from boggle.course.runtime.plan import ExamPlan
from boggle.course.runtime.submissions.sources import competing_files, is_java, locate, read_sources
from boggle.course.runtime.submissions.students import Submission
from boggle.errors import BoggleError
from boggle.harness.process import Ending, Record, run_child
from boggle.textfiles.writing import write_whole

_LARGEST_FILE = 64 * 2**20
_MEMORY = 600 * 2**20  # Gradescope's default container has 768 MB
_MOST_PROCESSES = 8  # for one problem
_WALL_CLOCK = 300  # seconds for a submission; Gradescope's default for its whole run is 600
_WALL_CLOCK_FACTOR = 60  # or this many times a call's limit, if that is more
_ONLY_JAVA = "only Java was handed in, and this assignment is graded in Python"
_FREE_SPACE = 2**20  # bytes, which is more than examining writes


def examine(
    submission: Submission,
    stop: threading.Event,
    *,
    plan: ExamPlan,
    samples: Mapping[str, bytes],
    jdk: Jdk | None,
) -> Findings:
    """`samples` are the files that students were given. There must be a `jdk` if `needs_jdk`.

    A failure of our own, such as a full disk, is raised. It must never become a student's 0.
    """
    trouble = submission.trouble
    sources: dict[str, str] = {}
    try:
        sources = read_sources(submission.files)
    except OSError as error:
        trouble = f"a file cannot be read: {error.strerror}"
    names = ASSIGNMENTS[plan.assignment].names
    files = locate(names, sources)
    if not trouble and not files and all(map(is_java, sources)):
        trouble = "no Java file has the class Boggle" if "solve" in names else _ONLY_JAVA
    if trouble:
        return Findings({key: [Fault(trouble)] for key in plan.problems}, trouble=trouble)
    jdk = jdk if any(map(is_java, files.values())) else None
    with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "copy", folder_name(submission)).resolve()
        notes = list(_copy(submission.files, folder))
        _add_samples(samples, folder, files)
        records = list(_examined(folder, files, scratch, plan, jdk, stop))
    notes += dict.fromkeys(record["note"] for record in records if "note" in record)
    if several := competing_files(names, sources):
        notes.append(f"{several[0]} was graded, and not {', '.join(several[1:])}")
    return Findings(_faults_in(records), notes)


def needs_jdk(submission: Submission, assignment: str) -> bool:
    if not any(map(is_java, submission.files)):
        return False
    try:
        files = locate(ASSIGNMENTS[assignment].names, read_sources(submission.files))
    except OSError:  # grading it will say so
        return False
    return any(map(is_java, files.values()))


def folder_name(submission: Submission) -> str:
    """The folder that was handed in may be a package, which its files import by name."""
    name = Path(submission.origin).resolve().stem
    return name if name.isidentifier() and "__init__.py" in submission.files else "submission"


def _copy(files: Mapping[str, Path], folder: Path) -> Iterator[str]:
    """Yields a note on each file that is left out."""
    folder.mkdir(parents=True)
    for name, path in files.items():
        if path.stat().st_size > _LARGEST_FILE:
            yield f"{name} is over {_LARGEST_FILE // 2**20} MiB, and was left out"
        elif not os.access(path, os.R_OK):
            yield f"{name} cannot be read, and was left out"
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)


def _add_samples(samples: Mapping[str, bytes], folder: Path, files: Mapping[str, str]) -> None:
    """The code was written beside the sample files, which need not have been handed in."""
    for place in {folder, *((folder / file).parent for file in files.values())}:
        for name, data in samples.items():
            if place.is_dir() and not (place / name).exists():
                write_whole(place / name, data)


def _examined(
    folder: Path,
    files: Mapping[str, str],
    scratch: str,
    plan: ExamPlan,
    jdk: Jdk | None,
    stop: threading.Event,
) -> Iterator[Record]:
    """If a process ends in a call, another goes on, for which that call fails without being run."""
    left = list(plan.problems)
    fatal: list[Ending] = []
    trie_is_right = False
    processes = 0
    deadline = time.monotonic() + max(_WALL_CLOCK, _WALL_CLOCK_FACTOR * plan.seconds)
    while left:
        arguments: list[object] = [str(folder), asdict(plan), left, files]
        arguments += [jdk and asdict(jdk), list(map(asdict, fatal)), trie_is_right]
        limit = deadline - time.monotonic()
        records, ending = run_child(
            "boggle.course.runtime.judge.runner",
            arguments,
            scratch,
            stop,
            seconds=limit,
            memory=_MEMORY,
        )
        if stop.is_set():
            raise CancelledError
        write_whole(Path(scratch, "space"), bytes(_FREE_SPACE))  # fails if the disk has filled up
        if not records and ending.cause != "wall clock":
            raise BoggleError(f"the grader could not start: {ending.text}")
        yield from records
        done = _faults_in(records)
        trie_is_right |= done.get("problem1") == []
        left = [key for key in left if key not in done]
        processes = 1 if done else processes + 1
        if ending.cause == "wall clock":
            doubt = "grading took too long, and was stopped"
            fault = Fault("it could not be graded in time", doubt=doubt)
            yield from ({"problem": key, "faults": [asdict(fault)]} for key in left)
            return
        if left and ending.label and processes < _MOST_PROCESSES:
            fatal.append(ending)
        elif left:
            fault = Fault("the code ends or hangs its process", got=ending.text, doubt=ending.text)
            yield {"problem": left.pop(0), "faults": [asdict(fault)]}
            processes = 0


def _faults_in(records: Sequence[Record]) -> dict[str, list[Fault]]:
    """The faults of each problem that the records have."""
    finished = (record for record in records if "problem" in record)
    return {one["problem"]: [Fault(**fault) for fault in one["faults"]] for one in finished}
