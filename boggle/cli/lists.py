"""What to tell a player whose word is not in the dictionary."""

from __future__ import annotations

from functools import lru_cache
from os.path import basename

from attrs import evolve

from boggle.cli.options import Settings
from boggle.errors import printable
from boggle.formats.words import BUILT_IN
from boggle.wordlist import Wordlist


def list_name(settings: Settings) -> str:
    """The word list in use, by the names of its sources."""
    return printable(" + ".join(map(basename, settings.sources or ["standard"])))


def larger_list_with(word: str, settings: Settings) -> str | None:
    """The smallest built-in list that is larger than the one in use, and would accept a word."""
    for name in BUILT_IN:
        other = _in_place(name, settings)
        if len(other) > len(settings.wordlist) and word in other:
            return name
    return None


@lru_cache(maxsize=len(BUILT_IN))
def _in_place(name: str, settings: Settings) -> Wordlist:
    """A built-in list under the other options, so that a banned word is never suggested."""
    return evolve(settings, sources=(name,)).wordlist
