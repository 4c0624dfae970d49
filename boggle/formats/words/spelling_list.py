"""A class's spelling list: a few words as a teacher typed them, with their capitals and accents."""

from __future__ import annotations

import re
import unicodedata

from boggle.errors import WordlistError, note, quoted
from boggle.formats.words.entries import entries
from boggle.letters.spelling import is_letters
from boggle.textfiles import StrPath, errors_naming, read_text, tidy

_MAX_WORDS = 1000

_BULLET = re.compile(r"(?m)^[^\S\n]*(?:[-*–](?=\s)|[•·●▪◦☐□\uf0b7])[^\S\n]*")
_NUMBER = re.compile(r"(?m)(?:^|(?<=\s))\d+[.)][^\S\n]*(?=[^\W\d])")  # in any column
_JOINER = re.compile(r"(?<=\w)['’\-‐‑ ](?=\w)|['’]$")
_AROUND = ' .!?¡¿*"“”«»'


def load_spelling_list(path: StrPath, encoding: str | None) -> list[str]:
    """The words, in any form that a word list may have, and also with bullets or in columns."""
    with errors_naming(path, WordlistError):
        text = unicodedata.normalize("NFC", tidy(read_text(path, encoding)))
        found = [entry.strip(_AROUND) for entry in entries(_without_marks(text))]
        words = list(dict.fromkeys(filter(None, found)))
        if not words:
            raise WordlistError("there is no word in it; expected a spelling list, one word a line")
        if len(words) > _MAX_WORDS:
            raise WordlistError(
                f"a spelling list has at most {_MAX_WORDS:,} words, and this has {len(words):,}; "
                "`dict=` takes a whole word list"
            )
        for word in words:
            if not is_letters(letters_of(word)):
                raise WordlistError(f"expected a word of letters, not {quoted(word)}")
    joined = [word for word in words if not is_letters(word)]
    if joined:
        example = joined[0]
        note(f"dice show only letters, so {quoted(example)} is planted as {letters_of(example)}")
    return words


def letters_of(word: str) -> str:
    """A word without its apostrophes, hyphens and spaces."""
    return _JOINER.sub("", word)


def _without_marks(text: str) -> str:
    """Each numbered word on a line of its own, without its number or bullet."""
    text = _BULLET.sub("", text)
    if "\n" not in text.strip():  # a spreadsheet's one row: no tab starts a definition
        text = text.replace("\t", "\n")
    lines = text.split("\n")
    parts = ([part.strip() for part in _NUMBER.split(line) if part.strip()] for line in lines)
    return "\n".join("\n".join(columns) for columns in parts)
