"""The words that one player wrote down."""

from __future__ import annotations

import re

from boggle.errors import WordlistError
from boggle.letters.spelling import is_mark
from boggle.textfiles.decoding import read_text
from boggle.textfiles.files import StrPath, errors_naming
from boggle.textfiles.tidying import tidy

_NO_WORDS = re.compile(
    r"""(?mx)
      ^[^\S\n]*(\#.*|sep=.)                # a comment, or Excel's hint
    | (?<!\w)\d+[.)]                       # 1. soil
    | (?<=[^\s\d(])[ \t(]+\d+\ ?(pts?|points?)\b(?=\)|[^\w\n]*$)  # oils 2 pts
    """
)
_BETWEEN = re.compile(r'[\s,;"\[\]()]+')


def load_entries(path: StrPath, encoding: str | None) -> list[str]:
    """What a player wrote, less list marks, points and punctuation. All else gets a verdict."""
    with errors_naming(path, WordlistError):
        text = tidy(read_text(path, encoding))
    entries = map(_without_punctuation, _BETWEEN.split(_NO_WORDS.sub(" ", text)))
    return [entry for entry in entries if any(map(str.isalpha, entry))]


def _without_punctuation(entry: str) -> str:
    """`“lis”` and `soli!` are words. What is inside stays, as in `oil's`."""
    inside = [at for at, char in enumerate(entry) if char.isalnum() or is_mark(char)]
    return entry[inside[0] : inside[-1] + 1] if inside else ""
