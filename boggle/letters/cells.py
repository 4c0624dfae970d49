"""Splitting letters that are written with no separator, in a row of a board or on a die."""

from __future__ import annotations

import re
from typing import TypeAlias

from boggle.letters.q import tile_pattern

Cells: TypeAlias = str | tuple[str, ...]


def unspaced(text: str, join_qu: bool = False) -> Cells:
    """The cells of text that has no separators: a letter each, unless in brackets."""
    if text.isalpha() and not (join_qu and "qu" in text):
        return text
    return tuple(re.findall(r"\[[^\[\]]+\]|" + tile_pattern(text, plain_q=not join_qu), text))
