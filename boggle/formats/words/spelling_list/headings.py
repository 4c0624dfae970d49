"""The lines of a spelling list that are not its words: headings, instructions and footers.

`_FORMS` lists their forms. A form counts only if at most half of the lines have it, since otherwise
that is how this list sets out its words.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from boggle.formats.words.tables import WORD_COLUMNS
from boggle.messages.notes import note
from boggle.messages.phrases import first_few, quoted

ITEM_MARK = re.compile(r"^\s*(?:[-*–]\s|[•·●▪◦☐□✓✔➢➤\uf000-\uf0ff]|o\t|\d+[.)](?!\d)|[a-z]\)\s)")

_ABOUT_THE_LIST = re.compile(
    r"(?i)\b(words?|spellings?|list|group|week|test|challenge|bonus|extension"
    r"|palabras|lista|grupo|semana|mots|liste|groupe|semaine|\w*wörter|gruppe|woche)\b"
)
_TO_PARENTS = re.compile(r"(Dear|Thanks?|Mrs?|Ms|Miss|Good luck|Remember)\b|.*[.,!?]$")
_DEFINITION = re.compile(r"[^\s,;]+(?: [-–—=] |: \S| [(\[]|\t)")
_WORD = r"[^\s,;:]+"
_SEVERAL = re.compile(rf"{_WORD}(?:[,;] *{_WORD})+[,;]?")
_LABELLED = re.compile(rf"(?P<label>[^:,;\t]+?) ?:\s+(?P<words>{_WORD}(?:[,;] *{_WORD})*)[,;]?")


class _Line(NamedTuple):
    text: str
    above: str  # blank at the top
    below: str  # blank at the end
    is_among_lower_case: bool  # whether most lines start with a small letter
    is_among_columns: bool

    @property
    def is_a_phrase(self) -> bool:
        return _has_spaced_words(self.text) and not self.is_among_columns

    @property
    def is_capitalised(self) -> bool:
        return self.text.lstrip("*_")[:1].isupper()


def has_columns(lines: list[str]) -> bool:
    """Whether most lines are words with only spaces between, as in a list copied from a PDF."""
    rows = [line for line in lines if _has_spaced_words(line) and not _is_to_parents(line)]
    return 2 * len(rows) > len(lines)


def _has_spaced_words(text: str) -> bool:
    is_listed = re.match(r"\S+[,;]", text) or _DEFINITION.match(text) or ITEM_MARK.match(text)
    return " " in text and not is_listed


def _is_to_parents(text: str) -> bool:
    return text[:1].isupper() and _has_spaced_words(text) and bool(_TO_PARENTS.match(text))


def _ends_in_a_colon(line: _Line) -> bool:
    """`Group 2:`"""
    return line.text.rstrip(",;*").endswith(":")


def _numbered(line: _Line) -> bool:
    """`Group 2`, `Page 1 of 2`, or a table's `Week 1 | Week 2`"""
    cells = filter(None, map(str.strip, re.split("[,;\t]", line.text)))
    is_numbered = re.compile(r"[^\W\d_]+ \D*\d").match
    return not ITEM_MARK.match(line.text) and all(map(is_numbered, cells)) and " " in line.text


def _about_the_list(line: _Line) -> bool:
    """`Challenge words`, or `Bonus` among words in lower case"""
    if line.is_a_phrase:
        return not re.search(r"[,;\t]\s*\w", line.text) and bool(_ABOUT_THE_LIST.search(line.text))
    is_unlike_the_rest = line.is_capitalised and line.is_among_lower_case
    return is_unlike_the_rest and bool(_ABOUT_THE_LIST.fullmatch(line.text.strip("*_,;")))


def _sentence(line: _Line) -> bool:
    """`Please practise these at home.`"""
    is_long = len(line.text.split()) > 2
    return line.is_a_phrase and line.is_capitalised and is_long and line.is_among_lower_case


def _to_parents(line: _Line) -> bool:
    """`Dear parents,` or `Mrs Smith`"""
    return _is_to_parents(line.text)


def _empty_columns(line: _Line) -> bool:
    """`Word | Look | Cover | Write`, above words that have nothing beside them"""
    first, *others = re.split("[,;\t]", line.text)
    is_alone = line.below.rstrip(",;").isalpha()
    return first.istitle() and first.lower() in WORD_COLUMNS and any(others) and is_alone


def _starts_a_block(line: _Line) -> bool:
    """`Harder ones`, below a blank line; or `Owls`, above `river, garden` or `1. river`"""
    if not line.is_capitalised or _DEFINITION.match(line.text) or re.search("[,;]", line.text):
        return False
    if ITEM_MARK.match(line.below):
        return not ITEM_MARK.match(line.text)
    if _SEVERAL.fullmatch(line.below):
        return not line.above.endswith((",", ";"))
    return line.is_a_phrase and line.is_among_lower_case and bool(line.below) and not line.above


_FORMS = (
    _ends_in_a_colon,
    _numbered,
    _about_the_list,
    _sentence,
    _to_parents,
    _empty_columns,
    _starts_a_block,
)


def without_headings(lines: list[str]) -> list[str]:
    """The lines, with a blank one in place of each heading. A note names those."""
    texts = [line.strip() for line in lines]
    filled = [at for at, text in enumerate(texts) if text and not text.startswith("#")]
    initials = (re.search(r"[^\W\d_]", texts[at]) for at in filled)
    is_lower = 2 * sum(bool(found and found[0].islower()) for found in initials) >= len(filled)
    padded = ["", *texts, ""]
    is_wide = has_columns([texts[at] for at in filled])
    placed = {at: _Line(texts[at], padded[at], padded[at + 2], is_lower, is_wide) for at in filled}
    headings: dict[int, str] = {}
    for form in _FORMS:
        found = {at: line.text for at, line in placed.items() if form(line)}
        if 2 * len(found) <= len(filled):
            headings |= found
    if len(filled) > 2 and _is_a_title(placed[filled[0]], filled[1] in headings):
        headings[filled[0]] = texts[filled[0]]
    if len(headings) == len(filled):
        headings = {}
    kept = ["" if at in headings else line for at, line in enumerate(lines)]
    for at in filled:
        if labelled := _label_and_words(texts[at]):
            headings[at], kept[at] = labelled
    if headings:
        skipped = first_few([quoted(headings[at]) for at in sorted(headings)], 5)
        note(f"skipped what seems not to be words of the list: {skipped}")
    return kept


def _is_a_title(first: _Line, is_above_a_heading: bool) -> bool:
    """`Spellings`, or one capitalised word above the first heading"""
    word = first.text.rstrip(",;")
    is_unlike_the_rest = first.is_capitalised and first.is_among_lower_case
    is_set_apart = word.isalpha() and is_unlike_the_rest and is_above_a_heading
    return is_set_apart or word.lower() == "spellings"


def _label_and_words(text: str) -> tuple[str, str] | None:
    """The parts of `Group 2: pencil, rabbit`, `Tricky word: said` or `ai: rain, paint`.

    `river: stream` and `big: large, huge` are a word and its meaning.
    """
    found = _LABELLED.fullmatch(text)
    if not found or ITEM_MARK.match(text):
        return None
    label, words = found["label"], found["words"]
    if _SEVERAL.fullmatch(words):
        is_a_sound = all(label in word for word in re.findall(_WORD, words))
        is_a_label = is_a_sound or not (label.isalpha() and label.islower())
    else:
        is_a_label = words.islower() and not label.islower() and bool(_ABOUT_THE_LIST.search(label))
    return (f"{label}:", words) if is_a_label else None
