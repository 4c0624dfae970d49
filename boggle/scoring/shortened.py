"""A longest word, for the searches that are written in Python and know of none."""

from __future__ import annotations

from boggle.dict_protocol import WordlistProtocol


class Shortened:
    """The words of a list that have at most `most` letters, so that no search goes deeper."""

    def __init__(self, wordlist: WordlistProtocol, most: int) -> None:
        self._wordlist = wordlist
        self._most = most

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        return self._wordlist.lookup(key) if len(key) <= self._most else None

    def sub(self, key: tuple[str, ...], /) -> Shortened | None:
        below = self._wordlist.sub(key) if len(key) <= self._most else None
        return None if below is None else Shortened(below, self._most - len(key))
