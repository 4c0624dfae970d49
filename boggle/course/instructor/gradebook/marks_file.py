"""The instructor's spreadsheet of marks, comments and lateness, with a row for each student."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path

from attrs import frozen

from boggle.course.instructor.gradebook.spreadsheet import numbered_rows
from boggle.course.runtime.marks import HandMarks
from boggle.course.runtime.problems import Item
from boggle.course.runtime.report import number
from boggle.course.runtime.rubric import Rubric
from boggle.course.runtime.submissions.students import Student
from boggle.errors import BoggleError
from boggle.messages.notes import note
from boggle.messages.phrases import first_few, quoted
from boggle.textfiles.files import errors_naming

_LATE = "yes", "y", "true", "x", "late"
_NOT_LATE = "no", "n", "false", "excused", "ex", "ontime"
_GENERAL = {kind: kind for kind in ("student", "id", "late", "comment")}
_GENERAL |= {"comments": "comment", "latepercent": "late"}
_MOST_ERRORS = 10


@frozen
class _Column:
    kind: str  # "score", or one of the general ones
    item: Item | None = None


def load_marks(path: Path, rubric: Rubric, students: Sequence[Student]) -> dict[Student, HandMarks]:
    with errors_naming(path, BoggleError):
        rows = numbered_rows(path, lambda cell: _plain(cell) == "student")
        if not rows:
            raise BoggleError("there is no column with the heading student")
        columns = _columns(rows[0][1], rubric)
        marks: dict[Student, HandMarks] = {}
        places: dict[Student, int] = {}
        errors = []
        for place, row in rows[1:]:
            try:
                if len(row) > len(rows[0][1]):
                    _refuse_a_split_number(row)
                cells = dict(_filled_cells(columns, row))
                names = [cells.pop(_Column("student"), ""), cells.pop(_Column("id"), "")]
                if not cells:  # such as a row of the class list, for one who handed nothing in
                    continue
                student = _student(list(filter(None, names)), students)
                if places.setdefault(student, place) != place:
                    raise BoggleError(f"{quoted(student.name)} is in row {places[student]} too")
                marks[student] = _hand_marks(cells, rubric, quoted(student.name))
            except BoggleError as error:
                errors.append(f"row {place}: {error}")
        if errors:
            raise BoggleError(first_few(errors, _MOST_ERRORS, ". "))
    if not marks:
        note(f"{quoted(str(path))} has no marks in it")
    return marks


def _plain(text: str) -> str:
    """Only the letters and digits, in lower case. So Canvas writes "Doe, Jane" in a download."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _columns(header: Sequence[str], rubric: Rubric) -> dict[int, _Column]:
    columns: dict[int, _Column] = {}
    for place, heading in enumerate(header):
        if heading:
            column = _column(heading, rubric)
            if column in columns.values():
                raise BoggleError(f"the column {quoted(heading)} is there twice")
            columns[place] = column
    return columns


def _column(heading: str, rubric: Rubric) -> _Column:
    def headed(name: str, item: Item) -> list[_Column]:
        kinds = {"": "score", "comment": "comment", "comments": "comment"}
        return [_Column(kinds[end], item) for end in kinds if _plain(name) + end == _plain(heading)]

    by_key = [column for item in rubric.items for column in headed(item.key, item)]
    by_title = [column for item in rubric.items for column in headed(item.title, item)]
    general = [_Column(_GENERAL[_plain(heading)])] if _plain(heading) in _GENERAL else []
    found = by_key or by_title + general
    if not found:
        raise BoggleError(_why_unknown(heading, rubric))
    if len(found) > 1:
        keys = " or ".join(column.item.key if column.item else column.kind for column in found)
        raise BoggleError(f"the column {quoted(heading)} could be {keys}; head it with the key")
    return found[0]


def _why_unknown(heading: str, rubric: Rubric) -> str:
    if any(_plain(heading) in (one.key, _plain(one.title)) for one in rubric.dropped):
        return f"the column {quoted(heading)} is of a problem that the rubric drops"
    keys = [item.key for item in rubric.items]
    return (
        f"unknown column {quoted(heading)}; the columns are student, id, {', '.join(keys)}, late, "
        f'comment, and such as "{keys[-1]} comment". Others go in the rubric, under [by_hand]'
    )


