"""The words that one player wrote down."""

from __future__ import annotations

import re

from boggle.errors import WordlistError
from boggle.formats.files import StrPath, blaming, read_text, tidy

_LIST_MARK = re.compile(r"(?m)^[^\S\n]*(#.*|sep=.|\d+[.)]|[-*•](?=\s))")
_BETWEEN = re.compile(r'[\s,;"\[\]]+')


def load_entries(path: StrPath, encoding: str | None) -> list[str]:
    """All that a player wrote, less list marks. Nothing else is skipped: each gets a verdict."""
    with blaming(path, WordlistError):
        text = tidy(read_text(path, encoding))
    return [entry for entry in _BETWEEN.split(_LIST_MARK.sub("", text)) if entry]
