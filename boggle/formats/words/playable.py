"""Which of a list's entries can be played: no names, abbreviations, phrases or punctuation."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse

from boggle.errors import WordlistError
from boggle.letters.languages import Language
from boggle.letters.spelling import is_letters
from boggle.messages.notes import note
from boggle.messages.phrases import counted, printable, quoted


def playable(
    entries: Sequence[str], language: Language, proper_nouns: bool, name: str | None
) -> str:
    """The playable entries, each ended by a newline. A note counts the rest, if there is a `name`.

    Capitals stay only where they are a word's own: not in a list that is written in capitals.
    """
    others = list(filterfalse(is_letters, filterfalse(str.isalpha, entries)))
    words = _without(others, entries)
    kept = _lines(words)
    capitalised = [] if kept.islower() else [word for word in words if word != word.lower()]
    names = []
    if _is_written_in_capitals(words, capitalised, language):
        kept = language.lower(kept)
    elif capitalised and not proper_nouns:
        names = list(filter(_is_name(language), capitalised))
        kept = _lines(_without(names, words))
    if not kept:
        raise WordlistError("there is no usable word in it; expected words of letters, one a line")
    if name is not None and (names or others):
        note(f"{printable(name)}: left out {' and '.join(_left_out(names, others, language))}")
    return kept


def _left_out(names: Sequence[str], others: Sequence[str], language: Language) -> Iterator[str]:
    phrases = [entry for entry in others if " " in entry]
    punctuated = _without(phrases, others)
    if names:
        count = counted(
            len(names), "abbreviation" if language.capitalises_nouns else "capitalised word"
        )
        yield f"{count} like {quoted(names[0])} (`proper_nouns=True` keeps those)"
    if punctuated:
        yield f"{counted(len(punctuated), 'word')} with non-letters like {quoted(punctuated[0])}"
    if phrases:
        yield f"{counted(len(phrases), 'phrase')} like {quoted(phrases[0])}"


def _without(unwanted: Sequence[str], entries: Sequence[str]) -> Sequence[str]:
    return list(filterfalse(set(unwanted).__contains__, entries)) if unwanted else entries


def _lines(words: Sequence[str]) -> str:
    return "\n".join([*words, ""])


def _is_name(language: Language) -> Callable[[str], bool]:
    """Whether a word with a capital is a name. German shows only those like `GmbH`."""
    if language.capitalises_nouns:
        return lambda word: not word[1:].islower()
    return lambda _: True


def _is_written_in_capitals(
    words: Sequence[str], capitalised: Sequence[str], language: Language
) -> bool:
    """Whether most words are all capitals, or nearly all start with one for no reason of theirs."""
    if 2 * sum(map(str.isupper, capitalised)) > len(words):
        return True
    return not language.capitalises_nouns and 10 * len(capitalised) >= 9 * len(words)
