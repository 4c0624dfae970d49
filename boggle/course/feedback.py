"""A page for each student: one HTML file that needs nothing else, and has no script."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.gradebook import out_of
from boggle.course.marks import Charge, Grade, Mark, number
from boggle.course.rubric import Rubric
from boggle.errors import printable

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # no file's name, on Windows
_HOW_TO_READ = (
    "Each example is Python: run it in the folder of your files. A board such as so/il has the rows"
    " SO and IL, and a Grid is filled up with Z. Words are apart by spaces."
)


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
    title = ASSIGNMENTS[rubric.assignment].title
    marks = [mark.for_the_student() for mark in grade.marks]
    style = files("boggle.course").joinpath("files", "feedback.css").read_text("utf-8")
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(student)}: {title}</title>\n<style>\n{style}</style>",
        f"<header>\n<p>{title}</p>\n<h1>{_text(student)}</h1>",
        f'<p class="total"><b>{number(grade.total)}</b> of {out_of(rubric)}</p>\n</header>\n<main>',
        *(f'<p class="note">Note: {_text(note)}.</p>' for note in grade.notes),
    ]
    if grade.trouble:
        lines += _fault(marks[0], marks[0].charges[0], with_cost=False)
    for mark in marks:
        lines += _section(mark, () if grade.trouble else mark.charges)
    if any(charge.fault.example for mark in marks for charge in mark.charges):
        lines.append(f'<p class="note">{_HOW_TO_READ}</p>')
    return "\n".join([*lines, "</main>\n</html>\n"])


def _section(mark: Mark, charges: Sequence[Charge]) -> Iterator[str]:
    problem = mark.problem
    extra = " extra" if problem.extra else ""
    heading = re.sub(r"problem(\d)|\w+", lambda key: f"{key[1]}. " if key[1] else "", problem.key)
    yield f'<section class="{"wrong" if mark.charges else "right"}">'
    yield f"<h2>{heading}{problem.title}"
    yield f"<span>{number(mark.score)} of {number(problem.points)}{extra}</span></h2>"
    for charge in charges:
        yield from _fault(mark, charge)
    yield "</section>"


def _fault(mark: Mark, charge: Charge, with_cost: bool = True) -> Iterator[str]:
    fault = charge.fault
    cost = f"<span>&minus;{number(charge.cost)}</span>" if with_cost else ""
    yield f"<article>\n<h3>{_text(mark.sentence(charge))}{cost}</h3>"
    if fault.example:
        code = "\n".join(map(_text, fault.example.splitlines()))
        yield f"<pre>{code}</pre>"
    yield "<dl>"
    for term, value in ("Expected", fault.expected), ("Got", fault.got):
        if value:
            yield f"<dt>{term}</dt><dd>{_text(value)}</dd>"
    yield "</dl>\n</article>"


def _text(text: str) -> str:
    return html.escape(printable(text))
