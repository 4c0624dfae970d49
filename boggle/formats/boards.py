"""Boards, from any of the forms in docs/formats.md.

Text becomes lines (`cells.row_lines`), lines become rows of cells, and cells become tiles.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from math import isqrt

from boggle.board import GridBoard
from boggle.errors import BoardError, BoggleError, counted, note, quoted
from boggle.formats.cells import (
    EMPTY,
    HEADER,
    HOLES,
    Cells,
    fields,
    is_cell,
    letters_in,
    row_lines,
    unspaced,
)
from boggle.formats.files import StrPath, blaming, parse_json, read_text, tidy
from boggle.letters.languages import NO_LANGUAGE, Language, as_language
from boggle.letters.q import BARE_Q, tile_of
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE, MAX_SQUARES, Size, as_size, check_size

_SHAPE_IT = "mark rows with / or use `size=`"
_JSON = re.compile(r"""\s*(\{|\[\s*[\["'\]])""")
_TOTALS = re.compile(r"(?<=\S)\t\d+\t\d+\s*$")  # what `score` and `best` print after a board


def parse_board(
    text: str,
    /,
    *,
    plain_q: bool = False,
    size: Size | None = None,
    fold_accents: bool = False,
    language: Language | str | None = None,
) -> GridBoard:
    """The board that `text` describes, or a `BoardError` that says why there is none.

    A bare `q` is Qu unless `plain_q` is set. `size`, as (rows, columns), shapes one run of
    tiles, and is checked against any other form. `language` is a code such as "de", and says how
    letters are spelt on tiles. Guesses are reported as `BoggleNote` warnings.

    >>> parse_board("TH E / N A").rows
    (('th', 'e'), ('n', 'a'))
    """
    if not isinstance(text, str):
        raise BoardError("parse_board reads text; GridBoard takes a list of rows")
    try:
        size = size and as_size(size)
        language = as_language(language, fold_accents)
        rows = _cells(language.with_default_cases(tidy(text)), size, strict=False)
    except BoggleError as cause:
        raise BoardError(cause) from None
    board = _board(rows, plain_q, language)
    if size and board.size != size:
        raise BoardError("the board is {}x{}, but the size is {}x{}".format(*board.size, *size))
    return board


def load_board(
    path: StrPath,
    /,
    *,
    plain_q: bool = False,
    size: Size | None = None,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: Language | str | None = None,
) -> GridBoard:
    """`parse_board` of a file. `encoding` is used if the file is not Unicode."""
    with blaming(path, BoardError):
        text = read_text(path, encoding)
        return parse_board(
            text, plain_q=plain_q, size=size, fold_accents=fold_accents, language=language
        )


def load_rows(path: StrPath) -> GridBoard:
    """A board file as the Berkeley handout reads it: a line is a row, and q is a plain Q."""
    with blaming(path, BoardError):
        return _board(_cells(tidy(read_text(path)), None, strict=True), True, NO_LANGUAGE)


def _cells(text: str, size: Size | None, strict: bool) -> list[Cells]:
    if _JSON.match(text):
        return _from_json(parse_json(text), size)
    _check_quickly(text)
    lines = row_lines(text, strict)
    header = HEADER.fullmatch(lines[0].strip()) if len(lines) > 1 else None
    if header:
        return _under_header((int(header[1]), int(header[2])), lines[1:])
    if len(lines) == 1 and not strict:
        return _one_line(_TOTALS.sub("", lines[0]).strip(), size)
    if len(lines) > 1 and all("/" in line for line in lines):
        raise BoardError(f"these are {len(lines):,} boards, not one; `boggle score` takes many")
    if all(line.rstrip().endswith("/") for line in lines[:-1]):
        lines = [line.rstrip().removesuffix("/") if "/" in line else line for line in lines]
    return _rows(lines, may_join_qu=not strict, size=size)


def _check_quickly(text: str) -> None:
    """Refuse a board that is clearly too large, before its text is taken apart."""
    if len(text) > MAX_SQUARES:  # each estimate is a lower bound for boards as people write them
        separators = max(map(text.count, " \t,;"))
        letters = len(text) - sum(map(text.count, [*' \t,;\n/"', "qu", "Qu", "QU"]))
        if "[" in text:
            check_size(letters // 5)  # tiles in brackets
        elif separators > 999:
            check_size(letters // 2)  # tiles apart, of up to two letters
        else:
            check_size(letters - 9999)  # bare rows, under a title


def _under_header(size: Size, lines: list[str]) -> list[Cells]:
    check_size(size[0] * size[1])
    rows = _rows(lines, may_join_qu=True, size=size)
    if (len(rows), len(rows[0])) != size:
        raise BoardError(
            f"the header says {size[0]}x{size[1]}, but the board has {counted(len(rows), 'row')} "
            f"and row 1 has {counted(len(rows[0]), 'tile')}"
        )
    return rows


def _rows(lines: list[str], may_join_qu: bool, size: Size | None) -> list[Cells]:
    """A row for each line."""
    if not lines:
        raise BoardError("the board is empty; expected rows of letters")
    check_size(len(lines))
    table = _table(lines)

    def rows(join_qu: bool) -> list[Cells]:
        return [_row(parts, join_qu) for parts in table]

    def rectangular(grid: list[Cells]) -> bool:
        return set(map(len, grid)) == {size[1] if size else len(grid[0])}

    return _joining_qu(rows, rectangular) if may_join_qu else rows(False)


def _table(lines: list[str]) -> list[list[str]]:
    """Each line's fields. A row that is written bare is a single field."""
    tabbed = all("\t" in line and not re.search(r"\S +\S", line) for line in lines)
    if tabbed and len({line.count("\t") for line in lines}) > 1:
        lines = [line.rstrip() for line in lines]  # a stray tab at the end cannot be seen
    table = _trimmed([fields(line, tabbed) for line in lines])
    if all(parts and len(parts[0]) > 1 and not any(parts[1:]) for parts in table):
        return [parts[:1] for parts in table]  # bare rows, some with a separator after them
    if any(len(parts) == 1 and parts[0].isalpha() and len(parts[0]) > 1 for parts in table):
        spaced = (cell for parts in table if len(parts) > 1 for cell in parts)
        if long := next((c for c in spaced if len(c) > 1 and c.isalpha() and c != "qu"), ""):
            raise BoardError(
                f"{quoted(long)} is set apart like a tile, but another row is written bare; "
                "write all rows alike, and a long tile in [brackets]"
            )
    return table


def _row(parts: list[str], join_qu: bool) -> Cells:
    if len(parts) == 1 and not parts[0].isalpha():
        parts = parts[0].split()  # a whole row, typed into one spreadsheet cell
    return unspaced(parts[0], join_qu) if len(parts) == 1 else parts


def _trimmed(table: list[list[str]]) -> list[list[str]]:
    """A table without the empty cells that every row has at its start or at its end."""

    def empties(parts: list[str]) -> int:
        return next((i for i, part in enumerate(parts) if part), len(parts))

    if all(parts and parts[0] and parts[-1] for parts in table[:1]):
        return table
    left = min(empties(parts) for parts in table)
    right = min(empties(parts[::-1]) for parts in table)
    return [parts[left : len(parts) - right] for parts in table]


def _joining_qu(
    read: Callable[[bool], list[Cells]], fits: Callable[[list[Cells]], bool]
) -> list[Cells]:
    """Unspaced `qu` is one tile only where that alone gives the board its shape."""
    apart = read(False)
    if fits(apart):
        return apart
    joined = read(True)
    return joined if fits(joined) else apart


def _one_line(line: str, size: Size | None) -> list[Cells]:
    if "/" in line or (";" in line and "," in line):
        rows = line.strip(",;").strip('"').removesuffix("/").split("/" if "/" in line else ";")
        return _rows(rows, may_join_qu=True, size=size)
    parts = _trimmed([fields(line)])[0]
    if len(parts) == 1:
        parts = parts[0].split()
    if len(parts) == 1:
        return _run(parts[0], size)
    return _spaced(parts, size)


def _spaced(parts: list[str], size: Size | None) -> list[Cells]:
    """One line of parts: they are rows, unless one of them is a single tile."""
    if size and len(parts) == size[0] * size[1] and size[1] > 1:
        return _wrapped(parts, size)
    if not any(letters_in(part) <= 1 or (part[0] == "[" and is_cell(part)) for part in set(parts)):
        return _rows(parts, may_join_qu=True, size=size)
    _check_cells([parts])
    if size:
        return _wrapped(parts, size)
    side = isqrt(len(parts))
    size = (side, side) if side > 2 and side * side == len(parts) else (1, len(parts))
    shape = "a {}x{} board".format(*size) if size[0] > 1 else "one row"
    note(f"{counted(len(parts), 'tile')} on one line were read as {shape}; {_SHAPE_IT}")
    return _wrapped(parts, size)


def _run(text: str, size: Size | None) -> list[Cells]:
    """One run of tiles: a square, unless a size is given."""

    def fits(rows: list[Cells]) -> bool:
        count = len(rows[0])
        return count == (size[0] * size[1] if size else isqrt(count) ** 2)

    [cells] = rows = _joining_qu(lambda join_qu: [unspaced(text, join_qu)], fits)
    _check_cells(rows)
    if not size and not fits(rows):
        raise BoardError(f"{counted(len(cells), 'tile')} do not make a square; {_SHAPE_IT}")
    return _wrapped(cells, size or (isqrt(len(cells)), isqrt(len(cells))))


def _wrapped(cells: Cells, size: Size) -> list[Cells]:
    if len(cells) != size[0] * size[1]:
        raise BoardError(
            f"a {size[0]}x{size[1]} board cannot be made of {counted(len(cells), 'tile')}"
        )
    return [cells[start : start + size[1]] for start in range(0, len(cells), size[1])]


def _from_json(value: object, size: Size | None) -> list[Cells]:
    exported = isinstance(value, dict) and "words" in value  # by us, with every tile in full
    rows = value.get("board") if isinstance(value, dict) else value
    if isinstance(rows, str):
        return _one_line(fold(rows).strip(), size)
    if isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows):
        parts = [fold(row).strip() for row in rows]
        return _spaced(parts, size) if len(parts) > 1 else _rows(parts, True, size)
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BoardError('expected JSON like [["s","o"],["i","l"]] or ["so","il"]')

    def cell(tile: object) -> str:
        if not isinstance(tile, str):
            return EMPTY if tile is None else f"<{type(tile).__name__}>"
        text = fold(tile).strip()
        return (
            f"[{text}]"
            if is_letters(text) and (len(text) > 1 or (exported and text == "q"))
            else text
        )

    return [list(map(cell, row)) for row in rows]


def _check_cells(rows: list[Cells]) -> set[str]:
    """The distinct cells, if each is a tile or a hole."""
    check_size(sum(map(len, rows)))
    cells = set().union(*rows)
    if bad := {cell for cell in cells if not is_cell(cell)}:
        number, cell = next((n, c) for n, row in enumerate(rows, 1) for c in row if c in bad)
        if is_letters(cell):
            raise BoardError(
                f"row {number}: {quoted(cell)} is too long for a tile without [brackets]"
            )
        raise BoardError(f'row {number}: expected a letter, or "." for a hole, not {quoted(cell)}')
    return cells


def _board(rows: list[Cells], plain_q: bool, language: Language) -> GridBoard:
    def tile(cell: str) -> str:
        if cell in (*HOLES, EMPTY):
            return HOLE
        return language.spelled(tile_of(cell, plain_q).strip("[]"))

    tiles = {cell: tile(cell) for cell in _check_cells(rows)}
    board = GridBoard(map(tiles.__getitem__, row) for row in rows)
    if EMPTY in tiles:
        note("an empty cell was read as a hole")
    if tiles.get("q") == "qu":
        note(BARE_Q)
    return board
