"""Boards and words set out for a person to read."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from math import ceil

from boggle.board import GridBoard
from boggle.letters.languages import Language
from boggle.letters.tiles import BoardPath
from boggle.letters.writing import aligned, padded, width
from boggle.messages.phrases import counted
from boggle.scoring.bonuses import bonuses_of

_ARROWS = ("↖↑↗", "← →", "↙↓↘")  # by the step down, and then across, from -1 to 1
_UNCROPPED = 12  # rows or columns


def grid(board: GridBoard, language: Language) -> str:
    if not bonuses_of(board):
        return aligned(board.rows, language.face)
    rows = [
        [language.face(tile) + _bonus(board, r, c) for c, tile in enumerate(row)]
        for r, row in enumerate(board.rows)
    ]
    return aligned(rows, str)


def _bonus(board: GridBoard, row: int, column: int) -> str:
    """What follows a tile that is on a bonus square, as in `S(DW)`."""
    bonuses = bonuses_of(board)
    return f"({bonuses[row][column]})" if bonuses and bonuses[row][column] else ""


def totals_of(points: Mapping[str, int]) -> str:
    return f"{counted(len(points), 'word')}, {counted(sum(points.values()), 'point')}"


def in_columns(points: Mapping[str, int], screen: int) -> str:
    """Words with their points, running down columns. A short list stays one column."""
    room = max(map(width, points), default=0)
    digits = max(2, len(str(max(points.values(), default=0))))
    cells = [f"{padded(word, room)} {earned:>{digits}}" for word, earned in points.items()]
    columns = max(1, (screen + 3) // (max(map(width, cells), default=0) + 3))
    height = len(cells) if len(cells) <= 10 else ceil(len(cells) / columns)
    return "\n".join("   ".join(cells[row::height]) for row in range(height))


def _cropped(size: int, used: list[int]) -> range:
    if size <= _UNCROPPED:
        return range(size)
    return range(max(0, min(used) - 1), min(size, max(used) + 2))


def path_on_grid(board: GridBoard, path: BoardPath, language: Language) -> str:
    """The path's tiles in capitals, numbered, with arrows between. A large board is cropped."""
    rows = _cropped(board.size[0], [row for row, _ in path])
    columns = _cropped(board.size[1], [column for _, column in path])
    steps = {position: number for number, position in enumerate(path, 1)}
    canvas = {}  # tiles lie at even coordinates, and arrows between them
    for r in rows:
        for c in columns:
            tile = board.rows[r][c]
            text = f"{language.face(tile)}{steps[r, c]}" if (r, c) in steps else tile
            canvas[2 * r, 2 * c] = text + _bonus(board, r, c)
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
