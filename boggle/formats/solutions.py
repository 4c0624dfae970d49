"""A solved board as JSON or CSV.

Tiles, and so words, are letters alone. Neither format has anything to escape in them, and no
spreadsheet takes one for a formula. Templates are therefore safe, and several times faster than
the `json` module on a large board.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain

from boggle._paths import Path
from boggle.board import GridBoard
from boggle.rules import Rules


def as_json(
    board: GridBoard, paths: Mapping[str, Path], listed: Iterable[str], rules: Rules
) -> str:
    """The totals are those of all of `paths`, however few words are listed."""

    @cache
    def entry(tiles: int) -> str:
        return '{"word": "%s", "points": %d, "path": [' + ", ".join(["[%d, %d]"] * tiles) + "]}"

    rows = ", ".join('["' + '", "'.join(row) + '"]' for row in board.rows)
    points = dict(zip(paths, map(rules.score, paths), strict=True))
    words = ", ".join(
        [entry(len(path := paths[w])) % (w, points[w], *chain(*path)) for w in listed]
    )
    totals = f'"count": {len(paths)}, "score": {sum(points.values())}'
    return f'{{"board": [{rows}], {totals}, "words": [{words}]}}\n'


def as_csv(paths: Mapping[str, Path], listed: Iterable[str], rules: Rules) -> str:
    """A path is written `r0c1 r1c1`, which no spreadsheet turns into a date or a time."""

    def line(word: str) -> str:
        path = " ".join([f"r{row}c{column}" for row, column in paths[word]])
        return f"{word},{rules.score(word)},{path}\n"

    return "word,points,path\n" + "".join(map(line, listed))
