"""A class's grades: for a terminal, a spreadsheet, a program, and Gradescope."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterator, Sequence
from statistics import mean, median
from textwrap import indent

from boggle.course.marks import Charge, Grade, Mark, commonest, evidence, number
from boggle.course.rubric import Rubric
from boggle.errors import counted, printable
from boggle.letters.writing import padded, width

VERSION = 1
_MISTAKES_SHOWN = 10


def as_text(rubric: Rubric, grades: Sequence[Grade]) -> str:
    """One submission fault by fault; or a class's table, and its commonest mistakes."""
    if len(grades) == 1 and len(grades[0].students) == 1:
        return "\n".join([*_report(rubric, grades[0]), ""])
    return "\n".join([*_table(rubric, grades), *_mistakes(grades), ""])


def out_of(rubric: Rubric) -> str:
    extra = f" (and {number(rubric.extra)} extra)" if rubric.extra else ""
    return f"{number(rubric.points)}{extra}"


def _report(rubric: Rubric, grade: Grade) -> Iterator[str]:
    for mark in grade.marks:
        problem = mark.problem
        yield f"{problem.key}  {problem.title}: {number(mark.score)} of {number(problem.points)}"
        if not grade.trouble:
            yield from (indent(_explained(mark, charge), "  ") for charge in mark.charges)
    if grade.trouble:
        yield _explained(grade.marks[0], grade.marks[0].charges[0], with_cost=False)
    yield from (f"Note: {printable(note)}." for note in grade.notes)
    yield f"{printable(grade.students[0].name)}: {number(grade.total)} of {out_of(rubric)}"


def _explained(mark: Mark, charge: Charge, with_cost: bool = True) -> str:
    cost = f" (-{number(charge.cost)})" if with_cost else ""
    return "\n".join([printable(mark.sentence(charge)) + cost, *evidence(charge)])


def _table(rubric: Rubric, grades: Sequence[Grade]) -> Iterator[str]:
    header = ["student", *(problem.key for problem in rubric.problems), "total", ""]
    most = [f"{'+' if p.extra else ''}{number(p.points)}" for p in rubric.problems]
    rows = [header, ["out of", *most, number(rubric.points), ""]]
    for grade in grades:
        remarks = [grade.trouble.mistake] if grade.trouble else []
        remark = printable("; ".join([*remarks, *grade.notes]))
        rows += [[printable(one.name), *_scores(grade), remark] for one in grade.students]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for name, *scores, remark in rows:
        cells = [score.rjust(room) for score, room in zip(scores, widths[1:], strict=False)]
        yield "  ".join([padded(name, widths[0]), *cells, remark]).rstrip()
    totals = [grade.total for grade in grades for _ in grade.students]
    averages = f"mean {number(mean(totals))}, median {number(median(totals))}"
    yield f"{counted(len(totals), 'student')}: {averages}"


def _scores(grade: Grade) -> list[str]:
    return [*(number(mark.score) for mark in grade.marks), number(grade.total)]


def _mistakes(grades: Sequence[Grade]) -> Iterator[str]:
    mistakes = commonest(grades)[:_MISTAKES_SHOWN]
    yield ""
    yield "Commonest mistakes:" if mistakes else "No mistakes were found."
    for count, key, mistake in mistakes:
        yield f"{count:4}  {key:8}  {printable(mistake)}"


def as_csv(rubric: Rubric, grades: Sequence[Grade]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["student", *(problem.key for problem in rubric.problems), "total"])
    for grade in grades:
        writer.writerows([_as_cell(one.name), *_scores(grade)] for one in grade.students)
    return text.getvalue()


def _as_cell(name: str) -> str:
    """A spreadsheet runs a cell that starts with a sign, unless an apostrophe comes first."""
    text = printable(name)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_json(rubric: Rubric, grades: Sequence[Grade]) -> str:
    students = [
        {
            "student": student.name,
            "id": student.id,
            "submission": grade.origin,
            "total": grade.total,
            "notes": grade.notes,
            "problems": [_problem_record(mark) for mark in grade.marks],
        }
        for grade in grades
        for student in grade.students
    ]
    book = {
        "version": VERSION,
        "assignment": rubric.assignment,
        "seed": rubric.seed,
        "points": rubric.points,
        "extra": rubric.extra,
        "students": students,
        "mistakes": [
            {"students": count, "problem": key, "mistake": mistake}
            for count, key, mistake in commonest(grades)
        ],
    }
    return json.dumps(book, indent=2) + "\n"


def _problem_record(mark: Mark) -> dict[str, object]:
    faults = [
        {
            "test": charge.fault.test or None,
            "also": [name for name in charge.fault.also if name != charge.fault.test],
            "cost": charge.cost,
            "hidden": charge.hidden,
            "mistake": charge.fault.mistake,
            "feedback": mark.sentence(charge),
            "example": charge.fault.example,
            "expected": charge.fault.expected,
            "got": charge.fault.got,
        }
        for charge in mark.charges
    ]
    problem = mark.problem
    return {"problem": problem.key, "score": mark.score, "points": problem.points, "faults": faults}


def as_gradescope(rubric: Rubric, grade: Grade) -> str:
    """Gradescope's results.json. Every output is marked as text, since the default is HTML."""
    summary = [grade.marks[0].sentence(grade.marks[0].charges[0])] if grade.trouble else []
    results = {
        "score": grade.total,
        "output": "\n".join(map(printable, [*summary, *grade.notes])),
        "output_format": "text",
        "tests": [test for mark in grade.marks for test in _gradescope_tests(mark)],
    }
    return json.dumps(results, indent=2) + "\n"


def _gradescope_tests(mark: Mark) -> Iterator[dict[str, object]]:
    """If a problem has a hidden test, its score would give that away, so the score waits too."""
    problem = mark.problem
    name = f"{problem.key}: {problem.title}{' (extra credit)' if problem.extra else ''}"
    waits = any(test.hidden for test in problem.tests)
    if waits:
        seen = [charge for charge in mark.charges if not charge.hidden]
        texts = ["\n".join([f"{printable(c.fault.mistake)}:", *evidence(c)]) for c in seen]
        yield _entry(f"{name}, visible tests", texts, "visible")
    texts = [_explained(mark, charge) for charge in mark.charges]
    entry = _entry(name, texts, "after_published" if waits else "visible")
    yield entry | {"score": mark.score, "max_score": problem.points}


def _entry(name: str, faults: Sequence[str], visibility: str) -> dict[str, object]:
    return {
        "name": name,
        "status": "failed" if faults else "passed",
        "output": "\n\n".join(faults) or "No fault was found.",
        "output_format": "text",
        "visibility": visibility,
    }
