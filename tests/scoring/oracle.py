"""A brute force over every path, which shares no code with the package."""

from itertools import product

from tests.oracle import touching

LETTER_FACTORS = {"DL": 2, "TL": 3}
WORD_FACTORS = {"DW": 2, "TW": 3}
RUZZLE = {
    letter: value
    for letters, value in [
        ("aeilnorst", 1),
        ("du", 2),
        ("gm", 3),
        ("bcfhpvwy", 4),
        ("k", 5),
        ("xz", 8),
        ("jq", 10),
    ]
    for letter in letters
}


def ruzzle_length_points(length):
    return 5 * max(0, length - 4)


def every_path(rows, longest):
    squares = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."]
    paths = [(square,) for square in squares]
    near = {square: [other for other in squares if touching(square, other)] for square in squares}
    for length in range(1, longest + 1):
        yield from paths
        if length < longest:
            paths = [(*p, s) for p in paths for s in near[p[-1]] if s not in p]


def readings(rows, bonuses, path, values):
    """(letters, with `*` for a blank; their worth) for each way to read a path."""
    tiles = [rows[r][c] for r, c in path]
    if any(t.endswith("-") for t in tiles[1:]) or any(t.startswith("-") for t in tiles[:-1]):
        return
    on_path = [bonuses[r][c] if bonuses else "" for r, c in path]
    for parts in product(*(tile.replace("-", "").split("/") for tile in tiles)):
        worth = 0
        for part, bonus in zip(parts, on_path, strict=True):
            worth += sum(values.get(letter, 0) for letter in part) * LETTER_FACTORS.get(bonus, 1)
        for bonus in on_path:
            worth *= WORD_FACTORS.get(bonus, 1)
        yield "".join(parts), worth


def along(rows, bonuses, path, words, values):
    """The words that one path spells, each with its letters' worth."""
    found = {}
    for pattern, worth in readings(rows, bonuses, path, values):
        for word in words:
            if len(word) == len(pattern) and all(
                shown in ("*", letter) for shown, letter in zip(pattern, word, strict=True)
            ):
                found[word] = max(found.get(word, 0), worth)
    return found


def best(rows, bonuses, words, values):
    """The words that any path spells, in order, each with the most that its letters are worth."""
    found = {}
    for path in every_path(rows, max(map(len, words), default=0)):
        for word, worth in along(rows, bonuses, path, words, values).items():
            found[word] = max(found.get(word, 0), worth)
    return dict(sorted(found.items()))
