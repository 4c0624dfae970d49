"""From a board's lines to its rows of cells: a row for each line, or all of them on one.

Rows are strings or tuples, and equal lines share one, so a tall board costs little more than a
wide one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from math import isqrt

from boggle.errors import BoardError
from boggle.formats.boards.cells import fields, is_cell, letters_in
from boggle.letters.cells import Cells, unspaced
from boggle.letters.special import is_special
from boggle.letters.spelling import is_letters
from boggle.letters.tiles import HOLE, Size, check_size
from boggle.messages.notes import note
from boggle.messages.phrases import counted, quoted

_HOW_TO_SHAPE = "mark rows with / or use `size=`"
_FIRST_LETTERS = 4096  # letters
_SLASH = re.compile(r"/(?![^\[\]]{0,40}\])")  # not that of the tile [a/o]
_SPACED_SLASH = re.compile(r"(?<=\s)/|/(?=\s)")


# A row for each line.


def rows_of(lines: Sequence[str], size: Size | None, may_join_qu: bool = True) -> list[Cells]:
    if not lines:
        raise BoardError("the board is empty; expected rows of letters")
    check_size(len(lines))
    if all(map(str.isalpha, set(lines))) and _is_rectangle(lines, size):
        return list(lines)
    distinct = list(dict.fromkeys(lines))
    table = _table(distinct)

    def read(join_qu: bool) -> list[Cells]:
        return [_row(parts, join_qu) for parts in table]

    rows = _joining_qu(read, lambda rows: _is_rectangle(rows, size)) if may_join_qu else read(False)
    row_for = dict(zip(distinct, rows, strict=True))
    return list(map(row_for.__getitem__, lines))


def widths_of(rows: Sequence[Cells]) -> set[int]:
    return set(map(len, set(rows)))


def _is_rectangle(rows: Sequence[Cells], size: Size | None) -> bool:
    return widths_of(rows) == {size[1] if size else len(rows[0])}


def _table(lines: list[str]) -> list[list[str]]:
    """Each line's fields. A row that is written bare is a single field."""
    tabbed = all("\t" in line and not re.search(r"\S +\S", line) for line in lines)
    if tabbed and len({line.count("\t") for line in lines}) > 1:
        lines = [line.rstrip() for line in lines]  # a stray tab at the end cannot be seen
    table = _trimmed([[line] if line.isalpha() else fields(line, tabbed) for line in lines])
    if all(parts and len(parts[0]) > 1 and not any(parts[1:]) for parts in table):
        return [parts[:1] for parts in table]  # bare rows, some with a separator after them
    if any(len(parts) == 1 and parts[0].isalpha() and len(parts[0]) > 1 for parts in table):
        spaced = (cell for parts in table if len(parts) > 1 for cell in parts)
        if long := next((c for c in spaced if len(c) > 1 and c.isalpha() and c != "qu"), ""):
            raise BoardError(
                f"{quoted(long)} is set apart like a tile, but another row is written bare; "
                f'write all rows alike, a long tile in [brackets], and a hole as "{HOLE}"'
            )
    return table


def _trimmed(table: list[list[str]]) -> list[list[str]]:
    """A table without the empty cells that every row has at its start or at its end."""

    def empties(parts: list[str]) -> int:
        return next((i for i, part in enumerate(parts) if part), len(parts))

    if all(parts and parts[0] and parts[-1] for parts in table[:1]):
        return table
    left = min(empties(parts) for parts in table)
    right = min(empties(parts[::-1]) for parts in table)
    return [parts[left : len(parts) - right] for parts in table]


def _row(parts: list[str], join_qu: bool) -> Cells:
    if len(parts) == 1 and not parts[0].isalpha():
        parts = parts[0].split()  # a whole row, typed into one spreadsheet cell
    if len(parts) == 1 and not ("-" in parts[0] and is_special(parts[0])):
        return unspaced(parts[0], join_qu)
    letters = "".join(parts)
    is_a_letter_each = len(letters) == len(parts) and all(parts)
    return letters if is_a_letter_each else tuple(parts)


def _joining_qu(
    read: Callable[[bool], list[Cells]], fits: Callable[[list[Cells]], bool]
) -> list[Cells]:
    """Unspaced `qu` is one tile only where that alone gives the board its shape."""
    apart = read(False)
    if fits(apart):
        return apart
    joined = read(True)
    return joined if fits(joined) else apart


# A whole board on one line.


def one_line(line: str, size: Size | None) -> list[Cells]:
    """`so/il`, `s,o;i,l`, `so il`, `s o i l` or `soil`."""
    if has_row_marks(line):
        return _split_at_slashes(line.strip(",;").strip('"').removesuffix("/"), size)
    if ";" in line and "," in line:
        return rows_of(line.strip(",;").strip('"').split(";"), size)
    parts = _trimmed([fields(line)])[0]
    if len(parts) == 1:
        parts = parts[0].split()
    return _run(parts[0], size) if len(parts) == 1 else rows_or_tiles(parts, size)


def has_row_marks(line: str) -> bool:
    return "/" in line and bool(_SLASH.search(line))


def _split_at_slashes(line: str, size: Size | None) -> list[Cells]:
    """Every slash ends a row. If that makes no rectangle, some may be those of tiles like `a/o`."""
    rows = rows_of(_SLASH.split(line) if "[" in line else line.split("/"), size)
    if _is_rectangle(rows, size):
        return rows
    if _SPACED_SLASH.search(line):
        others = rows_of(_SPACED_SLASH.split(line), size)
        is_spaced = all(len(fields(part)) > 1 for part in _SPACED_SLASH.split(line))
        return others if is_spaced and _is_rectangle(others, size) else rows
    parts = fields(line)
    return _wrapped(tuple(parts), size) if size and len(parts) == size[0] * size[1] > 1 else rows


