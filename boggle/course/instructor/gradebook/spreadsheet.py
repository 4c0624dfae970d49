"""The cells of a spreadsheet, as text: from a workbook, or from CSV with any usual separator."""

from __future__ import annotations

import csv
import io
import re
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from boggle.errors import BoggleError
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.textfiles.decoding import SAVE_AS_UTF8, read_text
from boggle.textfiles.files import read_bytes
from boggle.textfiles.tidying import tidy

_Sheet: TypeAlias = list[list[str]]

_WORKBOOKS = ".xlsx", ".xlsm"
_SEPARATORS = ",;\t"


def numbered_rows(path: Path, is_heading: Callable[[str], bool]) -> list[tuple[int, list[str]]]:
    """The rows that are not empty, from the first with a certain heading. None, if none has it."""
    if path.suffix.lower() in _WORKBOOKS:
        sheet = _sheet_with(is_heading, read_bytes(path))
    else:
        sheet = _csv(is_heading, tidy(read_text(path, advice=SAVE_AS_UTF8)))
    rows = [
        (place, [cell.replace("\xa0", " ").strip() for cell in row])
        for place, row in enumerate(sheet, 1)
    ]
    rows = [(place, row) for place, row in rows if any(row)]
    top = next((at for at, (_, row) in enumerate(rows) if any(map(is_heading, row))), len(rows))
    for place, row in rows[:top] if rows[top:] else []:
        if not row[0].startswith("sep="):  # Excel's way to name the separator
            note(f"skipped row {place}, above the header: {quoted(' '.join(row).strip())}")
    return rows[top:]


def _csv(is_heading: Callable[[str], bool], text: str) -> _Sheet:
    """The header decides the separator, since other rows may have commas in numbers and names."""
    lines = text.split("\n")
    headers = (line for line in lines if any(map(is_heading, re.split(f"[{_SEPARATORS}]", line))))
    separator = max(_SEPARATORS, key=next(headers, "").count)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    try:
        for row in reader:
            rows.append(row)  # one by one, so that their number tells where an error is
    except csv.Error as error:
        raise BoggleError(f"row {len(rows) + 1} has a stray quotation mark: {error}") from None
    return rows


def _sheet_with(is_heading: Callable[[str], bool], data: bytes) -> _Sheet:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # of features that it would not save again
            values = load_workbook(io.BytesIO(data), data_only=True)
            formulas = load_workbook(io.BytesIO(data))
    except Exception as error:  # openpyxl raises many kinds
        raise BoggleError(f"this workbook cannot be read ({error}); save it as CSV") from None
    sheets = {one.title: _cells(one, formulas[one.title]) for one in values.worksheets}
    names = [name for name in sheets if any(is_heading(c) for row in sheets[name] for c in row)]
    if len(names) > 1:
        raise BoggleError(f"the sheets {' and '.join(map(quoted, names))} all fit; keep only one")
    return sheets[names[0]] if names else []


def _cells(values: Any, formulas: Any) -> _Sheet:
    """A cell that is merged down several rows is in each of them."""
    rows = [[_as_shown(cell, formulas[cell.coordinate]) for cell in row] for row in values.rows]
    for merged in values.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return rows


def _as_shown(cell: Any, formula: Any) -> str:
    match cell.value:
        case None:  # a formula that was never worked out is not an empty cell
            return str(formula.value or "") if cell.data_type == "n" else ""
        case int() | float() as number if not isinstance(number, bool):
            return f"{100 * number:.12g}%" if "%" in cell.number_format else f"{number:.15g}"
    return str(cell.value)
