"""Looking up a word list's own spelling of a word, from how tiles spell it."""

from __future__ import annotations

import unicodedata
from collections import Counter
from functools import cached_property
from itertools import compress
from operator import ne

from attrs import frozen

from boggle.letters.languages import Language


@frozen(slots=False)
class Spellings:
    """Words as their list writes them, each ended by a newline, in any order."""

    language: Language
    written: str

    @cached_property
    def on_tiles(self) -> str:
        """`written`, line for line, as tiles spell it."""
        return self.language.spelled(self.written)

    def of(self, word: str) -> str:
        """The list's spelling of a word on tiles. A word that it lacks stays as it is."""
        return self._table.get(word, word)

    def all_of(self, word: str) -> tuple[str, ...]:
        """Each of the list's spellings of a word on tiles. The first is the one that `of` gives."""
        first = self.of(word)
        return first, *sorted(self._repeated.get(word, set()) - {first}, key=_plainest_first)

    def of_ending(self, prefix: str, ending: str) -> str:
        """What is left of the spelling of `prefix + ending` without that of `prefix`."""
        whole = self.of(prefix + ending)
        for start in range(len(whole)):
            rest = self.language.spelled(whole[start:])
            if whole[start].isalpha() and ending.endswith(rest):
                return ending.removesuffix(rest) + whole[start:]  # the prefix may end inside ü
        return ending

    @cached_property
    def _table(self) -> dict[str, str]:
        """Only the words that are not also listed just as tiles spell them."""
        words, spellings = self.on_tiles.split("\n"), self.written.split("\n")
        table: dict[str, str] = {}
        for word, spelling in compress(
            zip(words, spellings, strict=True), map(ne, words, spellings)
        ):
            other = table.setdefault(word, spelling)
            if other is not spelling:
                table[word] = min(other, spelling, key=_plainest_first)
        for word in table.keys() & spellings:
            del table[word]
        return table

    @cached_property
    def _repeated(self) -> dict[str, set[str]]:
        """The spellings of the words that are on more than one line."""
        words = self.on_tiles.split("\n")
        repeated = {word: set[str]() for word, lines in Counter(words).items() if lines > 1}
        for word, spelling in zip(words, self.written.split("\n"), strict=True):
            if word in repeated:
                repeated[word].add(spelling)
        return repeated


def _plainest_first(spelling: str) -> tuple[bool, int, str]:
    """Of words alike on tiles, `öde` is shown before `Öde`, and `côte` before `côté`."""
    return spelling != spelling.lower(), len(unicodedata.normalize("NFD", spelling)), spelling
