"""Keeping rude words off boards and out of results.

Each language has a list of them in `data/`, with inflections. A word list knows its language, so
the functions here take the word list that is in play. One with no language counts as English.
"""

from boggle.family.rude import rude_words

__all__ = ["rude_words"]
