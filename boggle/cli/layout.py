"""Boards and words set out for a person to read."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from boggle._messages import counted
from boggle._paths import Path
from boggle._tiles import aligned, face, padded, width
from boggle.board import GridBoard
from boggle.rules import Rules

_ARROWS = dict(zip(((r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)), "↖↑↗← →↙↓↘", strict=True))


def grid(board: GridBoard) -> str:
    return aligned(board.rows, face)


def totals(words: Sequence[str], rules: Rules) -> str:
    return f"{counted(len(words), 'word')}, {counted(sum(map(rules.score, words)), 'point')}"


def in_columns(words: Sequence[str], rules: Rules, screen: int) -> str:
    """Words with their points, running down columns. A short list stays one column."""
    room = max(map(width, words), default=0)
    cells = [f"{padded(word, room)} {rules.score(word):>2}" for word in words]
    columns = max(1, (screen + 3) // (max(map(width, cells), default=0) + 3))
    height = len(cells) if len(cells) <= 10 else -(-len(cells) // columns)
    return "\n".join("   ".join(cells[row::height]) for row in range(height))


def path_on_grid(board: GridBoard, path: Path) -> str:
    """The path's tiles in capitals, numbered, with arrows between. A large board is cropped."""
    rows, columns = (
        range(size) if size <= 12 else range(max(0, min(used) - 1), min(size, max(used) + 2))
        for size, used in zip(board.size, zip(*path, strict=True), strict=True)
    )
    steps = {position: number for number, position in enumerate(path, 1)}
    canvas = {}  # tiles lie at even coordinates, and arrows between them
    for r in rows:
        for c in columns:
            tile = board.rows[r][c]
            canvas[2 * r, 2 * c] = f"{face(tile)}{steps[r, c]}" if (r, c) in steps else tile
    for (r, c), (to_r, to_c) in pairwise(path):
        between = r + to_r, c + to_c
        canvas[between] = "╳" if between in canvas else _ARROWS[to_r - r, to_c - c]
    room = max(map(width, canvas.values()))
    return "\n".join(
        " ".join(
            padded(canvas.get((y, x), ""), 1 if x % 2 else room)
            for x in range(2 * columns[0], 2 * columns[-1] + 1)
        ).rstrip()
        for y in range(2 * rows[0], 2 * rows[-1] + 1)
    )
