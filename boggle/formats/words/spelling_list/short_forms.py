"""Entries that stand for several words, as in England's statutory spelling lists."""

from __future__ import annotations

import re

from boggle.errors import WordlistError
from boggle.messages.phrases import quoted
from boggle.wordlist import Wordlist

_LETTERS = r"[^\W\d_]+"
_WORD = rf"{_LETTERS}(?:['’]{_LETTERS})?"
_OR = " ?[/→] ?"
_ALTERNATIVES = re.compile(rf"{_WORD}(?:{_OR}{_WORD})+")  # child/children; rojo/a
_SURELY_AN_ENDING = r"[-–]|(?:e?s|ed|ing|ly|er|est)\b"  # unlike the remark in `light (n)`
_ENDING = rf"[-–]?{_LETTERS}"
_ENDINGS = re.compile(  # quick(ly); equip (-ped, -ment)
    rf"(?P<stem>{_LETTERS})(?:\(| \((?={_SURELY_AN_ENDING}))"
    rf"(?P<endings>{_ENDING}(?:[,/] ?{_ENDING})*)\)"
)


def written_out(line: str, known: Wordlist) -> list[str]:
    """A line for each word that its first entry stands for. Each has the rest of the line too."""
    if found := _ENDINGS.match(line):
        endings = re.findall(_LETTERS, found["endings"])
        words = [found["stem"], *(_with_ending(found, ending, known) for ending in endings)]
    elif (found := _ALTERNATIVES.match(line)) and not _has_hunspell_flags(found[0]):
        first, *others = re.split(_OR, found[0])
        words = [first, *(_word_or_ending(first, other, known) for other in others)]
    else:
        return [line]
    return [word + line[found.end() :] for word in words]


def _joined(stem: str, ending: str, known: Wordlist) -> str | None:
    """The known word that a stem and an ending make, if any.

    The ending may replace the stem's own, as in `baby(ies)`, `make(ing)` and `acteur/trice`.
    """
    cuts = range(len(stem) - 1, max(len(stem) - len(ending) - 1, 1), -1)
    shortened = [stem[:at] for at in cuts if stem[at].lower() in f"aeiouy{ending[0].lower()}"]
    words = (each + ending for each in [stem, *shortened])
    return next((word for word in words if word != stem and word.lower() in known), None)


def _word_or_ending(first: str, other: str, known: Wordlist) -> str:
    may_be_an_ending = len(other) == 1 or other.lower() == "es" or other.lower() not in known
    return (_joined(first, other, known) if may_be_an_ending else None) or other


def _with_ending(entry: re.Match[str], ending: str, known: Wordlist) -> str:
    stem = entry["stem"]
    if word := _joined(stem, ending, known):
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
