"""Word lists as release 1.0 had them, since a checkpoint holds its list's fingerprint.

Its built-in lists lacked the words that SCOWL spells with an accent. `data/accented.txt` has a
line of those for each list.
"""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from boggle.wordlist import Wordlist, as_lines, own_lines, without


def earlier_fingerprints(wordlist: Wordlist) -> Iterator[str]:
    """The SHA-256 that this list had then, for each built-in list that it may be made from."""
    own = set(own_lines(wordlist).split())
    for line in (files("boggle") / "data" / "accented.txt").read_text("utf-8").splitlines():
        _, *gained = line.split()
        earlier = without(wordlist, set(gained) - own)
        yield sha256(as_lines(earlier).encode()).hexdigest()
