"""The lists of rude words, and the search of a board for them."""

from __future__ import annotations

import gzip
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.letters.languages import LANGUAGES, Language, as_language
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.rules.editions import with_min_length
from boggle.solving import make_solver
from boggle.wordlist import Wordlist, from_lines, language_of, without

Allowed: TypeAlias = frozenset[str]  # listed words that are not to be treated as rude


def rude_words(language: Language | str | None = None) -> Wordlist:
    """The words that `family_safe=True` keeps off a board, as tiles spell them.

    `language` is a code such as "es"; the default is English. Pass the result to `load_wordlist`
    as `exclude`, or search a board with it.

    >>> "class" in rude_words(), "damned" in rude_words()
    (False, True)
    """
    return listed_words(as_language(language), frozenset())


def allowed_words(typed: Iterable[str], wordlist: object) -> frozenset[str]:
    """The words that a user allows, as tiles spell them. One that is not rude may be mistyped."""
    words = {language_of(wordlist).spelled(word.strip()): word for word in typed}
    for word, text in words.items():
        if not is_rude(word, wordlist):
            note(f"`allow=` has {quoted(text)}, which is not on the list of rude words anyway")
    return frozenset(words)


def is_rude(word: str, wordlist: object, allowed: Allowed = frozenset()) -> bool:
    """Whether a word, spelt as on tiles, is rude in the word list's language."""
    return word in listed_words(language_of(wordlist), allowed)


def rude_solver(wordlist: object, allowed: Allowed = frozenset()) -> Solver:
    """What finds the rude words of a word list's language on a board, however short they are."""
    return _rude_solver(language_of(wordlist), allowed)


def rude_on(board: GridBoard, wordlist: object, allowed: Allowed = frozenset()) -> tuple[str, ...]:
    """The rude words that can be traced on a board, whether or not the word list has them."""
    without_bonuses = GridBoard(board.rows)
    return rude_solver(wordlist, allowed).words(without_bonuses)


def added_rude_words(wordlist: object) -> frozenset[str]:
    """Those that `data/earlier/` lacks. A stored checkpoint or history may not count them rude."""
    language = language_of(wordlist)
    return frozenset(_read("data", language)).difference(_read("data/earlier", language))


@cache
def rude_in_any_language(spelling: Language) -> frozenset[str]:
    """The words of all the lists, as the tiles of one language spell them."""
    return frozenset().union(
        *(spelling.spelled(_text("data", e)).split() for e in LANGUAGES.values())
    )


@lru_cache(maxsize=32)
def listed_words(language: Language, allowed: Allowed) -> Wordlist:
    """A language's rude words, less those that are allowed."""
    words = _read("data", language)
    return without(words, allowed) if allowed else words


@cache
def _read(folder: str, language: Language) -> Wordlist:
    return from_lines(language.spelled(_text(folder, language)))


def _text(folder: str, language: Language) -> str:
    from importlib.resources import files  # slow to import

    path = files("boggle") / folder / f"rude-{language.code or 'en'}.txt.gz"
    if not path.is_file():
        raise BoggleError(f"`family_safe=True` has no list of rude words in {language.name}")
    return gzip.decompress(path.read_bytes()).decode()


@lru_cache(maxsize=32)
def _rude_solver(language: Language, allowed: Allowed) -> Solver:
    return make_solver(listed_words(language, allowed), with_min_length(1))