def is_row_with_either_tiles(line: str) -> bool:
    """Whether a line is like `s a/o`, which is no board of its own, unlike `s a/o t`."""
    parts = fields(line)
    widths = {len(_row(fields(row), join_qu=True)) for row in _SLASH.split(line)}
    return len(parts) > 1 and len(widths) > 1 and all(map(is_cell, parts))


def rows_or_tiles(parts: list[str], size: Size | None) -> list[Cells]:
    """One line of parts: they are rows, unless one of them is a single tile."""
    if size and len(parts) == size[0] * size[1] and size[1] > 1:
        return _wrapped(tuple(parts), size)
    if not any(map(_is_one_tile, set(parts))):
        return rows_of(parts, size)
    distinct_cells([tuple(parts)])
    if size:
        return _wrapped(tuple(parts), size)
    side = isqrt(len(parts))
    size = (side, side) if side > 2 and side * side == len(parts) else (1, len(parts))
    shape = "a {}x{} board".format(*size) if size[0] > 1 else "one row"
    note(f"{counted(len(parts), 'tile')} on one line were read as {shape}; {_HOW_TO_SHAPE}")
    return _wrapped(tuple(parts), size)


def _is_one_tile(part: str) -> bool:
    return letters_in(part) <= 1 or is_special(part) or (part[0] == "[" and is_cell(part))


def _run(text: str, size: Size | None) -> list[Cells]:
    """One run of tiles: a square, unless a size is given."""

    def fits(rows: list[Cells]) -> bool:
        count = len(rows[0])
        return count == (size[0] * size[1] if size else isqrt(count) ** 2)

    [cells] = rows = _joining_qu(lambda join_qu: [unspaced(text, join_qu)], fits)
    if not fits(rows):
        distinct_cells(rows)  # a stray character is the likelier cause
    if not size and not fits(rows):
        raise BoardError(f"{counted(len(cells), 'tile')} do not make a square; {_HOW_TO_SHAPE}")
    return _wrapped(cells, size or (isqrt(len(cells)), isqrt(len(cells))))


def _wrapped(cells: Cells, size: Size) -> list[Cells]:
    height, width = size
    if len(cells) != height * width:
        raise BoardError(
            f"a {height}x{width} board cannot be made of {counted(len(cells), 'tile')}"
        )
    return [cells[start : start + width] for start in range(0, len(cells), width)]


# Errors.


def distinct_cells(rows: Sequence[Cells]) -> set[str]:
    """The cells that occur, if each is a tile or a hole."""
    check_size(sum(map(len, rows)))
    cells = _cells_in(set(rows))
    bad = {cell for cell in cells if not (len(cell) == 1 and cell.isalpha()) and not is_cell(cell)}
    if not bad:
        return cells
    number, cell = next((n, c) for n, row in enumerate(rows, 1) for c in row if c in bad)
    if is_letters(cell):
        raise BoardError(f"row {number}: {quoted(cell)} is too long for a tile without [brackets]")
    if cell == "/":
        raise BoardError(f"row {number}: unless tiles are set apart, one like a/o needs [brackets]")
    raise BoardError(
        f'row {number}: expected a letter, "{HOLE}" for a hole, or a tile like *, [a/o], [re-] or '
        f"[-ing], not {quoted(cell)}"
    )


def _cells_in(rows: Collection[Cells]) -> set[str]:
    bare = [row for row in rows if isinstance(row, str)]
    if len(bare) < len(rows):
        return set(chain.from_iterable(rows))
    text = "".join(bare)
    cells = set(text[:_FIRST_LETTERS])
    if len(text) > _FIRST_LETTERS:
        # Deleting the letters seen so far is far faster than hashing them.
        cells.update(text.translate(dict.fromkeys(map(ord, cells))))
    return cells


def check_rectangle(rows: Sequence[Cells]) -> None:
    """Name the first row of an unusual length. For a shape such as a cross, show the holes."""
    if len(widths_of(rows)) < 2:
        return
    [(usual, _)] = Counter(map(len, rows)).most_common(1)
    odd = next(at for at, row in enumerate(rows) if len(row) != usual)
    model = next(at for at, row in enumerate(rows) if len(row) == usual)
    raise BoardError(
        f"the board is not rectangular: row {odd + 1} has {counted(len(rows[odd]), 'tile')}, "
        f'but row {model + 1} has {usual}; a hole is written "{HOLE}"{_with_holes(rows)}'
    )


def _with_holes(rows: Sequence[Cells]) -> str:
    """The end of a sentence that shows a symmetrical shape, with holes around it."""
    widths = list(map(len, rows))
    room = max(widths)
    is_symmetrical = widths == widths[::-1] and all((room - width) % 2 == 0 for width in widths)
    if not is_symmetrical or room * len(rows) > 100:
        return ""

    def written(row: Cells) -> str:
        cells = (f"[{cell.strip('[]')}]" if len(cell) > 1 else cell or HOLE for cell in row)
        holes = HOLE * ((room - len(row)) // 2)
        return holes + "".join(cells) + holes

    return f", as in {'/'.join(map(written, rows))}"
