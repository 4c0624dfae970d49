from hypothesis import strategies as st

from boggle import GridBoard

TILE_SETS = [
    ["a", "b"],
    list("aeinrst"),
    ["a", "t", "h", "th", "qu", "q", "u", "."],
    ["a", "aa", "ab", "b", "aba"],
    ["é", "ß", "я", "ё", "語", "𐐨", "a", "."],
]
# Words that fill the alphabet, so that the engine must spell late letters with 1 to 3 digits.
PADDINGS = [[], *([chr(0x4E00 + i) for i in range(n)] for n in (29, 40, 1000))]
PADDINGS.append(list("abcdefghijklmnopqrstuvwxyzàâçè"))


def grids(tiles, most=5):
    def rows(width):
        return st.lists(st.lists(tiles, min_size=width, max_size=width), min_size=1, max_size=most)

    return st.integers(1, most).flatmap(rows)


any_tile = st.one_of(
    st.sampled_from([*"aqu.ßıσ", "qu", "th", "ing", "tion", "कि", "\u1100", "\u1161"]),
    st.text(st.characters(categories=["L"]), min_size=1, max_size=2),
)
boards = grids(any_tile).map(GridBoard)


@st.composite
def puzzles(draw, most=5):
    """Rows, and words of which many lie along walks of the board, which may cross themselves."""
    tiles = draw(st.sampled_from(TILE_SETS))
    rng = draw(st.randoms(use_true_random=True))
    height, width = draw(st.integers(1, most)), draw(st.integers(1, most))
    rows = [rng.choices(tiles, k=width) for _ in range(height)]

    def walk():
        r, c, word = rng.randrange(height), rng.randrange(width), ""
        for _ in range(rng.randint(1, 7)):
            word += rows[r][c]
            r = min(max(r + rng.randint(-1, 1), 0), height - 1)
            c = min(max(c + rng.randint(-1, 1), 0), width - 1)
        return word.replace(".", "")

    words = [walk() for _ in range(draw(st.integers(0, 40)))]
    words += [word[:-1] for word in words[:5]] + draw(st.sampled_from(PADDINGS))
    return rows, [word for word in words if word]
