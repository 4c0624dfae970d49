"""A board as SVG. Tiles have only letters, `*`, `/` and `-`, so they need no escaping."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import hypot

from boggle.letters.languages import NO_LANGUAGE, Language
from boggle.letters.tiles import HOLE, BoardPath, Rows
from boggle.letters.writing import width

_CELL = 72
_DIE = 56
_MARGIN = 6
_TRAY = "#23405f"
_PLAIN = "#fffaf0"
ON_PATH = "#ffe29a"  # a sheet's style selects dice by these two
START = "#9fe2b0"
_INK = "#1b1b1b"
_ARROW = "#ff5a3c"
_BADGES = {"DL": "#1f7a3a", "TL": "#1565c0", "DW": "#a85400", "TW": "#c2183a"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def as_svg(
    rows: Rows,
    path: BoardPath = (),
    *,
    more_paths: Iterable[BoardPath] = (),
    bonuses: Rows = (),
    title: str | None = None,
    language: Language = NO_LANGUAGE,
    lower_case: bool = False,
) -> str:
    """The board, with arrows along each path. A path's first die is green and the rest yellow."""
    across = len(rows[0]) * _CELL + 2 * _MARGIN
    down = len(rows) * _CELL + 2 * _MARGIN
    paths = [path, *more_paths]
    fills = {square: ON_PATH for squares in paths for square in squares}
    fills |= {squares[0]: START for squares in paths if squares}
    badges = {square: bonus for square, bonus in _squares(bonuses) if bonus}
    if title is None:
        title = title_of(rows, "".join(rows[row][column] for row, column in path))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="Helvetica, Arial, sans-serif" '
        'font-weight="bold" text-anchor="middle">',
        f"<title>{title.translate(_ESCAPES)}</title>",
        f'<rect class="tray" width="{across}" height="{down}" rx="14" fill="{_TRAY}"/>',
        *(
            _die(tile if lower_case else language.face(tile), square, fills.get(square, _PLAIN))
            for square, tile in _squares(rows)
            if tile != HOLE
        ),
        *(_arrow(start, end, end in badges) for each in paths for start, end in pairwise(each)),
        *(_badge(bonus, square) for square, bonus in badges.items()),
        "</svg>\n",
    ]
    return "\n".join(parts)


def title_of(rows: Rows, word: str) -> str:
    """What a picture shows, for those who cannot see it."""
    title = f"A {len(rows)}x{len(rows[0])} Boggle board"
    return f"{title} with the path of {word}" if word else title


def _squares(rows: Rows) -> Iterator[tuple[tuple[int, int], str]]:
    return (((r, c), text) for r, row in enumerate(rows) for c, text in enumerate(row))


def _centre(position: tuple[int, int]) -> tuple[int, int]:
    return _MARGIN + position[1] * _CELL + _CELL // 2, _MARGIN + position[0] * _CELL + _CELL // 2


def _die(text: str, position: tuple[int, int], fill: str) -> str:
    x, y = _centre(position)
    size = min(30, 48 / max(1, width(text)))
    return (
        f'<rect class="die" x="{x - _DIE // 2}" y="{y - _DIE // 2}" width="{_DIE}" '
        f'height="{_DIE}" rx="9" fill="{fill}"/><text x="{x}" y="{y + 0.36 * size:.1f}" '
        f'font-size="{size:.1f}" fill="{_INK}">{text}</text>'
    )


def _badge(bonus: str, position: tuple[int, int]) -> str:
    """A label on a die's top left corner, clear of its letters."""
    x, y = _centre(position)
    return (
        f'<rect class="bonus" x="{x - 29}" y="{y - 35}" width="22" height="14" rx="5" '
        f'fill="{_BADGES[bonus]}" stroke="#fff"/><text x="{x - 18}" y="{y - 24.4:.1f}" '
        f'font-size="10" fill="#fff">{bonus}</text>'
    )


def _arrow(start: tuple[int, int], end: tuple[int, int], has_badge: bool) -> str:
    """One polygon, which stops short of both letters. A marker would need an id, which two
    pictures in one page would share."""
    (x, y), (to_x, to_y) = _centre(start), _centre(end)
    length = hypot(to_x - x, to_y - y)
    dx, dy = (to_x - x) / length, (to_y - y) / length
    tail, tip = 0.28 * length, 0.72 * length
    if has_badge and dx > 0 and dy > 0:  # the badge would hide its head
        tip = 0.58 * length
    half = [(tail, 2.5), (tip - 13, 2.5), (tip - 13, 8)]
    outline = [*half, (tip, 0), *((along, -aside) for along, aside in reversed(half))]
    points = (f"{x + a * dx - b * dy:.1f},{y + a * dy + b * dx:.1f}" for a, b in outline)
    return f'<polygon points="{" ".join(points)}" fill="{_ARROW}"/>'
