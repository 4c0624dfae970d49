"""The entries of a word list's text: its words as written, without titles and annotations.

`_FORMS` lists the forms of a list, in the order in which they are tried. A form gives the entries,
or None if the lines are not in that form. What is in none of them has only words on its lines.
"""

from __future__ import annotations

import re
from itertools import filterfalse

from boggle.errors import WordlistError
from boggle.formats.json_text import parse_json
from boggle.formats.words.lines import MOST_TITLE_LINES, entry_lines, tokens
from boggle.formats.words.tables import (
    WORD_COLUMNS,
    column_of,
    names_known_columns,
    unquoted,
    word_column,
)
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.wordlist import check_count

_JSON = re.compile(r"""\s*(\{\s*["'}]|\[\s*["'{\]])""")
_FLAGGED_STEM = re.compile(r"[^\W\d_][^\s/]*/\S+")
_BEFORE_THE_ENTRY = re.compile(r"\s*[,;]*(?:[-*•–]\s+)?")  # empty cells, or a bullet
# A rank, a count or a share: `1.`, `2)`, `1,234`, `41.5`, `3e-5`, `12%`.
_NUMBERS = re.compile(
    r"""(?:["(\[]?[-+]?\.?\d[\d.,]*?(?:[eE][-+]?\d+)?%?(?:[.):"\]]?[\s,;]+|[.)](?=[^\W\d])))+"""
)
_WORDS_AND_NUMBERS = re.compile(r"(?=.* )[\w .,'’+&/-]+")
_ANNOTATION = re.compile(r"""[\t\d\[(<{]|: | [-–—=] |[,;] ?"[^"]*\s""")
_END_OF_HEAD = re.compile(r"""[\t,;]|(?<=\S)\s+[-+]?[\d\[(<{]|:(?: |$)| [-–—=] """)


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def entries(text: str) -> list[str]:
    if is_json(text):
        return _from_json(parse_json(text))
    # Before the text is taken apart:
    check_count(text.count("\n") - 2 * text.count("\n\n") - MOST_TITLE_LINES)
    found = _nothing_but_a_word_a_line(text)
    if found is not None:
        return found
    lines = entry_lines(text)
    for form in _FORMS:
        found = form(lines)
        if found is not None:
            return found
    return _only_words(_plain_lines(lines))


def _nothing_but_a_word_a_line(text: str) -> list[str] | None:
    """The commonest form, at once: nothing in it could be a title, a comment or an annotation."""
    if any(sign in text for sign in [*' \t,;:"“#/%=0123456789', "'\n"]) or text.endswith("'"):
        return None
    found = text.split()
    has_other_spaces = sum(map(len, found)) + text.count("\n") < len(text)
    return None if has_other_spaces or not found or found[0].lower() in WORD_COLUMNS else found


def _from_json(value: object) -> list[str]:
    if isinstance(value, dict):
        lists = [key for key, item in value.items() if isinstance(item, list)]
        if "words" in lists:
            value = value["words"]
        elif len(lists) == 1:
            note(f"took the list under the key {quoted(lists[0])} as the words")
            value = value[lists[0]]
        else:
            if any(isinstance(item, list | dict) for item in value.values()):
                note('took the keys of the JSON object as the words; else put a list under "words"')
            value = list(value)
    items = value if isinstance(value, list) else [value]
    words = [item.get("word") if isinstance(item, dict) else item for item in items]
    if not all(isinstance(word, str) for word in words):
        raise WordlistError('expected JSON like ["soil", "oil"]')
    return [str(word).strip() for word in words]


def _hunspell_stems(lines: list[str]) -> list[str] | None:
    """`soil/AB`, under a count of the lines or not. With none, an odd `and/or` is not enough."""
    flagged = [line for line in lines if "/" in line and _FLAGGED_STEM.match(line)]
    if not flagged:
        return None
    has_count = lines[0].isdecimal()
    counts_the_lines = has_count and 2 * int(lines[0][:9]) >= len(lines) - 1
    unlike_words = sum(not line.partition("/")[2].islower() for line in flagged)
    if not (counts_the_lines or 5 * unlike_words > len(lines) or 2 * len(flagged) > len(lines)):
        return None
    note("this is a Hunspell dictionary, and its .aff is not beside it, so inflections are missing")
    stems = (re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0] for line in lines[has_count:])
    return list(filter(None, stems))


def _table_with_a_header(lines: list[str]) -> list[str] | None:
    """`word,count` above `the,231`"""
    column = word_column(lines)
    return None if column is None else column_of(lines, column)


