"""Which of a board's words most people know, so that hints and results can put them first."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from boggle.dict_protocol import WordlistProtocol
from boggle.formats.words import load_wordlist
from boggle.wordlist import Wordlist, language_of

_SAMPLE = 200


def everyday_among(words: Iterable[str], wordlist: WordlistProtocol) -> frozenset[str]:
    """Those that are in the `common` list; none, if they come from another language's list."""
    if not (isinstance(wordlist, Wordlist) and is_english(wordlist)):
        return frozenset()
    common = load_wordlist("common")
    return frozenset(word for word in words if word in common)


@lru_cache(maxsize=4)
def is_english(wordlist: Wordlist) -> bool:
    """A list that does not name its language is English if most of a sample of it is."""
    code = language_of(wordlist).code
    if code:
        return code == "en"
    english = load_wordlist("full")
    sample = list(wordlist)[:: len(wordlist) // _SAMPLE + 1]
    return 2 * sum(word in english for word in sample) > len(sample)
