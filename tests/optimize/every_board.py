"""What the hunt and the proof are compared with: the score of every board."""

import itertools

import attrs

from boggle import STANDARD
from tests.oracle import totals


def sized(rows, columns, rules=STANDARD):
    return attrs.evolve(rules, size=(rows, columns))


def images(rows):
    """The rotations and reflections that keep the shape."""
    turns = [rows, tuple(zip(*rows, strict=True))][: 1 + (len(rows) == len(rows[0]))]
    return {
        tuple(row[::b] for row in turn[::a]) for turn in turns for a in (1, -1) for b in (1, -1)
    }


def as_rows(tiles, columns):
    return tuple(tuple(tiles[at : at + columns]) for at in range(0, len(tiles), columns))


def every_board(tiles, size):
    return itertools.product(itertools.product(tiles, repeat=size[1]), repeat=size[0])


def by_brute_force(tiles, size, words):
    """The totals of each board, in its alphabetically first form."""
    return {
        rows: totals(rows, words) for rows in {min(images(b)) for b in every_board(tiles, size)}
    }


def listed(found):
    return {f.board.rows: (f.points, f.words) for f in found}
