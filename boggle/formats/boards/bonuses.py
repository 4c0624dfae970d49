"""A bonus grid in a board's text: below the letters after a blank line, or after a plus sign.

`DW . / . TL` could as well be tiles and holes. Text that is a board as it stands stays that
board, unless a bonus grid is expected.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from itertools import pairwise

from boggle.board import GridBoard
from boggle.errors import BoardError
from boggle.letters.bonus_text import NAMED, Bonuses, cells_in, checked_bonuses
from boggle.letters.spelling import fold
from boggle.messages.notes import note
from boggle.messages.phrases import printable
from boggle.scoring.bonuses import with_bonuses
from boggle.textfiles.decoding import read_text
from boggle.textfiles.files import errors_naming
from boggle.textfiles.tidying import tidy

_BLANK = " \t,;"  # all that a blank line has, even a spreadsheet's
_GAP = f"\n(?:[{_BLANK}]*\n)+"
_LABEL = r"(?im)\A\s*(#.*|.*:\s*|bonus(es)?\s*)\n"
_ONE_LINE = r"(?P<letters>[^+\n]*[^+\s])\s*\+(?P<bonuses>[^+\n]+?)(\t\d+\t\d+)?"


def load_bonuses(argument: str, encoding: str | None = None) -> Bonuses:
    """The bonus grid in a file, or that which the argument spells out."""
    if os.path.exists(argument) and not os.path.isdir(argument):
        with errors_naming(argument, BoardError):
            return _parsed(read_text(argument, encoding))
    if re.search(r"\w\.[a-zA-Z]{3}$", argument) and not _is_bonus_text(argument):
        raise BoardError(f"{printable(argument)}: no such file")
    return _parsed(argument)


def _parsed(text: str) -> Bonuses:
    grid = checked_bonuses(cells_in(re.sub(_LABEL, "", tidy(text))))
    if not grid:
        raise BoardError('the bonus grid is empty; expected rows like "DW - / - TL"')
    return grid


def read_with_bonuses(
    text: str, read: Callable[[str], GridBoard], expected: bool = False
) -> GridBoard:
    """The board in tidy `text`, with its bonus grid if it has one. `read` reads the letters."""
    parts = _split(text)
    if parts is None:
        return read(text)
    letters, bonuses = parts
    if _cannot_be_tiles(bonuses):
        return with_bonuses(read(letters), bonuses)
    if expected and not _is_double_spaced(text):
        try:
            board = read(letters)
        except BoardError:  # what is above may be a title
            return _whole_or_split(text, letters, bonuses, read)
        return with_bonuses(board, bonuses)
    return _whole_or_split(text, letters, bonuses, read)


def _whole_or_split(
    text: str, letters: str, bonuses: str, read: Callable[[str], GridBoard]
) -> GridBoard:
    try:
        board = read(text)
    except BoardError:
        return with_bonuses(read(letters), bonuses)
    is_below_tiles = len(board.rows) > len(cells_in(bonuses))
    if is_below_tiles and _is_bonus_text(bonuses) and not _is_double_spaced(text):
        note(
            "what is below the blank line could be bonus squares, but was read as tiles; "
            'write "-" for a square with no bonus, or choose a scoring that has bonuses'
        )
    return board


def _split(text: str) -> tuple[str, str] | None:
    """The text of the letters and that of the bonuses, if the end looks like a bonus grid."""
    line = re.fullmatch(_ONE_LINE, text.strip()) if "+" in text else None
    if line:
        return line["letters"], line["bonuses"]
    if not re.search(f"\n[{_BLANK}]*+\n", text):  # the usual case, at once
        return None
    lines = text.strip("\n ").split("\n")
    gap = _gap_in(lines)
    if gap is None:
        return None
    bonuses = re.sub(_LABEL, "", "\n".join(lines[gap + 1 :]))
    sample = [cell for row in cells_in(bonuses[:1000]) for cell in row if cell]
    is_half_bonuses = 2 * sum(map(_is_bonus, sample)) >= len(sample) > 0
    return ("\n".join(lines[:gap]), bonuses) if is_half_bonuses else None


def _gap_in(lines: list[str]) -> int | None:
    """Which line is the blank one between the two grids, if any is."""
    filled = [number for number, line in enumerate(lines) if line.strip(_BLANK)]
    if not filled or filled[-1] - filled[0] == len(filled) - 1:
        return None
    middle = len(lines) // 2
    is_sheet = len(lines) % 2 == 1 and lines[middle].strip(" ") and middle not in filled
    if is_sheet and filled[:middle] == list(range(middle)):
        return middle  # a spreadsheet's later blank lines are rows with no bonus
    return max(later - 1 for earlier, later in pairwise(filled) if later > earlier + 1)


def _is_bonus(cell: str) -> bool:
    return fold(cell) in NAMED


def _is_bonus_text(text: str) -> bool:
    return all(map(_is_bonus, set().union(*cells_in(text))))


def _cannot_be_tiles(text: str) -> bool:
    """Whether the last line is surely bonuses. Dashes alone may be a table's border."""
    line = text.rpartition("\n")[2]
    return _is_bonus_text(line) and "-" in line and any(map(str.isalnum, line))


def _is_double_spaced(text: str) -> bool:
    blocks = re.split(_GAP, text.strip())
    return not any("\n" in block or "/" in block for block in blocks)
