"""The cells of a board's text: how one line splits.

A cell is a tile as it was written, folded to lower case: `a`, `qu`, `[th]`, `#`, `re-`. A bare
row stays a string, since a string is a sequence of one-letter cells already.
"""

from __future__ import annotations

import re

from boggle.letters.special import special_tile
from boggle.letters.spelling import is_letters, is_mark
from boggle.letters.tiles import MAX_SQUARES

HOLES = (".", "#", "_")
EMPTY = ""  # a spreadsheet's empty cell
# What starts a comment, unlike the board `# a t/d o g`, which starts with a hole.
COMMENT = re.compile(r"\s*#+(\s|$)(?!(?>(\s*([^\s/]|[qQ][uU])(?=[\s/]))*)\s*/)")

LONGEST_BARE_TILE = 3  # anything longer is likelier a row or a title, and needs brackets
PADDING = ' \t\xa0"“”'
SEPARATORS = ",;|│"


def is_cell(cell: str) -> bool:
    is_two_rows = "/" in cell and "[" not in cell and len(cell) > 2 * LONGEST_BARE_TILE + 1
    return is_ordinary(cell) or (special_tile(cell) is not None and not is_two_rows)


def is_ordinary(cell: str) -> bool:
    """Whether a cell is letters or a hole."""
    if cell[:1] == "[" and cell[-1:] == "]":
        return is_letters(cell[1:-1])
    return cell in (*HOLES, EMPTY) or (is_letters(cell) and letters_in(cell) <= LONGEST_BARE_TILE)


def letters_in(text: str) -> int:
    return len(text) if text.isalpha() else sum(not is_mark(char) for char in text)


def fields(line: str, tabbed: bool = False) -> list[str]:
    """A line's parts between commas, semicolons or bars, or else between spaces."""
    separators = SEPARATORS + "\t" if tabbed else SEPARATORS
    for separator in separators:
        if separator in line:
            return [field.strip(PADDING) for field in line.split(separator, MAX_SQUARES)]
    return line.replace('"', " ").split(None, MAX_SQUARES)
