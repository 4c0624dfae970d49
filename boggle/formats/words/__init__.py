"""Word lists, from the built-in ones or any of the forms in docs/formats.md."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from boggle import errors
from boggle.dict_protocol import DictProtocol
from boggle.errors import WordlistError, note
from boggle.letters.languages import NO_LANGUAGE, Language, as_language
from boggle.letters.spelling import fold, without_accents
from boggle.textfiles import StrPath, errors_naming, read_bytes, read_text, tidy
from boggle.trie import Trie
from boggle.wordlist import (
    Wordlist,
    as_lines,
    as_written,
    check_count,
    from_lines,
    from_written,
    language_of,
    with_own_lines,
    without,
)

D = TypeVar("D", bound=DictProtocol[Any, Any])
Source: TypeAlias = StrPath | Wordlist

GENERAL = ("common", "standard", "full")  # each has all the words of the one before
BUILT_IN = (*GENERAL, "school-us", "school-gb")

_DATA = os.path.join(os.path.dirname(errors.__file__), "data")
_LOWER = b"abcdefghijklmnopqrstuvwxyz\n"
# Of the languages whose words are misspelt on tiles even with `fold_accents`:
_TYPICAL_LETTERS = {"tr": "ığ", "de": "ß", "he": "ךםןףץ"}


class _Unnamed(str):
    """The list when none is named: "standard", unless the language has its own."""


_UNNAMED = _Unnamed("standard")


def load_wordlist(
    source: Source = _UNNAMED,
    /,
    *more: Source,
    exclude: Source | Iterable[Source] = (),
    proper_nouns: bool = False,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: Language | str | None = None,
) -> Wordlist:
    """The words of all the sources, less those of the sources in `exclude`.

    A source is a file, a `Wordlist`, or the name of a built-in list: "common", "standard", "full",
    "school-us" or "school-gb". `proper_nouns` keeps the capitalised entries of a lower-case list.
    `encoding` is used for files that are not Unicode.

    `language` is a code such as "es". It says how words are spelt on tiles, and results then keep
    the list's own spelling. With no source, it also picks the system's list for that language.

    What is left out is reported in a `BoggleNote` warning.
    """
    sources = (source, *more)
    language = as_language(_language_in(sources) if language is None else language, fold_accents)
    reader = _Reader(language=language, proper_nouns=proper_nouns, encoding=encoding)
    own = ""
    if source is _UNNAMED and language.lists:
        words = reader.wordlist(reader.system_lines())
    elif source in BUILT_IN and not (more or language.code):
        words = _built_in(source)
    else:
        own = "".join(reader.lines(each) for each in sources if each not in BUILT_IN)
        ours = "".join(reader.lines(each) for each in sources if each in BUILT_IN)
        words = reader.wordlist(ours + own)
    is_one_source = isinstance(exclude, str | os.PathLike | Wordlist)
    exclusions = cast(Iterable[Source], [exclude] if is_one_source else exclude)
    banned = "".join(map(reader.banned_lines, exclusions))
    if banned:
        words = without(words, set(language.spelled(banned).split()))
        if not words:
            raise WordlistError("every word is excluded")
    return with_own_lines(words, language.spelled(own)) if more else words


def _language_in(sources: Iterable[Source]) -> Language | None:
    return next((each for each in map(language_of, sources) if each.code), None)


def read_into(empty: D, source: Source = "standard", /) -> D:
    """functor Read: `empty` with each word of `source`, as a tuple of letters, mapped to True."""
    words = load_wordlist(source)
    # Our own two types have bulk builders, which equal the loop below and are far faster.
    ours: object = empty
    if type(ours) is Trie:
        added = ((word, True) for word in words)
        return cast(D, Trie.from_entries([*ours.items(), *added], order=ours._order))
    if type(ours) is Wordlist:
        return cast(D, load_wordlist(ours, words))
    for word in words:
        empty = cast(D, empty.insert(tuple(word), True))
    return empty


@cache
def _built_in(name: str) -> Wordlist:
    """The lists are not compressed, and not read by `importlib.resources`: each costs 10 ms."""
    path = os.path.join(_DATA, f"{name}.txt")
    with errors_naming(name, WordlistError):
        return from_lines(read_bytes(path).decode().replace("\r", ""))  # Git adds \r on Windows


class _Reader(NamedTuple):
    """From sources to lines: playable words, each ended by a newline.

    In a language the words are as their lists write them. In none, they are folded.
    """

    language: Language
    proper_nouns: bool
    encoding: str | None
    may_be_empty: bool = False

    def wordlist(self, lines: str) -> Wordlist:
        if self.language.code:
            return from_written(lines, self.language)
        return from_lines(without_accents(lines) if self.language.fold_accents else lines)

    def lines(self, source: Source) -> str:
        if isinstance(source, Wordlist):
            return as_written(source)
        if not isinstance(source, str | bytes | os.PathLike):
            raise WordlistError(
                f"a {type(source).__name__} is not a source of words; "
                "pass a file, the name of a built-in list, or Wordlist(words)"
            )
        if source in BUILT_IN:
            return as_lines(_built_in(source))
        return self._file_lines(source, os.fspath(source))

    def banned_lines(self, source: Source) -> str:
        return self._replace(proper_nouns=True, may_be_empty=True).lines(source)

    def system_lines(self) -> str:
        """What a system's list leaves out gets no note: the user did not write it."""
        from boggle.formats.words.system_lists import system_list

        return self._file_lines(system_list(self.language), None)

    def text_lines(self, text: str, name: str | None) -> str:
        text = tidy(text)
        if _is_clean(text):
            text = text if text.endswith("\n") else text + "\n"
            return text if text[0].islower() else self.language.lower(text)
        if self.may_be_empty and not re.search(r"(?m)^[^\S\n]*[^\s#]", text):
            return ""
        from boggle.formats.words.entries import entries  # a clean list needs none of its imports

        lines = self._playable(entries(text), name)
        if not self.language.code:
            return lines
        from boggle.formats.words.counts import commonest_spellings

        return commonest_spellings(lines, text, self.language)

    def _file_lines(self, path: StrPath, name: str | None) -> str:
        with errors_naming(path, WordlistError):
            pair = _hunspell_pair(path)
            if pair:
                from boggle.formats.words.hunspell import hunspell_entries

                return self._playable(hunspell_entries(*pair, name), name)
            try:
                text = read_text(path, self.encoding)
            except FileNotFoundError:
                raise WordlistError(
                    f"no such file; the built-in lists are {', '.join(BUILT_IN)}"
                ) from None
            return self.text_lines(text, name)

    def _playable(self, entries: list[str], name: str | None) -> str:
        from boggle.formats.words.playable import playable

        check_count(len(entries))
        lines = playable(entries, self.language, self.proper_nouns, name)
        return lines if self.language.code else fold(lines)


