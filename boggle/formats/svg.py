"""A board as SVG. Tiles are letters alone, so they need no escaping."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import hypot

from boggle.letters.tiles import HOLE, Rows, face
from boggle.letters.writing import width

_CELL = 72
_DIE = 56
_MARGIN = 6
_TRAY = "#23405f"
_PLAIN = "#fffaf0"
_ON_PATH = "#ffe29a"
_START = "#9fe2b0"
_INK = "#1b1b1b"
_ARROW = "#ff5a3c"


def as_svg(rows: Rows, path: Sequence[tuple[int, int]] = ()) -> str:
    """The board, with arrows along `path`. Its first die is green and the rest are yellow."""
    across = len(rows[0]) * _CELL + 2 * _MARGIN
    down = len(rows) * _CELL + 2 * _MARGIN
    title = f"A {len(rows)}x{len(rows[0])} Boggle board"
    if path:
        title += " with the path of " + "".join(rows[row][column] for row, column in path)
    fills = dict.fromkeys(path, _ON_PATH) | dict.fromkeys(path[:1], _START)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="Helvetica, Arial, sans-serif" '
        'font-weight="bold" text-anchor="middle">',
        f"<title>{title}</title>",
        f'<rect class="tray" width="{across}" height="{down}" rx="14" fill="{_TRAY}"/>',
        *(
            _die(tile, (r, c), fills.get((r, c), _PLAIN))
            for r, row in enumerate(rows)
            for c, tile in enumerate(row)
            if tile != HOLE
        ),
        *(_arrow(start, end) for start, end in pairwise(path)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _centre(position: tuple[int, int]) -> tuple[int, int]:
    return _MARGIN + position[1] * _CELL + _CELL // 2, _MARGIN + position[0] * _CELL + _CELL // 2


def _die(tile: str, position: tuple[int, int], fill: str) -> str:
    x, y = _centre(position)
    size = min(30, 48 / max(1, width(tile)))
    return (
        f'<rect class="die" x="{x - _DIE // 2}" y="{y - _DIE // 2}" width="{_DIE}" height="{_DIE}" '
        f'rx="9" fill="{fill}"/><text x="{x}" y="{y + 0.36 * size:.1f}" font-size="{size:.1f}" '
        f'fill="{_INK}">{face(tile)}</text>'
    )


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    """One polygon, which stops short of both letters. A marker would need an id, which two
    pictures in one page would share."""
    (x, y), (to_x, to_y) = _centre(start), _centre(end)
    length = hypot(to_x - x, to_y - y)
    dx, dy = (to_x - x) / length, (to_y - y) / length
    tail, tip = 0.28 * length, 0.72 * length
    half = [(tail, 2.5), (tip - 13, 2.5), (tip - 13, 8)]
    outline = [*half, (tip, 0), *((along, -aside) for along, aside in reversed(half))]
    points = (f"{x + a * dx - b * dy:.1f},{y + a * dy + b * dx:.1f}" for a, b in outline)
    return f'<polygon points="{" ".join(points)}" fill="{_ARROW}"/>'
