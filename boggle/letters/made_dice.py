"""Dice for a language that has none, made from the letters of its word list.

Faces are shared out by how often short words use each letter. That alone would give five times as
many words in one language as in another, so the shares are sharpened, which gives more words, or
flattened, which gives fewer, until a board should hold about as many as an English one does.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import expm1, prod

from boggle.errors import WordlistError
from boggle.letters.languages import Language

_FACES = 6
_SAMPLE = 3000  # words
# The paths of so many tiles on a 5x5 board. Longer words are too rare on a board to matter.
_PATHS = {2: 144, 3: 768, 4: 3744, 5: 17_280, 6: 74_072, 7: 296_360, 8: 1_110_000}
_ENGLISH = 400  # what `_expected_words` gives for the handout's dice and the standard list
_POWERS = [n / 10 for n in range(3, 21)]


def made_dice(words: Sequence[str], language: Language, count: int) -> list[list[str]]:
    """`count` dice for words that are spelt as on tiles. The same words give the same dice."""
    short = [word for word in words if 3 <= len(word) <= max(_PATHS)] or words
    step = len(short) // _SAMPLE + 1
    sample = [_tiles(word) for word in short[::step]]
    uses = Counter(tile for tiles in sample for tile in tiles if tile[0] in language.alphabet)
    del uses["q"]  # a die shows Qu
    if not uses:
        raise WordlistError(f"the word list has no {language.name} letters to make dice from")

    def miss(faces: Mapping[str, int]) -> float:
        return abs(step * _expected_words(sample, faces) - _ENGLISH)

    candidates = (_shared_out(uses, power, count * _FACES) for power in _POWERS)
    return _dealt(min(candidates, key=miss), count)


def _tiles(word: str) -> list[str]:
    return [tile.replace("\n", "qu") for tile in word.replace("qu", "\n")]


def _shared_out(uses: Mapping[str, int], power: float, total: int) -> dict[str, int]:
    """`total` faces: one for each tile while they last, and the rest by Sainte-Laguë's method."""
    commonest = sorted(uses, key=lambda tile: (-uses[tile], tile))[: total // 2]
    weights = {tile: uses[tile] ** power for tile in commonest}
    faces = dict.fromkeys(commonest, 1)
    for _ in range(total - len(faces)):
        neediest = max(faces, key=lambda tile: weights[tile] / (faces[tile] + 0.5))
        faces[neediest] += 1
    return faces


def _expected_words(words: Sequence[Sequence[str]], faces: Mapping[str, int]) -> float:
    """About how many of the words a 5x5 board holds, if each square shows any face."""
    total = sum(faces.values())
    chances = Counter({tile: count / total for tile, count in faces.items()})
    paths = (_PATHS.get(len(word), 0) * prod(map(chances.__getitem__, word)) for word in words)
    return sum(-expm1(-expected) for expected in paths)


def _dealt(faces: Mapping[str, int], count: int) -> list[list[str]]:
    """Like faces go on the same dice, so that every board has its share of the commonest."""
    pile = [tile for tile, copies in faces.items() for _ in range(copies)]
    return [pile[die::count] for die in range(count)]