def _header_alone(lines: list[str]) -> list[str] | None:
    """`word,count` and no more is an empty table, or two words."""
    if len(lines) != 1 or not names_known_columns(lines[0]) or len(tokens(lines[0])) > 5:
        return None
    note(f"took {quoted(lines[0])} as words, though it may be the header of an empty table")
    return tokens(lines[0])


def _annotated_words(lines: list[str]) -> list[str] | None:
    """`the 231`, `900 SOIL` or `AA rough lava`, on most lines. Then every line is one entry."""
    if 2 * sum(map(str.isalpha, lines)) >= len(lines):
        return None
    lines = _plain_lines(lines)
    others = list(filterfalse(str.isalpha, lines))
    if 2 * sum(map(_is_annotated, others)) <= len(lines):
        return None
    _note_annotations(others)
    heads = list(map(_head, lines))
    if _are_mostly_single(heads):
        return heads
    return [
        head if "\t" in line else head.partition(" ")[0]
        for head, line in zip(heads, lines, strict=True)
    ]


_FORMS = (_hunspell_stems, _table_with_a_header, _header_alone, _annotated_words)


def _only_words(lines: list[str]) -> list[str]:
    """A word a line, or several. Where most stand alone, `lis pendens` is a phrase."""
    found = list(filter(str.isalpha, lines))
    others = list(filterfalse(str.isalpha, lines))
    numbered = list(filter(_is_annotated, filter(_WORDS_AND_NUMBERS.fullmatch, others)))
    # In a long list of plain words, an odd `catch 22` is a phrase, not a word and its count.
    phrases = set(numbered) if 100 * len(numbered) < len(lines) else set()
    annotated = []
    for line in others:
        if line not in phrases and _is_annotated(line):
            annotated.append(line)
            found.append(_head(line))
        else:
            cells = (unquoted(cell.strip()) for cell in re.split("[,;]", line))
            found += filter(None, cells)
            check_count(len(found))
    _note_annotations(annotated)
    _note_columns(lines)
    if _are_mostly_single(found):
        return found
    spaced = next((cell for cell in found if _has_a_space(cell)), "")
    if spaced:
        note(f"took every word of lines like {quoted(spaced)}; put a tab before a definition")
    return [word for cell in found for word in tokens(cell)]


def _plain_lines(lines: list[str]) -> list[str]:
    """The lines without empty cells or bullets at their starts, and without a count at the top."""
    stripped = (line if line.isalpha() else _BEFORE_THE_ENTRY.sub("", line, 1) for line in lines)
    lines = list(filter(None, stripped))
    return lines[1:] if lines and lines[0].isdecimal() else lines


def _is_annotated(line: str) -> bool:
    """Whether a line has one word, and the rest is about it: a count or a definition."""
    first, *rest = re.split(r"[\s,;]+", line, maxsplit=1)
    if not rest:
        return bool(_NUMBERS.match(line))
    return _is_a_headword(first, line) or bool(_ANNOTATION.search(line))


def _is_a_headword(first: str, line: str) -> bool:
    return len(first) > 1 and first.isupper() and not line.isupper()


def _head(line: str) -> str:
    """An annotated line's entry: what is after any numbers, and before the first annotation."""
    numbers = _NUMBERS.match(line)
    rest = line[numbers.end() :] if numbers else line
    if "\t" in rest:
        return unquoted(rest.partition("\t")[0].strip().removesuffix(":"))
    head = unquoted(_END_OF_HEAD.split(rest, maxsplit=1)[0].strip())
    first = head.partition(" ")[0]
    return first if _is_a_headword(first, head) else head


def _note_annotations(lines: list[str]) -> None:
    example = next(filter(_is_annotated, lines), None)
    if example:
        note(f"took only the first word of lines like {quoted(example)}")


def _note_columns(lines: list[str]) -> None:
    """In `soil,dirt` above `oil,fat`, nothing tells words from their meanings."""
    widths = {len(re.split("[,;]", line, maxsplit=9)) for line in lines[:100]}
    if len(lines) > 1 and widths in ({2}, {3}):
        note(
            f"took every cell of lines like {quoted(lines[0])} as a word; "
            'to take one column, name it "word" in a header'
        )


def _are_mostly_single(found: list[str]) -> bool:
    return 2 * sum(map(_has_a_space, filterfalse(str.isalpha, found))) < len(found)


def _has_a_space(entry: str) -> bool:
    return len(entry.split(maxsplit=1)) > 1
