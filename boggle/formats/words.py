"""Word lists, from the built-in ones or any of the forms in docs/formats.md."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

from boggle.dict_protocol import DictProtocol
from boggle.errors import WordlistError, counted, note, printable, quoted
from boggle.formats.entries import entries
from boggle.formats.files import StrPath, blaming, decode, read_text, tidy
from boggle.letters.spelling import fold, is_letters, without_accents
from boggle.trie import Trie
from boggle.wordlist import Wordlist, as_lines, check_count, from_lines

D = TypeVar("D", bound=DictProtocol[Any, Any])
Source: TypeAlias = StrPath | Wordlist

BUILT_IN = ("common", "standard", "full")

_LOWER = b"abcdefghijklmnopqrstuvwxyz\n"


def load_wordlist(
    source: Source = "standard",
    /,
    *more: Source,
    exclude: Source | Iterable[Source] = (),
    proper_nouns: bool = False,
    fold_accents: bool = False,
    encoding: str | None = None,
) -> Wordlist:
    """The words of all the sources, less those of the sources in `exclude`.

    A source is a file, a `Wordlist`, or the string "common", "standard" or "full" for a
    built-in list. `proper_nouns` keeps the capitalised entries of a lower-case list. `encoding` is
    used for files that are not Unicode.
    What is left out is reported in a `BoggleNote` warning.
    """

    def lines(sources: Iterable[Source], keep_capitalised: bool, may_be_empty: bool) -> str:
        text = "".join(_read(name, keep_capitalised, may_be_empty, encoding) for name in sources)
        return without_accents(text) if fold_accents else text

    if source in BUILT_IN and not (more or exclude):
        return _built_in(source)
    text = lines((source, *more), proper_nouns, False)
    is_one_source = isinstance(exclude, str | os.PathLike | Wordlist)
    banned = lines(cast(Iterable[Source], [exclude] if is_one_source else exclude), True, True)
    if banned:
        unwanted = set(banned.split())
        text = "".join(f"{word}\n" for word in text.split() if word not in unwanted)
        if not text:
            raise WordlistError("every word is excluded")
    return from_lines(text)


def read_into(empty: D, source: Source = "standard", /) -> D:
    """functor Read: `empty` with each word of `source`, as a tuple of letters, mapped to True."""
    words = load_wordlist(source)
    # Our own two types have bulk builders, which equal the loop below and are far faster.
    ours: object = empty
    if type(ours) is Trie:
        added = ((word, True) for word in words)
        return cast(D, Trie.from_entries([*ours.items(), *added], order=ours._order))
    if type(ours) is Wordlist:
        return cast(D, from_lines(as_lines(ours) + as_lines(words)))
    for word in words:
        empty = cast(D, empty.insert(tuple(word), True))
    return empty


@cache
def _built_in(name: str) -> Wordlist:
    from importlib.resources import files  # slow to import, and a user's own list needs none

    with blaming(name, WordlistError):
        return from_lines(decode((files("boggle") / "data" / f"{name}.txt.gz").read_bytes()))


def _read(source: Source, proper_nouns: bool, may_be_empty: bool, encoding: str | None) -> str:
    if isinstance(source, Wordlist):
        return as_lines(source)
    if not isinstance(source, str | bytes | os.PathLike):
        raise WordlistError(
            f"a {type(source).__name__} is no source of words; "
            "pass a file, the name of a built-in list, or Wordlist(words)"
        )
    if source in BUILT_IN:
        return as_lines(_built_in(source))
    with blaming(source, WordlistError):
        try:
            text = read_text(source, encoding)
        except FileNotFoundError:
            raise WordlistError(
                f"no such file; the built-in lists are {', '.join(BUILT_IN)}"
            ) from None
        if may_be_empty and not re.search(r"(?m)^[^\S\n]*[^\s#]", tidy(text)):
            return ""
        return usable_lines(text, proper_nouns, os.fspath(source))


def usable_lines(text: str, proper_nouns: bool, name: str) -> str:
    """The playable words of a list's text, in lower case, each ended by a newline."""
    text = tidy(text)
    if _is_clean(text):
        check_count(text.count("\n"))
        return text.lower() if text.endswith("\n") else text.lower() + "\n"
    found = entries(text)
    check_count(len(found))
    words = [entry for entry in found if is_letters(entry)]
    lower = [word for word in words if word == word.lower()]
    # Capitals mark names only in a list that is not itself written in capitals.
    names_are_marked = 2 * len(lower) >= len(words) or (lower and not _mostly_upper(words))
    kept = lower if names_are_marked and not proper_nouns else words
    if not kept:
        raise WordlistError("there is no usable word in it; expected words of letters, one a line")
    left_out = []
    if len(words) > len(kept):
        example = quoted(next(word for word in words if word != word.lower()))
        left_out.append(
            f"{counted(len(words) - len(kept), 'capitalised word')} like {example} "
            "(`proper_nouns=True` keeps those)"
        )
    if len(found) > len(words):
        example = quoted(next(entry for entry in found if not is_letters(entry)))
        left_out.append(
            f"{counted(len(found) - len(words), 'word')} with non-letters like {example}"
        )
    if left_out:
        note(f"{printable(name)}: left out {' and '.join(left_out)}")
    return fold("\n".join([*kept, ""]))


def _mostly_upper(words: list[str]) -> bool:
    """Whether most words are all capitals, or nearly all start with one."""
    capitalised = sum(word != word.lower() for word in words)
    return 2 * sum(map(str.isupper, words)) > len(words) or 10 * capitalised >= 9 * len(words)


def _is_clean(text: str) -> bool:
    """Whether `text` is one word a line, all of a to z or all of A to Z."""
    if not text.isascii() or not text[:1].isalpha() or "\n\n" in text:
        return False
    return not text.encode().translate(None, _LOWER if text[0].islower() else _LOWER.upper())


def note_accents(rows: Iterable[Iterable[str]], wordlist: Wordlist) -> None:
    """Point to `fold_accents` if many words have accents and the board has none."""
    if as_lines(wordlist).isascii():
        return
    tiles = "".join(set().union(*rows))
    sample = list(wordlist)[:: len(wordlist) // 1000 + 1]
    accented = sum(word != without_accents(word) for word in sample)
    if tiles == without_accents(tiles) and accented * 10 >= len(sample):
        note("many words have accents and the board has none; `fold_accents=True` ignores accents")
