"""Showing the words that a search found: spelt as their list spells them, in its alphabet's order.

Each function takes anyone's word list. One with no language leaves the words as they are. Private.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from boggle.letters.languages import NO_LANGUAGE
from boggle.wordlist import language_of, spelling_in, spellings_of

A = TypeVar("A")


def spellings_in(wordlist: object, words: Sequence[str]) -> Sequence[str]:
    """`spelling_in`, for each of many words."""
    if language_of(wordlist) is NO_LANGUAGE:
        return words
    return [spelling_in(wordlist, word) for word in words]


def several_spellings_in(wordlist: object, words: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Those words that the list spells in several ways, such as `papa` and `papá`, with each."""
    spellings = spellings_of(wordlist)
    if spellings is None:
        return {}
    listed = {word: spellings.all_of(spellings.language.spelled(word)) for word in words}
    return {word: several for word, several in listed.items() if len(several) > 1}


def alphabetical(words: Iterable[str], wordlist: object) -> list[str]:
    """Words that are sorted by code point, in the order of any word list's own alphabet."""
    language = language_of(wordlist)
    return sorted(words, key=language.sort_key) if language.code else list(words)


def as_listed(words: Iterable[str], wordlist: object) -> tuple[str, ...]:
    """`alphabetical`, with each word in the list's own spelling."""
    return tuple(spellings_in(wordlist, alphabetical(words, wordlist)))


def keys_as_listed(by_word: dict[str, A], wordlist: object) -> dict[str, A]:
    """`as_listed`, for the keys of a dictionary."""
    if language_of(wordlist) is NO_LANGUAGE:
        return by_word
    return {spelling_in(wordlist, word): by_word[word] for word in alphabetical(by_word, wordlist)}
