"""Entries that stand for several words, as in England's statutory spelling lists."""

from __future__ import annotations

import re

from boggle.errors import WordlistError, quoted
from boggle.wordlist import Wordlist

_LETTERS = r"[^\W\d_]+"
_WORD = rf"{_LETTERS}(?:['’]{_LETTERS})?"
_ALTERNATIVES = re.compile(rf"{_WORD}(?: ?/ ?{_WORD})+")  # child/children
_ENDING = rf"[-–]?{_LETTERS}"
_ENDINGS = re.compile(  # quick(ly); equip (-ped, -ment)
    rf"(?P<stem>{_LETTERS})(?:\(| \((?=[-–]))(?P<endings>{_ENDING}(?:[,/] ?{_ENDING})*)\)"
)


def written_out(line: str, known: Wordlist) -> list[str]:
    """A line for each word that its first entry stands for. Each has the rest of the line too."""
    if found := _ENDINGS.match(line):
        endings = re.findall(_LETTERS, found["endings"])
        words = [found["stem"], *(_with_ending(found, ending, known) for ending in endings)]
    elif (found := _ALTERNATIVES.match(line)) and not _has_hunspell_flags(found[0]):
        words = re.split(" ?/ ?", found[0])
    else:
        return [line]
    return [word + line[found.end() :] for word in words]


def _with_ending(entry: re.Match[str], ending: str, known: Wordlist) -> str:
    """The word list tells where the stem loses a letter, as in `baby(ies)` and `make(ing)`."""
    stem = entry["stem"]
    for word in stem + ending, stem[:-1] + ending:
        if word.lower() in known:
            return word
    if stem.lower() in known:
        raise WordlistError(
            f"{quoted(entry[0])} would be {quoted(stem + ending)}, which is not in the word list; "
            "write each word in full, or put a space before a remark in brackets"
        )
    return stem + ending


def _has_hunspell_flags(entry: str) -> bool:
    """`cat/SM`"""
    return entry.partition("/")[2].isupper() and not entry.isupper()