def _hunspell_pair(path: StrPath) -> tuple[str, str] | None:
    """A dictionary's `.dic` and `.aff`, if `path` is one of them and the other is beside it."""
    name, extension = os.path.splitext(os.fsdecode(path))
    if extension not in (".dic", ".aff") or not os.path.isfile(f"{name}.aff"):
        return None
    if extension == ".aff" and not os.path.isfile(f"{name}.dic"):
        raise WordlistError("this is Hunspell's file of affixes, and its .dic is not beside it")
    return f"{name}.dic", f"{name}.aff"


def usable_lines(text: str, proper_nouns: bool, name: str) -> str:
    """The playable words of a list's text, in lower case, each ended by a newline."""
    return _Reader(NO_LANGUAGE, proper_nouns, None).text_lines(text, name)


def _is_clean(text: str) -> bool:
    """Whether `text` is one word a line, all of a to z or all of A to Z."""
    if not text.isascii() or not text[:1].isalpha():
        return False
    letters = _LOWER if text[0].islower() else _LOWER.upper()
    return not text.encode().translate(None, letters) and "\n\n" not in text


def note_accents(rows: Iterable[Iterable[str]], wordlist: Wordlist) -> None:
    """Point to `language`, or to `fold_accents`, if a list's letters seem to need one."""
    text = as_lines(wordlist)
    if language_of(wordlist).code or text.isascii():
        return
    for code, letters in _TYPICAL_LETTERS.items():
        if 200 * sum(map(text.count, letters)) >= len(wordlist):
            name = as_language(code).name
            note(
                f"the word list seems to be {name}; `language={code}` spells it as {name} tiles do"
            )
            return
    tiles = "".join(set().union(*rows))
    sample = list(wordlist)[:: len(wordlist) // 1000 + 1]
    accented = sum(word != without_accents(word) for word in sample)
    if tiles == without_accents(tiles) and accented * 10 >= len(sample):
        note(
            "many words have accents and the board has none; `fold_accents=True` ignores accents, "
            "and `language=` follows a language's own rules"
        )
