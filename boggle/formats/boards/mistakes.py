"""Texts that are not one board: several boards, or a board in a form that we do not read.

Each of `_MISTAKES` says what a text seems to be and what to do, or gives None.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from boggle.formats.boards.lines import is_only_rows
from boggle.letters.tiles import Size
from boggle.messages.notes import note
from boggle.messages.phrases import quoted

_END = 20_000  # characters; only so many are looked at
_GAP = re.compile(r"[\s,;]*|\s*#+ \w\w\w.*|[\s+|]*[-=─━═]{3}[-=─━═\s+|]*")  # blank, comment or rule
_BETWEEN_BOARDS = (r"\s*[|│]\s*", r",,+|;;+|\t\t+", r"\t", r"  +", r" ")
_TILE = re.compile(r"\[[^\]]*\]|[qQ][uU]|\b[A-Z][a-z]\b|[^\W\d_]")  # `Th` is how a die shows one

_STACKED = "this looks like two boards or more, one below another; `boggle score` takes many"
_SIDE_BY_SIDE = "this looks like two boards or more, side by side; give one at a time"


class _Text(NamedTuple):
    blocks: list[list[str]]  # of lines; there is at least one
    size: Size | None


def note_if_several(text: str, height: int) -> None:
    """For a text that was read as one board of this height."""
    if height < 2 or is_only_rows(text):
        return
    parts = _Text(_blocks(text), None)
    below_the_last_gap = len(parts.blocks[-1])
    is_stacked = len(parts.blocks) > 1 and 1 < below_the_last_gap < height - 1
    if several := _STACKED if is_stacked else _side_by_side(parts):
        note(f"the text was read as one board, but {several}")


def likely_mistake(text: str, size: Size | None) -> str | None:
    """For a text that could not be read."""
    parts = _Text(_blocks(text), size)
    return next(filter(None, (mistake(parts) for mistake in _MISTAKES)), None)


def _blocks(text: str) -> list[list[str]]:
    blocks: list[list[str]] = [[]]
    for line in text[-_END:].split("\n"):
        if _GAP.fullmatch(line):
            blocks.append([])
        else:
            blocks[-1].append(line.strip())
    return [block for block in blocks if block] or [[""]]


def _braces(text: _Text) -> str | None:
    """`{{'s','o'},{'i','l'}}`"""
    is_nested = re.match(r"\{\s*(\{|[\"']\w+[\"']\s*[,}])", "".join(text.blocks[0]))
    return 'a list needs [ ] and not { }, as in [["s","o"],["i","l"]]' if is_nested else None


def _other_row_mark(text: _Text) -> str | None:
    """`so-il`"""
    [line, *more] = text.blocks[-1]
    rows = re.split(r"[-:\\+~]", line)
    is_grid = len(rows) > 1 and all(map(str.isalpha, rows)) and len(set(map(len, rows))) == 1
    return f"/ separates rows, as in {quoted('/'.join(rows))}" if is_grid and not more else None


def _tile_values(text: _Text) -> str | None:
    """`so`, `il`, and then `11`, `12`"""
    last = text.blocks[-1]
    if len(text.blocks) > 1 and len(last) > 1 and re.fullmatch(r"[\d\s,;|]+", "".join(last)):
        return "leave out the grid of numbers; letters get their values from `scoring=`"
    return None


def _a_tile_on_each_line(text: _Text) -> str | None:
    """`re-`, `a/o`, `d`, `-ing`"""
    lines = text.blocks[-1]
    if text.size is None or text.size[1] == 1 or len(lines) != text.size[0] * text.size[1]:
        return None
    return f"each line is read as a row, so put {text.size[1]} tiles on it, with spaces between"


def _stacked(text: _Text) -> str | None:
    *above, last = text.blocks
    is_alike = above and len(last) > 1 and list(map(len, above[-1])) == list(map(len, last))
    return _STACKED if is_alike else None


def _side_by_side(text: _Text) -> str | None:
    """Each row has the same gaps, with several tiles on both sides of each."""
    lines = [line.strip("|│") for line in text.blocks[-1] if _TILE.search(line)][-10:]
    for gap in _BETWEEN_BOARDS if len(lines) > 1 else ():
        first = _widths(lines[0], gap)
        if len(first) > 1 and min(first) > 1 and all(_widths(row, gap) == first for row in lines):
            return _SIDE_BY_SIDE
    return None


def _widths(line: str, gap: str) -> list[int]:
    return [len(_TILE.findall(part)) for part in re.split(gap, line)]


_MISTAKES = (_braces, _other_row_mark, _tile_values, _a_tile_on_each_line, _stacked, _side_by_side)
