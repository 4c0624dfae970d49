"""Keeping rude words off boards and out of results.

Each language has a list of them in `data/`, with inflections. A word list knows its language, so
the functions here take the word list that is in play. One with no language counts as English.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias, TypeVar, cast

from attrs import frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.grids import as_grid_board
from boggle.engine.solver import Solver
from boggle.errors import BoggleError, note, quoted
from boggle.letters.languages import Language, as_language
from boggle.rules import with_min_length
from boggle.search import make_solver
from boggle.wordlist import Wordlist, as_lines, from_lines, language_of, without

__all__ = ["rude_words"]

W = TypeVar("W", bound=WordlistProtocol)
Allowed: TypeAlias = frozenset[str]  # listed words that are not to be treated as rude


def rude_words(language: Language | str | None = None) -> Wordlist:
    """The words that `family_safe=True` keeps off a board, as tiles spell them.

    `language` is a code such as "es"; the default is English. Pass the result to `load_wordlist`
    as `exclude`, or search a board with it.

    >>> "class" in rude_words(), "damned" in rude_words()
    (False, True)
    """
    return _rude_words(as_language(language), frozenset())


def allowed_words(typed: Iterable[str], wordlist: object) -> frozenset[str]:
    """The words that a user allows, as tiles spell them. One that is not rude may be mistyped."""
    words = {language_of(wordlist).spelled(word.strip()): word for word in typed}
    for word, text in words.items():
        if not is_rude(word, wordlist):
            note(f"`allow=` has {quoted(text)}, which is not on the list of rude words anyway")
    return frozenset(words)


def is_rude(word: str, wordlist: object, allowed: Allowed = frozenset()) -> bool:
    """Whether a word, spelt as on tiles, is rude in the word list's language."""
    return word in _rude_words(language_of(wordlist), allowed)


def without_rude(wordlist: W, allowed: Allowed = frozenset()) -> W:
    """The word list less its rude words. Anyone else's list comes back as a view of it."""
    rude = _rude_words(language_of(wordlist), allowed)
    ours: object = wordlist
    if type(ours) is not Wordlist:
        return cast(W, _Without(wordlist, rude))
    if not (language_of(ours).code or as_lines(ours).isascii()):
        note("only English rude words are left out; name the list's `language=` for its own")
    present = {word for word in rude if ours.lookup(word)}
    return cast(W, without(ours, present)) if present else wordlist


def rude_solver(wordlist: object, allowed: Allowed = frozenset()) -> Solver:
    """What finds the rude words of a word list's language on a board, however short they are."""
    return _rude_solver(language_of(wordlist), allowed)


def rude_on(
    board: BoardProtocol, wordlist: object, allowed: Allowed = frozenset()
) -> tuple[str, ...]:
    """The rude words that can be traced on a board, whether or not the word list has them."""
    without_bonuses = GridBoard(as_grid_board(board).rows)
    return rude_solver(wordlist, allowed).words(without_bonuses)


def note_if_rude(board: BoardProtocol, wordlist: object, allowed: Allowed = frozenset()) -> None:
    """Warn of a board that the user gave, and that we therefore cannot change."""
    if rude_on(board, wordlist, allowed):
        note("a rude word can be traced on this board; it is left out of the results")


def added_rude_words(wordlist: object) -> frozenset[str]:
    """Those that the first lists of rude words lacked. What users stored may depend on that."""
    language = language_of(wordlist)
    return frozenset(_read("data", language)).difference(_read("data/earlier", language))


@lru_cache(maxsize=32)
def _rude_words(language: Language, allowed: Allowed) -> Wordlist:
    words = _read("data", language)
    return without(words, allowed) if allowed else words


@cache
def _read(folder: str, language: Language) -> Wordlist:
    import gzip
    from importlib.resources import files  # slow to import

    path = files("boggle") / folder / f"rude-{language.code or 'en'}.txt.gz"
    if not path.is_file():
        raise BoggleError(f"`family_safe=True` has no list of rude words in {language.name}")
    return from_lines(language.spelled(gzip.decompress(path.read_bytes()).decode()))


@lru_cache(maxsize=32)
def _rude_solver(language: Language, allowed: Allowed) -> Solver:
    return make_solver(_rude_words(language, allowed), with_min_length(1))


@frozen
class _Without:
    """A WORDLIST of the words that one list has and another lacks."""

    words: WordlistProtocol
    unwanted: Wordlist

    def lookup(self, key: tuple[str, ...], /) -> object | None:
        return None if self.unwanted.lookup(key) else self.words.lookup(key)

    def sub(self, key: tuple[str, ...], /) -> WordlistProtocol | None:
        words = self.words.sub(key)
        unwanted = self.unwanted.sub(key)
        if words is None or unwanted is None:
            return words
        return _Without(words, unwanted)
