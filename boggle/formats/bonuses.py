"""A bonus grid in a board's text: below the letters after a blank line, or after a plus sign.

`DW . / . TL` could as well be tiles and holes. Text that is a board as it stands stays that
board, unless a bonus grid is expected.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from boggle.board import GridBoard
from boggle.errors import BoardError, counted, note, printable
from boggle.formats.files import blaming, read_text, tidy
from boggle.letters.spelling import fold
from boggle.scoring.bonuses import NAMED, Bonuses, cells_in, checked_bonuses, with_bonuses

_BLANK_LINES = r"\n(?:[ \t,;]*\n)+"
_LABEL = r"(?im)\A\s*(#.*|.*:\s*|bonus(es)?\s*)\n"
_ONE_LINE = r"(?P<letters>[^+\n]*[^+\s])\s*\+(?P<bonuses>[^+\n]+?)(\t\d+\t\d+)?"


def load_bonuses(argument: str, encoding: str | None = None) -> Bonuses:
    """The bonus grid in a file, or that which the argument spells out."""
    if os.path.exists(argument) and not os.path.isdir(argument):
        with blaming(argument, BoardError):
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
    rows = cells_in(bonuses)
    if len(board.rows) == 2 * len(rows) and _is_bonus_text(bonuses):
        note(
            f"the {counted(len(rows), 'row')} below the blank line could be bonus squares, but "
            'were read as tiles; write "-" for a square with no bonus'
        )
    return board


def _split(text: str) -> tuple[str, str] | None:
    """The text of the letters and that of the bonuses, if the end looks like a bonus grid."""
    text = text.rstrip()
    if "\n" not in text.lstrip():
        line = re.fullmatch(_ONE_LINE, text.lstrip()) if "+" in text else None
        return (line["letters"], line["bonuses"]) if line else None
    gaps = list(re.finditer(_BLANK_LINES, text))
    if not gaps or not text[: gaps[-1].start()].strip():
        return None
    letters = text[: gaps[-1].start()]
    bonuses = re.sub(_LABEL, "", text[gaps[-1].end() :])
    sample = [cell for row in cells_in(bonuses[:1000]) for cell in row]
    is_mostly_bonuses = 2 * sum(map(_is_bonus, sample)) > len(sample)
    return (letters, bonuses) if is_mostly_bonuses else None


def _is_bonus(cell: str) -> bool:
    return fold(cell) in NAMED


def _is_bonus_text(text: str) -> bool:
    return all(map(_is_bonus, set().union(*cells_in(text))))


def _is_double_spaced(text: str) -> bool:
    blocks = re.split(_BLANK_LINES, text.strip())
    return not any("\n" in block or "/" in block for block in blocks)
