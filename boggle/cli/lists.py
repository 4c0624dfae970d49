"""What to tell a player about a word that the list in use lacks."""

from __future__ import annotations

from os.path import basename

from attrs import evolve

from boggle.cli.settings import Settings
from boggle.formats.words import GENERAL
from boggle.messages.phrases import printable


def list_name(settings: Settings) -> str:
    """The word list in use, by the names of its sources."""
    default = "standard" if settings.language in (None, "en") else settings.notation.language.name
    return printable(" + ".join(map(basename, settings.sources or [default])))


def larger_list_with(word: str, settings: Settings) -> str | None:
    """The smallest general list that is larger than the one in use, and would accept a word."""
    if settings.language not in (None, "en"):
        return None
    for name in GENERAL:
        other = evolve(settings, sources=(name,)).wordlist  # which has no banned word either
        if len(other) > len(settings.wordlist) and word in other:
            return name
    return None
