"""How large a puzzle's pictures and its key are drawn, so that each fits one page."""

from __future__ import annotations

from math import ceil

from boggle.sheets.puzzle import Answer, Puzzle

_LARGE = 8  # rows or columns, past which a grid is drawn larger, and once for all its words
_MOST_FIGURES = 20  # words that each have a grid of their own in the key


def is_large(puzzle: Puzzle) -> bool:
    return max(puzzle.board.size) > _LARGE


def has_figures(puzzle: Puzzle) -> bool:
    """Paths that cross cannot be read, so on a small board each word has a grid of its own."""
    return not is_large(puzzle) and 2 <= len(puzzle.marked) <= _MOST_FIGURES


def type_size(puzzle: Puzzle, answers: list[Answer]) -> int:
    """The largest, in points, at which a key fits one page. Lengths are sheet.css's, in mm."""
    height, width = puzzle.board.size
    if has_figures(puzzle):
        in_a_row = max(184 // ceil(4 + 32 * width / height), 1)
        grids = 39 * ceil(len(puzzle.marked) / in_a_row)
    else:
        grids = 92 if is_large(puzzle) else 42
    room = 249 - 30 - grids  # less the headings
    beside_each = " (12), " if puzzle.rules.letter_values else ", "
    ems = sum(_ems(char) for answer in answers for char in answer.text + beside_each)
    groups = len({answer.length for answer in answers})
    for points in 9, 8, 7:
        em = points * 25.4 / 72
        lines = ems * em / (180 - 8 * em) * 1.04 + groups  # line ends are uneven
        if lines * 1.35 * em <= room:
            return points
    return 6


def _ems(char: str) -> float:
    """About how wide a character is in Helvetica."""
    if char in " ,()fijlrt":
        return 0.29
    return 0.8 if char in "mw" or char.isupper() else 0.56
