"""Which of a list's entries can be played: no names, abbreviations, phrases or punctuation."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boggle.errors import WordlistError, counted, note, printable, quoted
from boggle.letters.languages import Language
from boggle.letters.spelling import is_letters


def playable(
    entries: Sequence[str], language: Language, proper_nouns: bool, name: str | None
) -> str:
    """The playable entries, each ended by a newline. A note counts the rest, if there is a `name`.

    Capitals stay only where they are a word's own: not in a list that is written in capitals.
    """
    words = [entry for entry in entries if entry.isalpha() or is_letters(entry)]
    capitalised = [word for word in words if not word.islower() and word != word.lower()]
    if _is_written_in_capitals(words, capitalised, language):
        names, kept = [], language.lower(_lines(words))
    else:
        names = [] if proper_nouns else list(filter(_is_name(language), capitalised))
        unwanted = set(names)
        kept = _lines([word for word in words if word not in unwanted] if names else words)
    if not kept:
        raise WordlistError("there is no usable word in it; expected words of letters, one a line")
    left_out = []
    if names:
        kind = "abbreviation" if language.capitalises_nouns else "capitalised word"
        left_out.append(
            f"{counted(len(names), kind)} like {quoted(names[0])} (`proper_nouns=True` keeps those)"
        )
    if len(entries) > len(words):
        example = quoted(next(entry for entry in entries if not is_letters(entry)))
        left_out.append(
            f"{counted(len(entries) - len(words), 'word')} with non-letters like {example}"
        )
    if left_out and name is not None:
        note(f"{printable(name)}: left out {' and '.join(left_out)}")
    return kept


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
