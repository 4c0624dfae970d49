"""The squares of a board that no path of any word crosses."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver
from boggle.generate.budget import ONE_SQUARE_SEARCH, PATH_SEARCH, PER_WORD, Budget
from boggle.letters.spelling import fold
from boggle.letters.tiles import HOLE
from boggle.search import find_words
from boggle.wordlist import Wordlist


def dead_squares(
    tiles: list[str], squares: Iterable[int], solver: Solver, budget: Budget
) -> list[int] | None:
    """Those of `squares` that are dead. None if the budget is spent first."""
    columns = solver.rules.size[1]
    budget.spend_on_search(PATH_SEARCH, solver)
    paths = solver.paths(from_tiles(tiles, columns))
    used = {row * columns + column for path in paths.values() for row, column in path}
    dead = []
    for square in squares:
        if tiles[square] == HOLE or square in used:
            continue
        budget.spend_on_search(ONE_SQUARE_SEARCH, solver)
        budget.spend(PER_WORD, len(paths))
        if budget.is_spent:
            return None
        if not _on_some_path(tiles, columns, square, paths):
            dead.append(square)
    return dead


def _on_some_path(tiles: list[str], columns: int, square: int, words: Iterable[str]) -> bool:
    """Whether any path of any word crosses a square. It is given a letter of its own to tell."""
    tile = tiles[square]
    mark = _letter_not_in("".join(tiles))
    marked = [
        word[:at] + mark + word[at + len(tile) :]
        for word in words
        if tile in word
        for at in range(len(word))
        if word.startswith(tile, at)
    ]
    board = from_tiles([*tiles[:square], mark, *tiles[square + 1 :]], columns)
    return bool(marked and find_words(board, Wordlist(marked), min_length=1))


def _letter_not_in(text: str) -> str:
    candidates = map(chr, count(ord("ª")))
    return next(c for c in candidates if c.isalpha() and fold(c) == c and c not in text)
