"""A solved board as JSON, CSV or SVG. Words come in as tiles spell them, and go out as their list
does.

Words are letters alone, and tiles add only `*`, `/` and `-`. JSON has nothing to escape in them,
so its template is safe, and several times faster than the `json` module on a large board. No
spreadsheet takes a word for a formula.
"""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence

from boggle.board import GridBoard
from boggle.errors import BoggleError
from boggle.letters.languages import Language
from boggle.letters.tiles import BoardPath, Rows
from boggle.listing import spellings_in
from boggle.scoring.bonuses import bonuses_of

_MAX_DRAWN = 250_000  # squares


def as_json(
    board: GridBoard,
    paths: Mapping[str, str],
    listed: Sequence[str],
    points: Mapping[str, int],
    wordlist: object = None,
) -> str:
    """`paths` has each word's path as JSON. The totals are of all of them, listed or not."""
    words = [
        f'{{"word": "{shown}", "points": {points[word]}, "path": {paths[word]}}}'
        for word, shown in zip(listed, spellings_in(wordlist, listed), strict=True)
    ]
    grids = f'"board": {_json_grid(board.rows)}'
    if bonuses_of(board):
        grids += f', "bonuses": {_json_grid(bonuses_of(board))}'
    totals = f'"count": {len(paths)}, "score": {sum([points[word] for word in paths])}'
    return f'{{{grids}, {totals}, "words": [{", ".join(words)}]}}\n'


def _json_grid(rows: Rows) -> str:
    return "[" + ", ".join('["' + '", "'.join(row) + '"]' for row in rows) + "]"


def as_csv(
    paths: Mapping[str, BoardPath],
    listed: Sequence[str],
    points: Mapping[str, int],
    wordlist: object,
) -> str:
    """A path is written `r0c1 r1c1`, which no spreadsheet turns into a date or a time."""
    import csv

    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["word", "points", "path"])
    for word, shown in zip(listed, spellings_in(wordlist, listed), strict=True):
        path = " ".join([f"r{row}c{column}" for row, column in paths[word]])
        table.writerow([shown, points[word], path])
    return text.getvalue()


def as_picture(board: GridBoard, path: BoardPath, word: str, language: Language) -> str:
    """The board as SVG, with its bonuses, and with the path of `word` if there is one."""
    from boggle.svg.board import as_svg, title_of

    check_drawable(board)
    title = title_of(board.rows, word)
    return as_svg(board.rows, path, bonuses=bonuses_of(board), title=title, language=language)


def check_drawable(board: GridBoard) -> None:
    if board.size[0] * board.size[1] > _MAX_DRAWN:
        raise BoggleError(f"the board is too large to draw: the limit is {_MAX_DRAWN:,} squares")
