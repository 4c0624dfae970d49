"""Word lists to suit a board."""


def words_along_walks(rows, count, most_tiles, rng, start=None):
    """What some random walks spell. A walk may cross itself, so not all are on the board."""
    height, width = len(rows), len(rows[0])

    def word():
        r, c = start or (rng.randrange(height), rng.randrange(width))
        tiles = []
        for _ in range(rng.randint(1, most_tiles)):
            tiles.append(rows[r][c])
            r = min(max(r + rng.randint(-1, 1), 0), height - 1)
            c = min(max(c + rng.randint(-1, 1), 0), width - 1)
        return "".join(tiles).replace(".", "")

    return [w for w in (word() for _ in range(count)) if w]
