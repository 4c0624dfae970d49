"""A board as JSON or SVG, just as `boggle solve` writes them.

>>> from boggle import Wordlist, parse_board
>>> print(to_json(parse_board("oil/"), Wordlist(["lio"])), end="")
{"board": [["o", "i", "l"]], "count": 1, "score": 1, "words": [{"word": "lio", "points": 1, \
"path": [[0, 2], [0, 1], [0, 0]]}]}
"""

from __future__ import annotations

from collections.abc import Iterable

from boggle.board import BoardProtocol, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.grids import layout_of
from boggle.errors import BoggleError
from boggle.formats.solutions import as_json, as_picture
from boggle.letters.languages import as_language
from boggle.listing import alphabetical
from boggle.rules import STANDARD, Rules
from boggle.scoring.points import as_squares, is_path, shown_by
from boggle.solving import make_solver

__all__ = ["to_json", "to_svg"]


def to_json(
    board: BoardProtocol,
    wordlist: WordlistProtocol,
    /,
    *,
    rules: Rules | str = STANDARD,
    work_limit: int | None = None,
) -> str:
    """The board, and each of its words with points and a best path. `parse_board` reads it back."""
    grid = layout_of(board).ordinary_grid()
    paths, points = make_solver(wordlist, rules, work_limit).json_finds(grid)
    return as_json(grid, paths, alphabetical(paths, wordlist), points, wordlist)


def to_svg(
    board: BoardProtocol, /, path: Iterable[Position] = (), *, language: str | None = None
) -> str:
    """A picture of the board, with arrows along `path`. `language` says which capitals it has."""
    layout = layout_of(board)
    grid, squares = layout.ordinary_grid(), layout.grid_path(as_squares(path))
    if squares and not is_path(grid, squares):
        raise BoggleError("a path is of tiles on the board, each touching the last, and none twice")
    return as_picture(grid, squares, shown_by(grid, squares), as_language(language))
