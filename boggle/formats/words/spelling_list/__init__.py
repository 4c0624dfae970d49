"""A class's spelling list: a few words as a teacher typed them, with their capitals and accents.

The text is brought into a form that any word list may have, and then read as one.
"""

from __future__ import annotations

import re
import unicodedata

from boggle.errors import WordlistError
from boggle.formats.words.entries import entries, is_json
from boggle.formats.words.spelling_list.headings import ITEM_MARK, has_columns, without_headings
from boggle.formats.words.spelling_list.short_forms import written_out
from boggle.formats.words.tables import with_whole_records, word_column
from boggle.letters.spelling import is_letters
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.textfiles.decoding import read_text
from boggle.textfiles.files import StrPath, errors_naming
from boggle.textfiles.tidying import tidy
from boggle.wordlist import Wordlist

_MAX_WORDS = 1000
_MAX_LETTERS = 500 * _MAX_WORDS  # a longer text is no class's list, and is read as a word list

_RULE = re.compile(r"(?m)^(?=.*[-=]{2})[-=|:+ \t]++\n")  # across a page or a table
_LINE_TO_WRITE_ON = re.compile("_{2,}")
_NUMBER = re.compile(r"(?m)(?:^|(?<=\s))\d+[.)][^\S\n]*(?=[^\W\d])")  # in any column
_COMMA = re.compile(r"[,;](?![^()]{0,40}\))")  # not that of `equip (-ped, -ment)`
_SHORT_FORM = re.compile(r"[^\W\d_][(/][^\W\d_]")
_ENTRY = re.compile(r"[^\s,;(]+(?: ?\([^()]{0,40}\))?")  # among others on its line
_BEFORE_ITS_SENTENCE = re.compile(r"^(\w+) +(?=[A-Z].*[.!?]$)(?=.*\b(?i:\1)\b)")  # so I say so.
_ARTICLE = re.compile(r"(?i)^(?:(?:el|la|los|las|le|les|un|une|una|der|die|das) |l['’])(?=\w+$)")
_JOINER = re.compile(r"(?<=\w)['’\-‐‑ ](?=\w)|['’]$")
_AROUND = ' .!?¡¿*"“”«»'


def load_spelling_list(path: StrPath, encoding: str | None, known: Wordlist) -> list[str]:
    """The words, in any form that a word list may have, and also as schools set them out.

    `known` is the word list in play, which decides between two readings.
    """
    with errors_naming(path, WordlistError):
        text = unicodedata.normalize("NFKC", tidy(read_text(path, encoding)))  # a PDF's ﬁ is fi
        if not is_json(text) and len(text) <= _MAX_LETTERS:
            text = "\n".join(_plain_lines(text, known))
        found = [entry.strip(_AROUND) for entry in entries(text)]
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


def _plain_lines(text: str, known: Wordlist) -> list[str]:
    """The lines without headings, marks and short forms. A table's cells are split by tabs."""
    has_bars = "|" in text
    text = _LINE_TO_WRITE_ON.sub("", _RULE.sub("", f"{with_whole_records(text)}\n"))
    lines = [_with_tabs(line) if "|" in line else line for line in text.split("\n")]
    lines = [part for line in without_headings(lines) for part in _without_marks(line) or [""]]
    lines = _without_articles([_BEFORE_ITS_SENTENCE.sub("\\1\t", line) for line in lines])
    filled = [line for line in lines if line and not line.startswith("#")]
    if not any(word_column(filled[at : at + 2]) is not None for at in range(len(filled[:10]))):
        if _is_a_table_of_words(filled, known, has_bars):
            lines = [cell.strip() for line in lines for cell in _cells(line)]
        elif has_columns(filled) and _SHORT_FORM.search(text):
            lines = [entry for line in lines if line[:1] != "#" for entry in _ENTRY.findall(line)]
        lines = [part for line in lines for part in _split_at_commas(line)]
    return [part for line in lines for part in written_out(line, known)]


def _with_tabs(line: str) -> str:
    return "\t".join(cell.strip() for cell in line.strip().strip("|").split("|"))


def _without_marks(line: str) -> list[str]:
    """Each numbered word on a line of its own, without its number or bullet."""
    parts = [ITEM_MARK.sub("", part, 1).strip() for part in _NUMBER.split(line)]
    return list(filter(None, parts))


def _without_articles(lines: list[str]) -> list[str]:
    """A list of nouns often gives their genders: `el perro`, `die Katze`."""
    nouns = list(filter(_ARTICLE.match, lines))
    if 3 * len(nouns) <= len(list(filter(None, lines))):
        return lines
    note(f"left out the articles of lines like {quoted(nouns[0])}")
    return [_ARTICLE.sub("", line) for line in lines]


def _cells(line: str) -> list[str]:
    """Those of a table's row, less any like `3` or `Week 3`."""
    return [cell for cell in line.split("\t") if not re.fullmatch(r"\s*(\w+ )?\d+\.?\s*", cell)]


def _is_a_table_of_words(lines: list[str], known: Wordlist, has_bars: bool) -> bool:
    """Whether every cell is a word to learn. A second column may be meanings, or translations."""
    if len(lines) == 1:
        return "\t" in lines[0]
    cells = [cell.strip() for line in lines for cell in _cells(line) if cell.strip()]
    if len(cells) <= len(lines) or any(" " in cell for cell in cells):
        return False
    if not has_bars and 3 * sum(cell.lower() in known for cell in cells) <= 2 * len(cells):
        return False
    note('took every cell of the table as a word; to take one column, name it "word" in a header')
    return True


def _split_at_commas(line: str) -> list[str]:
    """A run of words that has a short form or a remark in it would be read as one entry."""
    cells = [cell.strip() for cell in _COMMA.split(line)]
    starts_with_words = len(cells) > 2 and not any(" " in cell for cell in cells[:2])
    is_a_run = starts_with_words or not any(" " in cell for cell in cells)
    return cells if is_a_run and len(cells) > 1 and re.search(r"[(/–]", line) else [line]
