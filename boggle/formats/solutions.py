"""A solved board as JSON or CSV.

Tiles, and so words, are letters alone. Neither format has anything to escape in them, and no
spreadsheet takes one for a formula. JSON's template is therefore safe, and several times faster
than the `json` module on a large board.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping

from boggle.board import GridBoard
from boggle.engine.squares import Path
from boggle.rules import Rules, points_for


def as_json(board: GridBoard, paths: Mapping[str, str], listed: Iterable[str], rules: Rules) -> str:
    """`paths` has each word's path as JSON. The totals are of all of them, listed or not."""
    points = {length: points_for(rules, length) for length in set(map(len, paths))}
    rows = ", ".join('["' + '", "'.join(row) + '"]' for row in board.rows)
    words = ", ".join(
        [f'{{"word": "{w}", "points": {points[len(w)]}, "path": {paths[w]}}}' for w in listed]
    )
    totals = f'"count": {len(paths)}, "score": {sum([points[len(word)] for word in paths])}'
    return f'{{"board": [{rows}], {totals}, "words": [{words}]}}\n'


def as_csv(paths: Mapping[str, Path], listed: Iterable[str], rules: Rules) -> str:
    """A path is written `r0c1 r1c1`, which no spreadsheet turns into a date or a time."""
    import csv

    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["word", "points", "path"])
    for word in listed:
        path = " ".join([f"r{row}c{column}" for row, column in paths[word]])
        table.writerow([word, rules.score(word), path])
    return text.getvalue()
