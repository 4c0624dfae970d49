"""Applying Hunspell's affixes to a stem. A word has up to two suffixes, and one prefix."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from attrs import field, frozen

from boggle.errors import WordlistError
from boggle.formats.words.hunspell.affixes import Affix, AffixFile, Flags
from boggle.letters.spelling import is_letters

_MAX_FORMS = 1_000_000  # of one stem. Affixes multiply, so a small file could make billions.


class TooManyFormsError(WordlistError):
    """One stem makes more words than the limit."""


def _extend(words: list[str], more: Iterator[str]) -> None:
    words += islice(more, _MAX_FORMS + 1)
    if len(words) > _MAX_FORMS:
        raise TooManyFormsError(
            f"the affixes in its .aff file make over {_MAX_FORMS:,} words from one stem, which is "
            "the limit; move the .aff away to use the stems alone"
        )


@frozen(slots=False)
class _AffixTrie:
    """The affixes of a class that agree with the first `depth` letters from one end of a word.

    A class may have a thousand affixes. The trie grows as words are tried, so that
    each affix is tested once for each ending, and not once for each stem.
    """

    affixes: Sequence[Affix]
    is_suffix: bool
    depth: int = 0
    _children: dict[str, _AffixTrie] = field(factory=dict)

    def fitting(self, word: str) -> Sequence[Affix]:
        node = self
        for letter in reversed(word) if self.is_suffix else word:
            if node._is_leaf:
                break
            node = node._children.get(letter) or node._child(letter)
        return node._satisfied

    @cached_property
    def _satisfied(self) -> Sequence[Affix]:
        return [a for a in self.affixes if max(len(a.condition), len(a.stripped)) <= self.depth]

    @cached_property
    def _is_leaf(self) -> bool:
        return len(self._satisfied) == len(self.affixes)

    def _child(self, letter: str) -> _AffixTrie:
        at = -1 - self.depth if self.is_suffix else self.depth

        def agrees(affix: Affix) -> bool:
            if self.depth < len(affix.stripped) and affix.stripped[at] != letter:
                return False
            return self.depth >= len(affix.condition) or bool(re.match(affix.condition[at], letter))

        node = _AffixTrie(list(filter(agrees, self.affixes)), self.is_suffix, self.depth + 1)
        return self._children.setdefault(letter, node)


@frozen(slots=False)
class Inflector:
    rules: AffixFile
    with_prefixes: bool = True
    with_suffixes: bool = True

    def forms(self, stem: str, flags: Flags) -> list[str]:
        """The words that a stem makes, itself among them if it stands alone."""
        words = [] if self.rules.needs_affix in flags else [stem]
        takes_prefixes = not flags.isdisjoint(self._prefixes)
        for word, suffix in self._suffixed(stem, flags):
            if suffix.flags or takes_prefixes:
                _extend(words, self._from_suffixed(word, suffix, flags))
            else:
                words.append(word)
        if takes_prefixes:
            _extend(words, self._from_prefixes(stem, flags))
        return words

    def _from_suffixed(self, word: str, suffix: Affix, flags: Flags) -> Iterator[str]:
        """A word with one suffix, and what a second suffix or a prefix makes of it."""
        if self._stands_alone(suffix):
            yield word
        if suffix.crosses:
            yield from self._around(word, suffix, flags | suffix.flags)
        for longer, second in self._suffixed(word, suffix.flags):
            if self.rules.circumfix not in suffix.flags | second.flags:
                yield longer
            if suffix.crosses and second.crosses:
                yield from self._around(longer, second, flags | suffix.flags | second.flags)

    def _around(self, word: str, suffix: Affix, flags: Flags) -> Iterator[str]:
        """A word that ends in `suffix`, with each prefix that goes with that."""
        for longer, prefix in self._prefixed(word, flags):
            if self._go_together(prefix, suffix):
                yield longer

    def _from_prefixes(self, stem: str, flags: Flags) -> Iterator[str]:
        """A stem with each prefix, and with the suffixes that the prefix itself allows."""
        for word, prefix in self._prefixed(stem, flags):
            if self._stands_alone(prefix):
                yield word
            for longer, suffix in self._suffixed(stem, prefix.flags):
                if self._go_together(prefix, suffix) and longer.startswith(prefix.stripped):
                    yield prefix.added + longer.removeprefix(prefix.stripped)

    def _stands_alone(self, affix: Affix) -> bool:
        return self.rules.needs_affix not in affix.flags and self.rules.circumfix not in affix.flags

    def _go_together(self, prefix: Affix, suffix: Affix) -> bool:
        circumfix = self.rules.circumfix
        is_balanced = (circumfix in prefix.flags) == (circumfix in suffix.flags)
        needs_more = all(self.rules.needs_affix in affix.flags for affix in (prefix, suffix))
        return prefix.crosses and suffix.crosses and is_balanced and not needs_more

    def _suffixed(self, word: str, flags: Flags) -> list[tuple[str, Affix]]:
        return [
            (word.removesuffix(suffix.stripped) + suffix.added, suffix)
            for flag in flags
            if flag in self._suffixes
            for suffix in self._suffixes[flag].fitting(word)
            if word != suffix.stripped or self.rules.may_strip_all
        ]

    def _prefixed(self, word: str, flags: Flags) -> list[tuple[str, Affix]]:
        return [
            (prefix.added + word.removeprefix(prefix.stripped), prefix)
            for flag in flags
            if flag in self._prefixes
            for prefix in self._prefixes[flag].fitting(word)
            if word != prefix.stripped or self.rules.may_strip_all
        ]

    @cached_property
    def _suffixes(self) -> Mapping[str, _AffixTrie]:
        return self._tries(self.rules.suffixes, True) if self.with_suffixes else {}

    @cached_property
    def _prefixes(self) -> Mapping[str, _AffixTrie]:
        return self._tries(self.rules.prefixes, False) if self.with_prefixes else {}

    def _tries(
        self, classes: Mapping[str, Sequence[Affix]], is_suffix: bool
    ) -> dict[str, _AffixTrie]:
        """Affixes such as `l'` and `-se` make no playable word, and would make millions."""

        def is_usable(affix: Affix) -> bool:
            return is_letters("a" + affix.added) and self.rules.only_in_compound not in affix.flags

        usable = {flag: list(filter(is_usable, affixes)) for flag, affixes in classes.items()}
        return {flag: _AffixTrie(affixes, is_suffix) for flag, affixes in usable.items() if affixes}
