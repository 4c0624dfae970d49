"""Word lists as earlier releases had them, since a checkpoint holds its list's fingerprint."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files

from boggle.family import rude_words
from boggle.family.rude import added_rude_words
from boggle.formats.words import GENERAL, load_wordlist
from boggle.optimize.workers import fingerprint
from boggle.wordlist import Wordlist, as_lines, from_lines, language_of, own_lines, without


def before_accented_words(wordlist: Wordlist) -> Iterator[str]:
    """This list's fingerprint in release 1.0, for each built-in list that it may be made from.

    Those lacked the words that SCOWL spells with an accent. `data/accented.txt` has a line of them
    for each list.
    """
    own = set(own_lines(wordlist).split())
    for line in (files("boggle") / "data" / "accented.txt").read_text("utf-8").splitlines():
        _, *gained = line.split()
        yield fingerprint(without(wordlist, set(gained) - own))


def before_added_rude_words(wordlist: Wordlist, family_safe: bool) -> Iterator[str]:
    """The fingerprints that this job may have had while fewer words were listed as rude.

    No board scores more now than it did with any of these lists.
    """
    added = added_rude_words(wordlist)
    if family_safe:  # the command line took the rude words out of the list
        yield fingerprint(without(wordlist, set(rude_words(language_of(wordlist))) - added))
    for name in GENERAL:  # a program may have excluded `rude_words()` from a built-in list
        lost = "".join(f"{word}\n" for word in load_wordlist(name) if word in added)
        yield fingerprint(from_lines(as_lines(wordlist) + lost))
