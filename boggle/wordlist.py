"""The packed word list: a TRIE of unit values that costs almost nothing to build.

Sorted words are a trie already, since the words with one prefix are a range of them. The
compiled search builds its index from the same text, on first use.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import groupby
from operator import itemgetter
from typing import Self, TypeAlias, TypeVar

from attrs import astuple, frozen

from boggle import native
from boggle.errors import WordlistError
from boggle.letters.languages import NO_LANGUAGE, Language
from boggle.letters.list_spellings import Spellings, grouped_spellings
from boggle.letters.spelling import fold, is_letters
from boggle.messages.phrases import counted, quoted

__all__ = ["Wordlist"]

A = TypeVar("A")
# A list as plain values: its length, its lines, its `added_lines`, and its groups of spellings.
WordlistParts: TypeAlias = tuple[int, str, str, dict[str, str] | None]

MAX_WORDS = 5_000_000


@frozen(slots=False)
class _Packed:
    """Sorted, distinct words, each ended by a newline; and what is derived from them."""

    text: str
    added: str = ""  # the lines that were merged into a built-in list, for `earlier_lists`

    @cached_property
    def words(self) -> list[str]:
        return self.text.split("\n")[:-1]

    @cached_property
    def index(self) -> native.core.Index:
        return native.core.Index(self.text)

    @cached_property
    def endings(self) -> Callable[[int, int, int], _Packed]:
        """words[start:stop] less their first letters. The latest are kept, with their indexes."""
        words = self.words

        @lru_cache(maxsize=64)
        def endings(start: int, stop: int, letters: int) -> _Packed:
            return _Packed("".join(f"{word[letters:]}\n" for word in words[start:stop]))

        return endings


@frozen(init=False, eq=False, repr=False)
class Wordlist:
    """A set of words, in lower case. A key is a string or a sequence of its letters.

    `lookup` and `sub` take O(log n) time, and `insert` takes O(n). A list that was loaded with a
    language holds its words as tiles spell them. `in` takes any spelling and letter case.

    >>> words = Wordlist(["Soil", "silo", "oil"])
    >>> list(words), "oil" in words, words.sub("s")
    (['oil', 'silo', 'soil'], True, Wordlist(['ilo', 'oil']))
    """

    # Invariant: _packed.words[_start:_stop] are all the words that start with _prefix. This
    # list is their endings.
    _packed: _Packed
    _prefix: str
    _start: int
    _stop: int
    _spellings: Spellings | None  # of whole words, if the list has a language

    def __init__(self, words: Iterable[Sequence[str]] = (), /) -> None:
        if isinstance(words, str) or not isinstance(words, Iterable):
            raise WordlistError("Wordlist takes a list of words; load_wordlist reads a file")
        text = _sorted_lines(map(_checked_word, words))
        self.__attrs_init__(_Packed(text), "", 0, text.count("\n"), None)

    def insert(self, key: Sequence[str], value: bool = True, /) -> Self:
        """A list with this word too, which must be spelt as on tiles, and so in lower case."""
        word = "".join(key)
        if value is not True or "\n" in word:
            raise WordlistError("a Wordlist maps words, without line ends, to True alone")
        if (spelled := language_of(self).spelled(word)) != word:
            raise WordlistError(f"no search would find {quoted(word)}; insert {quoted(spelled)}")
        text = _sorted_lines([*self, word])
        if self._spellings is None:
            return self._of_this_class(from_lines(text))
        return self._of_this_class(
            _with_spellings(text, self._spellings.language, as_written(self))
        )

    def sub(self, key: Sequence[str], /) -> Self | None:
        """The endings of the words that start with `key`, or None. `sub(())` is this list."""
        if not key:
            return self
        words = self._packed.words
        prefix = self._prefix + "".join(key)
        start = bisect_left(words, prefix, self._start, self._stop)
        if start == self._stop or not words[start].startswith(prefix):
            return None
        stop = bisect_right(words, prefix, start, self._stop, key=itemgetter(slice(len(prefix))))
        return self._range(self._packed, prefix, start, stop, self._spellings)

    def lookup(self, key: Sequence[str], /) -> bool | None:
        """True if `key` is a word, else None."""
        words = self._packed.words
        word = self._prefix + "".join(key)
        at = bisect_left(words, word, self._start, self._stop)
        return True if at < self._stop and words[at] == word else None

    def foldl(self, f: Callable[[tuple[tuple[str, ...], bool], A], A], init: A, /) -> A:
        """Fold `f` over each (letters, True), in alphabetical order."""
        return reduce(lambda result, word: f((tuple(word), True), result), self, init)

    def app(self, f: Callable[[tuple[tuple[str, ...], bool]], object], /) -> None:
        """Call `f` on each (letters, True), in alphabetical order."""
        for word in self:
            f((tuple(word), True))

    def __iter__(self) -> Iterator[str]:
        words = self._packed.words[self._start : self._stop]
        return map(itemgetter(slice(len(self._prefix), None)), words)

    def __len__(self) -> int:
        return self._stop - self._start

    def __contains__(self, key: Sequence[str]) -> bool:
        if self.lookup(key) is not None:
            return True
        spelled = language_of(self).spelled("".join(key))
        return spelled != key and self.lookup(spelled) is not None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Wordlist):
            return NotImplemented
        return (
            language_of(self) == language_of(other)
            and as_lines(self) == as_lines(other)
            and as_written(self) == as_written(other)
        )

    def __hash__(self) -> int:
        return hash(as_lines(self))

    def __repr__(self) -> str:
        if len(self) > 20:
            return f"<{type(self).__name__} of {counted(len(self), 'word')}>"
        return f"{type(self).__name__}({list(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        if type(self) is not Wordlist:
            return object.__new__, (type(self),), Wordlist._of_this_class(self)
        # Stored pickles name these two functions.
        if self._spellings is None:
            return from_lines, (as_lines(self),)
        return _with_spellings, (as_lines(self), self._spellings.language, _all_written(self))

    def __setstate__(self, words: Wordlist) -> None:
        self.__attrs_init__(*astuple(words, recurse=False))

    @classmethod
    def _of_this_class(cls, words: Wordlist) -> Self:
        return cls._range(words._packed, words._prefix, words._start, words._stop, words._spellings)

    @classmethod
    def _range(
        cls, packed: _Packed, prefix: str, start: int, stop: int, spellings: Spellings | None
    ) -> Self:
        """A list with these fields, which no public constructor takes."""
        wordlist = object.__new__(cls)
        wordlist.__attrs_init__(packed, prefix, start, stop, spellings)
        return wordlist


def from_lines(text: str) -> Wordlist:
    """The words of `text`, each ended by a newline. Sorted text makes no object per word."""
    count = text.count("\n")
    check_count(count)
    if not (native.COMPILED and native.core.lines_ascend(text)):
        text = _sorted_lines(text.split("\n")[:-1])
        count = text.count("\n")
    return Wordlist._range(_Packed(text), "", 0, count, None)


def from_written(text: str, language: Language) -> Wordlist:
    """The words of `text`, each ended by a newline, which keep their spelling."""
    on_tiles = language.spelled(text)
    return _spelt(from_lines(on_tiles), grouped_spellings(language, text, on_tiles))


def as_parts(wordlist: Wordlist) -> WordlistParts:
    """A whole list, not a `sub` of one, less its language."""
    packed, spellings = wordlist._packed, wordlist._spellings
    return len(wordlist), packed.text, packed.added, spellings.groups if spellings else None


def from_parts(parts: WordlistParts, language: Language) -> Wordlist:
    """The inverse of `as_parts`. Building the index checks again that the lines ascend."""
    count, text, added, groups = parts
    spellings = None if groups is None else Spellings(language, groups)
    return Wordlist._range(_Packed(text, added), "", 0, count, spellings)


def without(wordlist: Wordlist, unwanted: Container[str]) -> Wordlist:
    """The list less some words, which are spelt as on tiles. The rest keep their spelling."""
    text = "".join(f"{word}\n" for word in wordlist if word not in unwanted)
    if wordlist._spellings is None or not wordlist._prefix:
        return _spelt(from_lines(text), wordlist._spellings)
    return _with_spellings(text, wordlist._spellings.language, as_written(wordlist))


def with_added_lines(wordlist: Wordlist, added: str) -> Wordlist:
    """The same list, which remembers the lines that it did not take from a built-in one."""
    return Wordlist._range(
        _Packed(as_lines(wordlist), added), "", 0, len(wordlist), wordlist._spellings
    )


def added_lines(wordlist: Wordlist) -> str:
    return _whole(wordlist).added


def spellings_of(wordlist: object) -> Spellings | None:
    """How a list spells its whole words, if it is ours and has a language."""
    return wordlist._spellings if isinstance(wordlist, Wordlist) else None


def language_of(wordlist: object) -> Language:
    """The language that any word list was loaded with, or else `NO_LANGUAGE`."""
    spellings = spellings_of(wordlist)
    return spellings.language if spellings else NO_LANGUAGE


def spelling_in(wordlist: object, word: str) -> str:
    """A word that is spelt as on tiles, in any word list's own spelling: `ecole` gives `école`."""
    if not isinstance(wordlist, Wordlist) or wordlist._spellings is None:
        return word
    if wordlist._prefix:
        return wordlist._spellings.of_ending(wordlist._prefix, word)
    return wordlist._spellings.of(word)


