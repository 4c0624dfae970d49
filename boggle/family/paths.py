"""Where the rude words lie on a grid, so that it can be changed there.

Tiles are given row after row, and a path is their indexes.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver
from boggle.letters.tiles import Size

_DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def traced(rude: Solver, tiles: Sequence[str], size: Size) -> dict[str, list[int]]:
    """Each rude word that can be traced, with one of its paths."""
    _, words = rude.totals_of_tiles(tiles, size)  # far quicker than a search for paths
    if not words:
        return {}
    width = size[1]
    paths = rude.paths(from_tiles(tiles, width))
    return {word: [row * width + column for row, column in path] for word, path in paths.items()}


def rude_inside(rude: Solver, tiles: Sequence[str]) -> dict[str, list[list[int]]]:
    """The rude words that one word holds, forwards or backwards, each with all its places."""
    row = 1, len(tiles)
    return {word: list(straight_lines(word, tiles, row)) for word in traced(rude, tiles, row)}


def rude_paths(
    rude: Solver, tiles: Sequence[str], size: Size, allowed: Collection[str]
) -> list[list[int]]:
    """A path for each rude word that is not allowed, and each straight line of one that is."""
    paths: list[list[int]] = []
    for word, path in traced(rude, tiles, size).items():
        if word in allowed:
            paths += straight_lines(word, tiles, size)
        else:
            paths.append(path)
    return paths


def straight_lines(word: str, tiles: Sequence[str], size: Size) -> Iterator[list[int]]:
    """Each path that spells `word` along a row, a column or a diagonal, either way."""
    height, width = size
    starts = (square for square, tile in enumerate(tiles) if word.startswith(tile))
    for start in starts:
        for down, across in _DIRECTIONS:
            row, column = divmod(start, width)
            line = []
            text = ""
            while 0 <= row < height and 0 <= column < width and len(text) < len(word):
                line.append(row * width + column)
                text += tiles[line[-1]]
                row += down
                column += across
            if text == word:
                yield line
