"""Which of a board's words most people know, so that hints and results can put them first."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from boggle.dict_protocol import WordlistProtocol
from boggle.formats.words import load_wordlist
from boggle.wordlist import Wordlist, language_of

_SAMPLE = 200


def everyday_among(words: Iterable[str], wordlist: WordlistProtocol) -> frozenset[str]:
    """Those that are in `common` and in a school list; none, if the list is not English."""
    if not (isinstance(wordlist, Wordlist) and is_english(wordlist)):
        return frozenset()
    common, american, british = map(load_wordlist, ("common", "school-us", "school-gb"))
    return frozenset(w for w in words if w in common and (w in american or w in british))


@lru_cache(maxsize=4)
def is_english(wordlist: Wordlist) -> bool:
    """A list that does not name its language is English if most of a sample of it is."""
    code = language_of(wordlist).code
    if code:
        return code == "en"
    english = load_wordlist("full")
    sample = list(wordlist)[:: len(wordlist) // _SAMPLE + 1]
    return 2 * sum(word in english for word in sample) > len(sample)
