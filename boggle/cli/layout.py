"""Boards and words set out for a person to read."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from boggle.board import GridBoard
from boggle.engine.squares import Path
from boggle.errors import counted
from boggle.letters.tiles import face
from boggle.letters.writing import aligned, padded, width
from boggle.rules import Rules

_ARROWS = ("↖↑↗", "← →", "↙↓↘")  # by the step down, and then across, from -1 to 1
_UNCROPPED = 12  # rows or columns


def grid(board: GridBoard) -> str:
    return aligned(board.rows, face)


def totals(words: Sequence[str], rules: Rules) -> str:
    return f"{counted(len(words), 'word')}, {counted(sum(map(rules.score, words)), 'point')}"


def in_columns(words: Sequence[str], rules: Rules, screen: int) -> str:
    """Words with their points, running down columns. A short list stays one column."""
    room = max(map(width, words), default=0)
    cells = [f"{padded(word, room)} {rules.score(word):>2}" for word in words]
    columns = max(1, (screen + 3) // (max(map(width, cells), default=0) + 3))
    height = len(cells) if len(cells) <= 10 else ceil(len(cells) / columns)
    return "\n".join("   ".join(cells[row::height]) for row in range(height))


def _cropped(size: int, used: list[int]) -> range:
    if size <= _UNCROPPED:
        return range(size)
    return range(max(0, min(used) - 1), min(size, max(used) + 2))


def path_on_grid(board: GridBoard, path: Path) -> str:
    """The path's tiles in capitals, numbered, with arrows between. A large board is cropped."""
    rows = _cropped(board.size[0], [row for row, _ in path])
    columns = _cropped(board.size[1], [column for _, column in path])
    steps = {position: number for number, position in enumerate(path, 1)}
    canvas = {}  # tiles lie at even coordinates, and arrows between them
    for r in rows:
        for c in columns:
            tile = board.rows[r][c]
            canvas[2 * r, 2 * c] = f"{face(tile)}{steps[r, c]}" if (r, c) in steps else tile
    for (r, c), (to_r, to_c) in pairwise(path):
        between = r + to_r, c + to_c
        canvas[between] = "╳" if between in canvas else _ARROWS[to_r - r + 1][to_c - c + 1]
    room = max(map(width, canvas.values()))
    return "\n".join(
        " ".join(
            padded(canvas.get((y, x), ""), 1 if x % 2 else room)
            for x in range(2 * columns[0], 2 * columns[-1] + 1)
        ).rstrip()
        for y in range(2 * rows[0], 2 * rows[-1] + 1)
    )
