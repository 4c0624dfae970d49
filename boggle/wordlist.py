"""The packed word list: a TRIE of unit values that costs almost nothing to build.

Sorted words are a trie already, since the words with one prefix are a range of them. The
compiled search builds its index from the same text, on first use.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from attrs import frozen

from boggle import engine
from boggle._messages import counted, quoted
from boggle._tiles import fold, is_letters
from boggle.errors import WordlistError

__all__ = ["Wordlist"]

A = TypeVar("A")

MAX_WORDS = 5_000_000


@frozen(slots=False)
class _Packed:
    """Sorted, distinct words, each ended by a newline; and what is derived from them."""

    text: str

    @cached_property
    def words(self) -> list[str]:
        return self.text.split("\n")[:-1]

    @cached_property
    def index(self) -> engine.Index | None:
        return engine.make_index(self.text)


@frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Wordlist:
    """A set of words, in lower case. A key is a string or a sequence of its letters.

    `lookup` and `sub` take O(log n) time, and `insert` takes O(n).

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

    def __init__(self, words: Iterable[str] = (), /) -> None:
        if isinstance(words, str):
            raise WordlistError("Wordlist takes a list of words; load_wordlist reads a file")
        folded = [fold(word) for word in words]
        for word in folded:
            if not is_letters(word):
                raise WordlistError(f"a word is made of letters, unlike {quoted(word)}")
        _fill(self, _Packed(_sorted_lines(folded)), "", 0, None)

    def insert(self, key: Sequence[str], value: bool = True, /) -> Wordlist:
        """A list with this word too, spelled exactly as given."""
        word = "".join(key)
        if value is not True or "\n" in word:
            raise WordlistError("a Wordlist maps words, without line ends, to True alone")
        return from_lines(_sorted_lines([*self, word]))

    def sub(self, key: Sequence[str], /) -> Wordlist | None:
        """The endings of the words that start with `key`, or None. `sub(())` is this list."""
        if not key:
            return self
        words, prefix = self._packed.words, self._prefix + "".join(key)
        start = bisect_left(words, prefix, self._start, self._stop)
        if start == self._stop or not words[start].startswith(prefix):
            return None
        stop = bisect_right(words, prefix, start, self._stop, key=itemgetter(slice(len(prefix))))
        return _fill(object.__new__(Wordlist), self._packed, prefix, start, stop)

    def lookup(self, key: Sequence[str], /) -> bool | None:
        """True if `key` is a word, else None."""
        words, word = self._packed.words, self._prefix + "".join(key)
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
        return self.lookup(key) is not None

    def __eq__(self, other: object) -> bool:
        return as_lines(self) == as_lines(other) if isinstance(other, Wordlist) else NotImplemented

    def __hash__(self) -> int:
        return hash(as_lines(self))

    def __repr__(self) -> str:
        if len(self) > 20:
            return f"<Wordlist of {counted(len(self), 'word')}>"
        return f"Wordlist({list(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return from_lines, (as_lines(self),)  # stored pickles name this function: it must stay


def from_lines(text: str) -> Wordlist:
    """The words of `text`, each ended by a newline. Sorted text makes no object per word."""
    check_count(count := text.count("\n"))
    if engine.known_sorted(text):
        return _fill(object.__new__(Wordlist), _Packed(text), "", 0, count)
    return _fill(
        object.__new__(Wordlist), _Packed(_sorted_lines(text.split("\n")[:-1])), "", 0, None
    )


def as_lines(wordlist: Wordlist) -> str:
    """The inverse of `from_lines`."""
    return _whole(wordlist).text


def index_of(wordlist: object) -> engine.Index | None:
    """The compiled search's index, or None if this word list must be searched through its methods.

    The type must be exact, so that a subclass's own `sub` and `lookup` are never passed over.
    """
    if not hasattr(wordlist, "sub"):
        kind = type(wordlist).__name__
        raise WordlistError(f"a {kind} is no word list; use Wordlist(words) or load_wordlist(name)")
    return _whole(wordlist).index if type(wordlist) is Wordlist else None


def check_count(words: int) -> None:
    if words > MAX_WORDS:
        raise WordlistError(f"the word list is too large: the limit is {MAX_WORDS:,} words")


def _whole(wordlist: Wordlist) -> _Packed:
    return _Packed(_sorted_lines(wordlist)) if wordlist._prefix else wordlist._packed


def _sorted_lines(words: Iterable[str]) -> str:
    distinct = list(map(itemgetter(0), groupby(sorted(words))))  # a set would undo any order
    check_count(len(distinct))
    return "\n".join([*distinct, ""])


def _fill(new: Wordlist, packed: _Packed, prefix: str, start: int, stop: int | None) -> Wordlist:
    """Set a new list's fields, which no public constructor takes. No `stop` means all words."""
    put = object.__setattr__
    put(new, "_packed", packed)
    put(new, "_prefix", prefix)
    put(new, "_start", start)
    put(new, "_stop", packed.text.count("\n") if stop is None else stop)
    return new
