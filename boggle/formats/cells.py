"""The cells of a board's text: how one line splits, and which lines are not rows.

A cell is a tile as it was written, folded to lower case: `a`, `qu`, `[th]`, `#`. A bare row stays
a string, since a string is a sequence of one-letter cells already.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeAlias

from attrs import frozen

from boggle.errors import note, quoted
from boggle.letters.spelling import fold, is_letters, is_mark
from boggle.letters.tiles import MAX_SQUARES

Cells: TypeAlias = Sequence[str]

HOLES = (".", "#", "_")
EMPTY = ""  # a spreadsheet's empty cell
HEADER = re.compile(r"(\d{1,9})[ \t,;x×]+(\d{1,9})[\s,;]*")
# What starts a comment, unlike the board `# a t/d o g`, which starts with a hole.
COMMENT = re.compile(r"\s*#+(\s|$)(?!(\s*([^\s/]|[qQ][uU])(?=[\s/]))*+\s*/)")

_LONGEST_BARE_TILE = 3  # anything longer is likelier a row or a title, and needs brackets
_PADDING = ' \t\xa0"“”'
_SEPARATORS = ",;|│"
_BORDER = re.compile(r"[-+=|:\s\u2500-\u257f]*")


def is_cell(cell: str) -> bool:
    if cell[:1] == "[" and cell[-1:] == "]":
        return is_letters(cell[1:-1])
    return cell in (*HOLES, EMPTY) or (is_letters(cell) and letters_in(cell) <= _LONGEST_BARE_TILE)


def letters_in(text: str) -> int:
    return len(text) if text.isalpha() else sum(not is_mark(char) for char in text)


def unspaced(text: str, join_qu: bool = False) -> Cells:
    """The cells of text that has no separators: a letter each, unless in brackets."""
    if text.isalpha() and not (join_qu and "qu" in text):
        return text
    cells: list[str] = []
    for cell in re.findall(r"\[[^\[\]]+\]|qu|." if join_qu else r"\[[^\[\]]+\]|.", text):
        if cells and len(cells[-1]) < 32 and is_mark(cell[0]):
            cells[-1] += cell
        else:
            cells.append(cell)
    return cells


def fields(line: str, tabbed: bool = False) -> list[str]:
    """A line's parts between commas, semicolons or bars, or else between spaces."""
    separators = _SEPARATORS + "\t" if tabbed else _SEPARATORS
    for separator in separators:
        if separator in line:
            return [field.strip(_PADDING) for field in line.split(separator, MAX_SQUARES)]
    return line.replace('"', " ").split(None, MAX_SQUARES)


def _row(line: str, join_qu: bool = False) -> Cells:
    parts = fields(line.strip("|│ ").rstrip(",; \t"))
    return unspaced(parts[0], join_qu) if len(parts) == 1 else parts


def _is_spaced(line: str) -> bool:
    return len(fields(line.strip("|│ ").rstrip(",; \t"))) > 1


@frozen
class _Last:
    """The last row, which cannot be a title, and so shows what a row looks like."""

    widths: tuple[int, int]  # with `qu` as two tiles, and as one
    spaced: bool
    prose: bool
    slashed: bool

    @classmethod
    def of(cls, line: str) -> _Last:
        widths = len(_row(line)), len(_row(line, join_qu=True))
        return cls(widths, _is_spaced(line), _is_prose(line), "/" in line)


def _fits(line: str, last: _Last) -> bool:
    """Whether `line` could be a row of the same board."""
    cells = _row(line)
    if not all(map(is_cell, set(cells))):
        return False
    if _is_spaced(line) and not last.spaced and any(len(c) > 1 and c != "qu" for c in cells):
        return False
    return len(cells) == last.widths[0] or len(_row(line, join_qu=True)) == last.widths[1]


def _is_prose(line: str) -> bool:
    """Whether a line reads as a title rather than as a mistyped row."""
    lengths = sorted([0, 0, *map(len, re.findall(r"[^\W\d_]+", line))], reverse=True)
    if line.rstrip(_PADDING + ",;").endswith(":"):
        return lengths[0] > 1
    if re.search(r"\d[-/.]\d\d?[-/.]\d", line):
        return True  # a date
    has_company = lengths[1] > 1 or bool(re.search(r"\d", line))
    return _is_spaced(line) and (lengths[0] > 3 or (lengths[0] == 3 and has_company))


def _is_blank(line: str) -> bool:
    return not line.strip().strip(_PADDING + _SEPARATORS)


def _is_title(lines: list[str], at: int, last: _Last, strict: bool) -> bool:
    """Whether `lines[at]`, which is above the last line and does not fit as a row, is a title."""
    line = fold(lines[at]).strip().rstrip(",;")
    if "/" in line and all(map(is_cell, set(_row(line.split("\t")[0].replace("/", ""))))):
        return False  # a board of its own
    stands_apart = _is_blank(lines[at + 1])
    if _is_prose(line):
        return stands_apart or not last.prose
    if strict or _is_spaced(line) or sum(map(str.isalpha, line)) < 2:
        return False
    below = [_is_blank(text) for text in lines[at + 2 : at + 4]]
    if stands_apart and (below == [False, False] or last.slashed or last.widths[0] > 8):
        return below != [False, True]  # else all the rows are double-spaced
    return line.startswith("#") or (last.spaced and len(line) > _LONGEST_BARE_TILE)


def _is_comment(line: str, last: _Last) -> bool:
    if not COMMENT.match(line) or _fits(fold(line), last):
        return False
    cells = _row(fold(line))
    return not _is_spaced(line) or not all(is_cell(c) and (len(c) < 2 or c == "qu") for c in cells)


def _is_border(line: str) -> bool:
    return bool(_BORDER.fullmatch(line) and re.search(r"[-=─━═]{3}", line))


def row_lines(text: str, strict: bool) -> list[str]:
    """The lines that hold the board, folded, with Princeton's header if there is one.

    A line that fits as a row is a row. `strict` also keeps any line that might be a ragged row.
    """
    lines = text.split("\n")
    lines = [line for line in lines if line.isalpha() or not _is_border(line)]
    if re.fullmatch(r'"?sep=."?\s*', lines[0] if lines else ""):
        del lines[0]  # Excel's hint
    rows = [line for line in lines if line.isalpha() or not _is_blank(line)]
    if len(rows) < 2 and "#" not in text:
        return list(map(fold, rows))
    bottom = next((row for row in reversed(rows) if row.lstrip()[:1] != "#"), "".join(rows[-1:]))
    last = _Last.of(fold(bottom))
    lines = [line for line in lines if "#" not in line or not _is_comment(line, last)]
    while lines and _is_blank(lines[-1]):
        lines.pop()
    start, titles = 0, list[str]()
    while start < len(lines) - 1 and len(titles) < 10:
        line = fold(lines[start])
        if not _is_blank(line):
            if HEADER.fullmatch(line.strip()) or _fits(line, last):
                break
            if not _is_title(lines, start, last, strict):
                break
            titles.append(lines[start].strip().rstrip(",;"))
        start += 1
    if titles:
        note(f"skipped the title {quoted(' '.join(titles))}")
    tabs = bottom.count("\t")  # a line of as many tabs is a spreadsheet's empty row
    return [fold(line) for line in lines[start:] if line.strip() or 0 < tabs == line.count("\t")]