def _refuse_a_split_number(row: Sequence[str]) -> None:
    for whole, decimals in pairwise(row[1:]):
        if whole.isdecimal() and decimals.isdecimal():
            raise BoggleError(
                f"it has more cells than the header; if {whole},{decimals} is one number, "
                f"write {whole}.{decimals}"
            )


def _filled_cells(
    columns: Mapping[int, _Column], row: Sequence[str]
) -> Iterator[tuple[_Column, str]]:
    for place, cell in enumerate(row):
        if cell and place not in columns:
            raise BoggleError(
                f"{quoted(cell)} is under no heading; in CSV, a cell with a comma needs quotes"
            )
        if cell:
            yield columns[place], cell


def _student(names: Sequence[str], students: Sequence[Student]) -> Student:
    """The one student whom each of these names or ids fits."""
    if not names:
        raise BoggleError("it has marks, and no student")
    fitting = [_called(name, students) for name in names]
    found = [student for student in fitting[0] if all(student in some for some in fitting)]
    if not found:
        raise BoggleError(f"{quoted(names[0])} does not have the id {quoted(names[1])}")
    if len(found) > 1:
        choices = " or ".join(quoted(student.name) for student in found)
        raise BoggleError(f"{quoted(names[0])} could be {choices}")
    return found[0]


def _called(name: str, students: Sequence[Student]) -> list[Student]:
    """Those with this name or id: just as it is written, or else as a spreadsheet may have it."""
    for form in str, _as_a_spreadsheet_has_it:
        found = [one for one in students if form(name) in map(form, _names_of(one))]
        if found:
            return found
    by_plain_name = {_plain(student.name): student.name for student in students}
    close = get_close_matches(_plain(name), by_plain_name, 1)
    hint = f" (did you mean {quoted(by_plain_name[close[0]])}?)" if close else ""
    raise BoggleError(f"no submission is by {quoted(name)}{hint}")


def _as_a_spreadsheet_has_it(name: str) -> str:
    numeric = re.fullmatch(r"0*(\d+(?:[.,]\d+)??)(?:[.,]0+)?", name)
    return numeric[1] if numeric else _plain(name) or name


def _names_of(student: Student) -> list[str]:
    """Students of one name have their ids added to it."""
    if not student.id:
        return [student.name]
    return [student.name, student.id, student.name.removesuffix(f" ({student.id})")]


def _hand_marks(cells: Mapping[_Column, str], rubric: Rubric, whose: str) -> HandMarks:
    scores, comments = {}, {}
    for column, cell in cells.items():
        if column.item and column.kind == "comment":
            comments[column.item.key] = cell
        elif column.item:
            scores[column.item.key] = _score(cell, column.item, whose)
    late = cells.get(_Column("late"))
    late_percent = _late_percent(late, rubric, whose) if late else None
    return HandMarks(scores, comments, cells.get(_Column("comment"), ""), late_percent)


def _number(text: str) -> float | None:
    """With a decimal point or a decimal comma. None, unless it is from 0 up."""
    try:
        value = float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return None
    return value + 0.0 if value >= 0 else None


def _score(cell: str, item: Item, whose: str) -> float:
    most = number(item.points)
    score = _number(re.sub(rf" */ *{re.escape(most)}$", "", cell))
    if score is None or score > item.points:
        raise BoggleError(
            f"{item.key} of {whose} must be a number from 0 to {most}, not {quoted(cell)}"
        )
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell) and score * 1000 <= item.points:
        raise BoggleError(f"{item.key} of {whose} is {quoted(cell)}, which has two readings")
    return round(score, 2)


def _late_percent(cell: str, rubric: Rubric, whose: str) -> float:
    if _plain(cell) in _NOT_LATE:
        return 0
    if _plain(cell) in _LATE and rubric.late_percent:
        return rubric.late_percent
    if _plain(cell) in _LATE:
        raise BoggleError(f"{whose} is late, but the rubric has no late_percent; give a percent")
    percent = _number(cell.removesuffix("%").strip())
    if percent is None or percent > 100:
        expected = "yes, no, excused, or a percent from 0 to 100"
        raise BoggleError(f"late of {whose} must be {expected}, not {quoted(cell)}")
    if 0 < percent <= 1 and not cell.endswith("%"):
        raise BoggleError(f"late of {whose} is {cell}; write yes, or a percent with its % sign")
    return round(percent, 2)
