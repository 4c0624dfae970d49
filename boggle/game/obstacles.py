"""Why a word has no path on a board."""

from __future__ import annotations

from typing import Literal

from attrs import frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.letters.languages import as_language
from boggle.letters.special import BLANK, only_begins, only_ends, readings
from boggle.letters.tiles import HOLE
from boggle.solving import make_solver
from boggle.wordlist import from_written


@frozen
class Obstacle:
    """The word can be followed as far as `spelled`, and then `letter` stops it.

    - "absent": no tile has the letter; `spelled` is empty.
    - "inside": it is only in `tiles`, which are used whole and do not fit.
    - "misplaced": `tiles` would fit, but they only begin a word, or only end one.
    - "unreachable": `tiles` would fit, but no unused one is next to the path's end.
    """

    kind: Literal["absent", "inside", "misplaced", "unreachable"]
    spelled: str
    letter: str
    tiles: tuple[str, ...] = ()


def why_no_path(
    board: BoardProtocol,
    word: str,
    /,
    *,
    language: str | None = None,
    work_limit: int | None = None,
) -> Obstacle | None:
    """What stops a word from being traced on a board. None if nothing does.

    `language` says how the word is spelt on tiles, as it does for `load_wordlist`.

    >>> why_no_path(GridBoard(["so", "il"]), "soils")
    Obstacle(kind='unreachable', spelled='soil', letter='s', tiles=('s',))
    """
    spelling = as_language(language)
    letters = spelling.spelled(word)
    if not letters:
        raise BoggleError("a word has at least one letter")
    solver = make_solver(from_written("", spelling), work_limit=work_limit)
    grid = solver.grid(board)
    return None if solver.path_of(grid, letters) else obstacle_to(letters, grid, solver)


def obstacle_to(word: str, board: GridBoard, solver: Solver) -> Obstacle:
    """The reason why a word that has no path has none."""
    tiles = sorted(set().union(*board.rows) - {HOLE})
    for letter in word:
        if not any(_has(tile, letter) for tile in tiles):
            return Obstacle("absent", "", letter)
    # No word goes on past an end tile, so a prefix that needs one leads nowhere.
    without_ends = GridBoard([HOLE if only_ends(t) else t for t in row] for row in board.rows)
    starts = (word[:length] for length in reversed(range(1, len(word))))
    spelled = next((start for start in starts if solver.path_of(without_ends, start)), "")
    rest = word.removeprefix(spelled)
    letter = rest[0]
    fitting = tuple(tile for tile in tiles if _begins(tile, rest))
    if not fitting:
        return Obstacle("inside", spelled, letter, tuple(t for t in tiles if _has(t, letter)))
    in_place = tuple(tile for tile in fitting if _is_in_place(tile, spelled, rest))
    if not in_place:
        return Obstacle("misplaced", spelled, letter, fitting)
    return Obstacle("unreachable", spelled, letter, in_place)


def _has(tile: str, letter: str) -> bool:
    if tile == BLANK:
        return letter.isalpha()
    return any(letter in reading for reading in readings(tile))


def _begins(tile: str, letters: str) -> bool:
    return tile == BLANK or letters.startswith(tuple(readings(tile)))


def _is_in_place(tile: str, before: str, rest: str) -> bool:
    if only_begins(tile):
        return not before
    return not only_ends(tile) or rest in readings(tile)
