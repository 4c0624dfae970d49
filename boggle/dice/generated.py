"""Dice for a language that has none, made from the letters of its word list.

Faces are shared out by how often letters occur in the words that boards are likely to hold. That
alone would give five times as many words in one language as in another. So the shares are raised
to a power: a high one gives more words, a low one fewer. The power chosen is the lowest at which a
board should hold as many words as an English one does.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import expm1, prod
from typing import NamedTuple

from boggle.dice.faces import FACES
from boggle.errors import WordlistError
from boggle.letters.languages import Language
from boggle.letters.q import tiles_of

_SAMPLE = 500  # words of each length
# The paths of so many tiles on a 5x5 board. Longer words are too rare on a board to matter.
_PATHS = {3: 768, 4: 3768, 5: 17_280, 6: 74_072, 7: 296_360}
_RARER = 0.3  # how much less likely a word is to be on a board, for each letter more
_ENGLISH = 225  # `_expected_words` of made dice that give as many words as the handout's
_POWERS = [tenths / 10 for tenths in range(-15, 13)]


class _Sampled(NamedTuple):
    tiles: Sequence[str]
    weight: int  # the words of the list that it stands for


def generate_dice(words: Sequence[str], language: Language, count: int) -> list[list[str]]:
    """`count` dice for words that are spelt as on tiles. The same words give the same dice."""
    sample = _sample(words)
    letters = {tile for word in sample for tile in word.tiles if tile[0] in language.alphabet}
    letters.discard("q")  # a die shows Qu
    if not letters:
        raise WordlistError(f"the word list has no {language.name} letters to make dice from")
    uses = _uses(sample, letters)
    for power in _POWERS:
        faces = _apportioned(uses, power, count * FACES)
        if _expected_words(sample, faces) >= _ENGLISH:
            break
    return _dealt(faces)


def _sample(words: Sequence[str]) -> list[_Sampled]:
    by_length: dict[int, list[str]] = {length: [] for length in range(3, max(_PATHS) + 1)}
    for word in words:
        if len(word) in by_length:
            by_length[len(word)].append(word)
    groups = [group for group in by_length.values() if group] or [list(words)]
    steps = [len(group) // _SAMPLE + 1 for group in groups]
    return [
        _Sampled(tiles_of(word, plain_q=False), step)
        for group, step in zip(groups, steps, strict=True)
        for word in group[::step]
    ]


def _uses(sample: Sequence[_Sampled], letters: set[str]) -> dict[str, float]:
    """The words that have each letter, where short words count for more."""
    uses = dict.fromkeys(sorted(letters), 0.0)
    for word in sample:
        for tile in letters.intersection(word.tiles):
            uses[tile] += word.weight * _RARER ** min(len(word.tiles), max(_PATHS))
    return uses


def _apportioned(uses: Mapping[str, float], power: float, total: int) -> dict[str, int]:
    """`total` faces: one for each letter while they last, and the rest by Sainte-Laguë's method."""
    commonest = sorted(uses, key=uses.__getitem__, reverse=True)[: total // 2]
    usual = sum(uses.values()) / len(uses)
    # A letter that the language hardly uses gets no more faces, whatever the power.
    weights = {tile: uses[tile] ** power for tile in commonest if uses[tile] >= usual / 10}
    faces = dict.fromkeys(commonest, 1)
    for _ in range(total - len(faces)):
        next_tile = max(weights, key=lambda tile: weights[tile] / (faces[tile] + 0.5))
        faces[next_tile] += 1
    return faces


def _expected_words(sample: Sequence[_Sampled], faces: Mapping[str, int]) -> float:
    """A measure of the words on a 5x5 board. It takes paths as independent, and so runs high."""
    total = sum(faces.values())
    chances = Counter({tile: count / total for tile, count in faces.items()})

    def chance_of(tiles: Sequence[str]) -> float:
        paths = _PATHS.get(len(tiles), 0) * prod(map(chances.__getitem__, tiles))
        return -expm1(-paths)

    return sum(word.weight * chance_of(word.tiles) for word in sample)


def _dealt(faces: Mapping[str, int]) -> list[list[str]]:
    """Equal faces go on the same die, so no board has too few or too many of a letter."""
    pile = [tile for tile, copies in faces.items() for _ in range(copies)]
    return [pile[start : start + FACES] for start in range(0, len(pile), FACES)]
