"""An independent brute force, which shares no code with the package."""

import warnings
from itertools import pairwise

POINTS = {5: 2, 6: 3, 7: 5}


def points(word):
    return 11 if len(word) > 7 else POINTS.get(len(word), 1)


def touching(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def brute_force(rows, words, min_length=3):
    """Try to lay each word on the board."""
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def fits(rest, path):
        if not rest:
            return True
        if path:
            r, c = path[-1]
            near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        return any(
            fits(rest[len(tiles[at]) :], [*path, at])
            for at in (near if path else tiles)
            if at in tiles and at not in path and rest.startswith(tiles[at])
        )

    return tuple(sorted(w for w in set(words) if len(w) >= min_length and fits(w, [])))


def totals(rows, words, min_length=3):
    found = brute_force(rows, words, min_length)
    return sum(map(points, found)), len(found)


def is_path(rows, word, path):
    path = [tuple(at) for at in path]
    return (
        all(r >= 0 and c >= 0 for r, c in path)
        and "".join(rows[r][c] for r, c in path) == word
        and len(set(path)) == len(path)
        and all(touching(a, b) for a, b in pairwise(path))
    )


def with_notes(function, *arguments, **options):
    """A call's result, and the notes that it gave."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return function(*arguments, **options), [str(note.message) for note in caught]


def can_roll(rows, dice):
    """Whether each tile can have a die of its own."""
    holder = {}

    def assign(tile, tried):
        for number, die in enumerate(dice):
            if tile in die and number not in tried:
                tried.add(number)
                if number not in holder or assign(holder[number], tried):
                    holder[number] = tile
                    return True
        return False

    return all(assign(tile, set()) for row in rows for tile in row)


def used_squares(rows, words):
    """The squares on any path of any of the words."""
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def paths(rest, path):
        if not rest:
            yield path
        for at, tile in tiles.items():
            if rest.startswith(tile) and at not in path and (not path or touching(at, path[-1])):
                yield from paths(rest[len(tile) :], [*path, at])

    return {at for word in words for path in paths(word, []) for at in path}
