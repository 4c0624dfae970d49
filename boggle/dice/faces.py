"""A die written as one word, such as `aaeegn`, `himnqu` or `[th][an]ei##`."""

from __future__ import annotations

from boggle.letters.cells import unspaced

FACES = 6


def faces_in(word: str) -> tuple[str, ...]:
    """Each face as it is written. `qu` is one face if the word has more than six letters."""
    return tuple(unspaced(word, join_qu=len(unspaced(word)) > FACES))
