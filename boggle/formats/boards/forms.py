"""The forms that a board's lines take. `_FORMS` lists them, in the order in which they are tried.

A form gives the rows of cells, or None if the lines are not in that form. What is in none of them
has a row on each line.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from boggle.errors import BoardError
from boggle.formats.boards.cells import EMPTY
from boggle.formats.boards.lines import SIZE_LINE, row_lines
from boggle.formats.boards.rows import (
    distinct_cells,
    has_row_marks,
    is_row_with_either_tiles,
    one_line,
    rows_of,
    rows_or_tiles,
    widths_of,
)
from boggle.letters.cells import Cells
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, MAX_SQUARES, Size, check_size
from boggle.messages.notes import note
from boggle.messages.phrases import counted, quoted

_USUAL_SQUARES = (9, 16, 25, 36)

# A board on one line, with its score. A digit may be a mistyped tile, as in `s o i 1`, so the
# score must have a separator that the tiles do not.
_SCORE = r"\d[\d,]*+(?: ?(?:points?|pts?|words?))?"
_SCORED = (
    r"(?P<board>.*\S)\t\d+\t\d+",  # ours
    rf"(?P<board>[^:=(\t]+)[:=(\t] *{_SCORE}(?:[ ,\t]+{_SCORE})?\)?",  # soil: 7, s o i l (7)
    rf'"?(?P<board>[^\s,;"]{{4,}}+)"?[ ,;]+{_SCORE}(?:[ ,;]+{_SCORE})?',  # soil 7, so/il,7,7
    rf"{_SCORE}[.):]?[ \t]+(?P<board>[^\s,;]{{4,}})",  # 7 soil, 1. so/il
)


class _BoardText(NamedTuple):
    lines: list[str]
    size: Size | None
    strict: bool  # as the Berkeley handout has it: a line is a row


def from_text(text: str, size: Size | None, strict: bool = False) -> list[Cells]:
    _check_quickly(text)
    board = _BoardText(lines=row_lines(text, strict), size=size, strict=strict)
    for form in _FORMS:
        rows = form(board)
        if rows is not None:
            return rows
    return _a_row_on_each_line(board)


def _under_its_size(board: _BoardText) -> list[Cells] | None:
    """Princeton's `4 4`, or `4` for a square, or the rows and the columns on a line each."""
    header = _header(board.lines)
    if header is None:
        return None
    size, lines = header
    check_size(size[0] * size[1])
    is_on_one_line = len(lines) == 1 and size[0] > 1 and size[1] > 0 and not board.strict
    if is_on_one_line and has_row_marks(lines[0]):
        rows = one_line(lines[0].strip(), size)
    else:
        rows = rows_of(lines, size)
        if is_on_one_line and len(rows[0]) >= size[0] * size[1]:
            rows = one_line(lines[0].strip(), size)
    if (len(rows), len(rows[0])) != size:
        distinct_cells(rows)
        raise BoardError(
            f"the header says {size[0]}x{size[1]}, but the board has {counted(len(rows), 'row')} "
            f"and row 1 has {counted(len(rows[0]), 'tile')}"
        )
    return rows


def _header(lines: list[str]) -> tuple[Size, list[str]] | None:
    """The size that the top lines give, and the lines below them."""
    first = SIZE_LINE.fullmatch(lines[0]) if len(lines) > 1 else None
    if first is None:
        return None
    if first[2]:
        return (int(first[1]), int(first[2])), lines[1:]
    second = SIZE_LINE.fullmatch(lines[1]) if len(lines) > 2 else None
    if second and not second[2]:
        return (int(first[1]), int(second[1])), lines[2:]
    return (int(first[1]), int(first[1])), lines[1:]


def _on_one_line(board: _BoardText) -> list[Cells] | None:
    """`so/il`, `soil`, `soil: 7`"""
    if len(board.lines) != 1 or board.strict:
        return None
    return one_line(_without_score(board.lines[0]), board.size)


