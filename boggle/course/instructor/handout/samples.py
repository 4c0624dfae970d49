"""The data files that students get. The Berkeley boards are those of its handout."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from boggle.formats.words import load_wordlist
from boggle.wordlist import as_lines

_BERKELEY = {
    "exampleBoard.txt": "ness tack bmuh esft",
    "exampleBoard2.txt": "baa aba aab baa",
    "trivial_words.txt": "aaaa aaaaa",
}


@cache
def samples(assignment: str) -> Mapping[str, bytes]:
    words = as_lines(load_wordlist("common")).split()
    credit = files("boggle").joinpath("data", "SCOWL-COPYRIGHT.txt")
    found = {
        "words.txt": "".join(f"{word}\n" for word in words if word.isascii()).encode(),
        "words-copyright.txt": credit.read_bytes(),
    }
    if assignment == "berkeley":
        for name, lines in _BERKELEY.items():
            found[name] = "".join(f"{line}\n" for line in lines.split()).encode()
    return found