def as_written(wordlist: Wordlist) -> str:
    """`as_lines`, in the list's own spelling."""
    if wordlist._spellings is None:
        return as_lines(wordlist)
    return "".join(f"{spelling_in(wordlist, word)}\n" for word in wordlist)


def as_lines(wordlist: Wordlist) -> str:
    """The inverse of `from_lines`."""
    return _whole(wordlist).text


def index_of(wordlist: object) -> native.core.Index | None:
    """The compiled search's index, or None if this word list must be searched through its methods.

    The type must be exact, so that a subclass's own `sub` and `lookup` are always called.
    """
    return _whole(wordlist).index if native.COMPILED and type(wordlist) is Wordlist else None


def check_count(words: int) -> None:
    if words > MAX_WORDS:
        raise WordlistError(f"the word list is too large: the limit is {MAX_WORDS:,} words")


def _checked_word(given: object) -> str:
    if isinstance(given, tuple) and all(isinstance(one, str) and len(one) == 1 for one in given):
        given = "".join(given)  # a trie's key
    if not isinstance(given, str):
        raise WordlistError(f"a word is a string or a tuple of letters, not {quoted(repr(given))}")
    word = fold(given)
    if not is_letters(word):
        raise WordlistError(f"a word is made of letters, unlike {quoted(word)}")
    return word


def _all_written(wordlist: Wordlist) -> str:
    """`as_written`, with every spelling of a whole word."""
    spellings = wordlist._spellings
    return spellings.written if spellings and not wordlist._prefix else as_written(wordlist)


def _whole(wordlist: Wordlist) -> _Packed:
    if not wordlist._prefix:
        return wordlist._packed
    return wordlist._packed.endings(wordlist._start, wordlist._stop, len(wordlist._prefix))


def _sorted_lines(words: Iterable[str]) -> str:
    distinct = list(map(itemgetter(0), groupby(sorted(words))))  # a set would undo any order
    check_count(len(distinct))
    return "\n".join([*distinct, ""])


def _with_spellings(text: str, language: Language, written: str) -> Wordlist:
    spellings = grouped_spellings(language, written, language.spelled(written))
    return _spelt(from_lines(text), spellings)


def _spelt(words: Wordlist, spellings: Spellings | None) -> Wordlist:
    return Wordlist._range(words._packed, "", 0, len(words), spellings)
