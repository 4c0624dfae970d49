"""The other fingerprints by which a stored checkpoint may know today's word list.

A checkpoint of any other list is refused, or a forgotten `--dict` would replace its boards.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files

from boggle.family import rude_words
from boggle.family.rude import added_rude_words
from boggle.formats.words import GENERAL, load_wordlist
from boggle.optimize.workers import fingerprint
from boggle.wordlist import Wordlist, added_lines, as_lines, from_lines, language_of, without


def before_accented_words(wordlist: Wordlist) -> Iterator[str]:
    """This list's fingerprint without SCOWL's accented words, for each built-in list in turn.

    `data/accented.txt` has a line of those words for each list.
    """
    added = set(added_lines(wordlist).split())
    for line in (files("boggle") / "data" / "accented.txt").read_text("utf-8").splitlines():
        _, *gained = line.split()
        yield fingerprint(without(wordlist, set(gained) - added))


def before_added_rude_words(wordlist: Wordlist, family_safe: bool) -> Iterator[str]:
    """This job's fingerprints under the shorter lists of rude words in `data/earlier/`.

    No board scores more with today's list than with any of these.
    """
    added = added_rude_words(wordlist)
    if family_safe:  # the fingerprint may be of the list less its rude words
        yield fingerprint(without(wordlist, set(rude_words(language_of(wordlist))) - added))
    for name in GENERAL:  # a program may have excluded `rude_words()` from a built-in list
        lost = "".join(f"{word}\n" for word in load_wordlist(name) if word in added)
        yield fingerprint(from_lines(as_lines(wordlist) + lost))
