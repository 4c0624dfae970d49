"""The tiles that spell a word list: its letters, each with the marks that follow it; and Qu."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import count

from boggle.letters.q import tile_of, tiles_of
from boggle.letters.spelling import is_mark
from boggle.wordlist import Wordlist, as_lines


def tile_counts(wordlist: Wordlist, plain_q: bool) -> dict[str, int]:
    """Each tile, in alphabetical order, and about how often the words use it."""
    text = as_lines(wordlist)
    characters = set(text)
    if any(map(is_mark, characters)):
        counts = Counter(tiles_of(text, plain_q))
    else:
        counts = Counter(text[:: len(text) // 100_000 + 1]) + Counter(characters)
    tiles: Counter[str] = Counter()
    for letter in sorted(counts):
        if letter[0].isalpha():
            tiles[tile_of(letter, plain_q)] += counts[letter]
    return tiles


def numbered(wordlist: Wordlist, tiles: Sequence[str]) -> str:
    """The words, with character n for `tiles[n - 1]` and character 0 after each.

    Anything else becomes the character after the last tile's.
    """
    text = as_lines(wordlist)
    characters = set(text)
    numbers = dict.fromkeys(characters, len(tiles) + 1) | {"\n": 0}
    unused = (chr(code) for code in count(1) if chr(code) not in characters)
    for number, tile in sorted(enumerate(tiles, 1), key=lambda pair: -len(pair[1])):
        if len(tile) > 1:
            stand_in = next(unused)
            text = text.replace(tile, stand_in)
            numbers[stand_in] = number
        elif tile in characters:
            numbers[tile] = number
    return text.translate(str.maketrans(numbers))
