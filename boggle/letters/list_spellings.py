"""Looking up a word list's own spelling of a word, from how tiles spell it."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from functools import cached_property
from itertools import compress
from operator import ne

from attrs import field, frozen

from boggle.letters.languages import Language

_KEY_LETTERS = 4


@frozen
class Spellings:
    """Words as their list writes them, in groups by their first letters on tiles.

    A board's words lie in few of the groups, and only those are ever taken apart.
    """

    language: Language
    groups: dict[str, str]  # a group's words are each ended by a newline, in any order
    _opened: dict[str, _SpellingGroup] = field(init=False, factory=dict, eq=False, repr=False)

    @property
    def written(self) -> str:
        return "".join(self.groups.values())

    def of(self, word: str) -> str:
        """The list's spelling of a word on tiles. A word that it lacks stays as it is."""
        return self._group_of(word).table.get(word, word)

    def all_of(self, word: str) -> tuple[str, ...]:
        """Each of the list's spellings of a word on tiles. The first is the one that `of` gives."""
        first = self.of(word)
        others = self._group_of(word).repeated.get(word, set()) - {first}
        return first, *sorted(others, key=_plainest_first)

    def of_ending(self, prefix: str, ending: str) -> str:
        """What is left of the spelling of `prefix + ending` without that of `prefix`."""
        whole = self.of(prefix + ending)
        for start in range(len(whole)):
            rest = self.language.spelled(whole[start:])
            if whole[start].isalpha() and ending.endswith(rest):
                return ending.removesuffix(rest) + whole[start:]  # the prefix may end inside ü
        return ending

    def _group_of(self, word: str) -> _SpellingGroup:
        key = word[:_KEY_LETTERS]
        if key not in self.groups:
            key = ""  # so that words which the list lacks take no memory
        if key not in self._opened:
            written = self.groups.get(key, "")
            self._opened[key] = _SpellingGroup(written, self.language.spelled(written))
        return self._opened[key]


def grouped_spellings(language: Language, written: str, on_tiles: str) -> Spellings:
    """`written` has a word on each line. `on_tiles` is the same lines, as tiles spell them."""
    groups = defaultdict(list)
    for word, spelling in zip(on_tiles.split("\n")[:-1], written.split("\n")[:-1], strict=True):
        groups[word[:_KEY_LETTERS]].append(spelling)
    return Spellings(language, {key: "\n".join([*group, ""]) for key, group in groups.items()})


@frozen(slots=False)
class _SpellingGroup:
    written: str
    on_tiles: str

    @cached_property
    def table(self) -> dict[str, str]:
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
    def repeated(self) -> dict[str, set[str]]:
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