def _without_score(line: str) -> str:
    line = line.strip()
    if line[:1].isdecimal() or re.search(r"\d", line[-20:]):
        for form in _SCORED:
            if scored := re.fullmatch(form, line):
                return scored["board"].strip()
    return line


def _a_board_on_each_line(board: _BoardText) -> None:
    """`so/il` above `ab/cd` is refused."""
    lines = board.lines
    are_boards = len(lines) > 1 and all(map(has_row_marks, lines))
    if are_boards and not any(map(is_row_with_either_tiles, lines[:100])):
        raise BoardError(f"these are {len(lines):,} boards, not one; `boggle score` takes many")


def _a_row_on_each_line(board: _BoardText) -> list[Cells]:
    """`so` above `il`, or `s o` above `i l`, with any separator."""
    lines = board.lines
    if all(line.rstrip().endswith("/") for line in lines[:-1]):
        lines = [line.rstrip().removesuffix("/") if "/" in line else line for line in lines]
    rows = rows_of(lines, board.size, may_join_qu=not board.strict)
    if len(widths_of(rows)) == 1:
        _note_uneven_indents(lines)
        if not (board.size or board.strict):
            _note_a_board_on_each_line(len(rows), len(rows[0]))
    return rows


def _note_uneven_indents(lines: list[str]) -> None:
    if not any(line.startswith(" ") for line in set(lines)):
        return
    distinct = [line for line in dict.fromkeys(lines) if line.strip()]
    indents = [len(line) - len(line.lstrip(" ")) for line in distinct]
    # Tiles that are set apart may be aligned to the right, as ` A` is above `Qu`.
    allowed = 1 if any(re.search(r"\S[\s,;|]+\S", line) for line in distinct[:1]) else 0
    if indents and max(indents) - min(indents) > allowed:
        note(f'the rows are unevenly indented, and spaces were ignored; a hole is written "{HOLE}"')


def _note_a_board_on_each_line(height: int, width: int) -> None:
    if width in _USUAL_SQUARES and height not in (1, width):
        note(
            f"{height:,} lines of {width} tiles were read as one {height}x{width} board; "
            "if each line is a board, `boggle score` takes many"
        )


_FORMS = (_under_its_size, _on_one_line, _a_board_on_each_line)


def _check_quickly(text: str) -> None:
    """Refuse a board that is clearly too large, before its text is taken apart."""
    if len(text) > MAX_SQUARES:  # each estimate is a lower bound for boards as people write them
        separators = max(map(text.count, " \t,;"))
        letters = len(text) - sum(map(text.count, [*' \t,;\n/"', "qu", "Qu", "QU"]))
        if "[" in text:
            check_size(letters // 5)  # tiles in brackets
        elif separators > 999:
            check_size(letters // 2)  # separated tiles, of up to two letters
        else:
            check_size(letters - 9999)  # bare rows, under a title


def from_json(value: object, size: Size | None) -> list[Cells]:
    """`[["s","o"],["i","l"]]`, `["so","il"]` or `"so/il"`, alone or under the key "board"."""
    exported = isinstance(value, dict) and "words" in value  # by us, with every tile in full
    if isinstance(value, dict) and "board" not in value:
        found = f", not {quoted(', '.join(value))}" if value else ""
        raise BoardError(f'expected JSON with the rows under the key "board"{found}')
    rows = value["board"] if isinstance(value, dict) else value
    if isinstance(rows, str):
        return one_line(fold(rows).strip(), size)
    if isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows):
        parts = [fold(row).strip() for row in rows]
        return rows_or_tiles(parts, size) if len(parts) > 1 else rows_of(parts, size)
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BoardError('expected JSON like [["s","o"],["i","l"]] or ["so","il"]')

    def cell(tile: object) -> str:
        if not isinstance(tile, str):
            return EMPTY if tile is None else f"<{type(tile).__name__}>"
        text = fold(tile).strip()
        is_in_full = len(text) > 1 or (exported and text == "q")
        return f"[{text}]" if is_letters(text) and is_in_full else text

    return [tuple(map(cell, row)) for row in rows]
