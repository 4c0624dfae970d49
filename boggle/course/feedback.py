"""A page for each student: one HTML file that needs nothing else, and has no script."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.gradebook import out_of
from boggle.course.marks import ALSO, Grade, number
from boggle.course.rubric import Rubric
from boggle.templating import render

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # no file's name, on Windows


def write_pages(folder: Path, rubric: Rubric, grades: Sequence[Grade]) -> None:
    taken: set[str] = set()
    for grade in grades:
        for student in grade.students:
            path = folder / f"{_free_name(student.name, taken)}.html"
            path.write_text(page(student.name, rubric, grade), "utf-8")


def _free_name(name: str, taken: set[str]) -> str:
    """A file's stem that no other student has, even where a disk ignores letter case."""
    stem = re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFC", name)).strip("._-")[:50]
    if not stem or _DEVICES.fullmatch(stem):
        stem = f"student_{stem}"
    free, copies = stem, 1
    while free.casefold() in taken:
        copies += 1
        free = f"{stem}_{copies}"
    taken.add(free.casefold())
    return free


def page(student: str, rubric: Rubric, grade: Grade) -> str:
    marks = [mark.for_the_student() for mark in grade.marks]
    return render(
        "course/templates/feedback.html",
        student=student,
        title=ASSIGNMENTS[rubric.assignment].title,
        grade=grade,
        marks=marks,
        out_of=out_of(rubric),
        has_examples=any(charge.fault.example for mark in marks for charge in mark.charges),
        number=number,
        also=ALSO,
    )
