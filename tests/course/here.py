"""Grading in this process, which saves starting one. Nothing here ends a loop."""

import contextlib
import contextvars

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.examiner import examine_all
from boggle.course.faults import Fault
from boggle.course.marks import mark
from boggle.harness.watchdog import Watchdog


def graded(assignment, text, folder, seed=0, only=None):
    """A mark for each problem, or for `only` some, by key."""
    (folder / "handed_in.py").write_text(text, "utf-8")
    problems = {p.key: p for p in ASSIGNMENTS[assignment].problems if not only or p.key in only}
    files = dict.fromkeys(ASSIGNMENTS[assignment].names, "handed_in.py")
    with contextlib.chdir(folder):
        records = examine_all(list(problems.values()), files, seed, Watchdog(5))
        done = [r for r in contextvars.copy_context().run(list, records) if "problem" in r]
    return {
        r["problem"]: mark(problems[r["problem"]], [Fault(**fault) for fault in r["faults"]])
        for r in done
    }
