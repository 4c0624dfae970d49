"""Whether a word counts under some rules, and if not, why."""

from __future__ import annotations

from enum import Enum

from boggle.dict_protocol import WordlistProtocol
from boggle.rules.definition import Rules, allows


class Verdict(Enum):
    """What the rules say of a word that a player enters."""

    __module__ = "boggle.rules"  # as pickles name it

    ACCEPTED = "accepted"
    TOO_SHORT = "too short"
    TOO_LONG = "too long"
    ALREADY_FOUND = "already found"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_DICTIONARY = "not in the dictionary"


def length_verdict(rules: Rules, length: int) -> Verdict | None:
    """Why a word of this length does not count; or None if it does."""
    if allows(rules, length):
        return None
    return Verdict.TOO_SHORT if length < rules.min_length else Verdict.TOO_LONG


def why_not_counted(word: str, rules: Rules, wordlist: WordlistProtocol) -> Verdict | None:
    """Why a word, spelt as on tiles, would earn nothing on a board that has it; or None."""
    verdict = length_verdict(rules, len(word))
    if verdict is None and wordlist.lookup(tuple(word)) is None:
        return Verdict.NOT_IN_DICTIONARY
    return verdict
