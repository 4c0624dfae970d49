"""The entries of a word list's text: its words as written, without titles and annotations."""

from __future__ import annotations

import re

from boggle.errors import WordlistError, note, quoted
from boggle.formats.files import parse_json
from boggle.wordlist import MAX_WORDS, check_count

_SEPARATORS = re.compile(r"[\s,;]+")
_ANNOTATION = re.compile(r"[\t\d\[(<{]|: | [-–—=] ")
_WORD_COLUMNS = {"word", "words", "term", "lemma", "headword", "entry"}
_OTHER_COLUMNS = {
    *("count", "freq", "frequency", "rank", "id", "index", "n", "length", "score", "points"),
    *("definition", "meaning", "description", "pos", "type", "notes", ""),
}
_TOP = 10  # lines that a title may take


def entries(text: str) -> list[str]:
    if re.match(r"""\s*(\{\s*["'}]|\[\s*["'{\]])""", text):
        return _from_json(parse_json(text))
    check_count(text.count("\n") - 2 * text.count("\n\n") - _TOP)  # before the text is taken apart
    lines = [line.rstrip().rstrip(",;").lstrip(" ") for line in text.split("\n")]
    if "#" in text or text.startswith(("sep=", '"sep=')):
        lines = [line for line in lines if not line.startswith(("#", "sep=", '"sep='))]
    lines = _without_title(lines)
    lines = [line for line in lines if line]
    if lines and lines[0].isdecimal() and "/" in text:
        note("this is a Hunspell dictionary: it gives stems only, so inflections are missing")
        return [re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0] for line in lines[1:]]
    if lines and (column := _word_column(lines)) is not None:
        return _column(lines[1:], column, lines[0])
    lines = [line.lstrip().lstrip(",;") for line in lines]
    lines = [line for line in lines if line]
    return _words(lines[1:] if lines and lines[0].isdecimal() else lines)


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


def _tokens(line: str) -> list[str]:
    return [_unquoted(token) for token in _SEPARATORS.split(line, MAX_WORDS) if token]


def _unquoted(token: str) -> str:
    return token[1:-1] if len(token) > 1 and token[0] + token[-1] in ('""', "''", "“”") else token


def _shape(line: str) -> tuple[bool, bool, bool]:
    tokens = _tokens(line) or [""]
    return len(tokens) > 1, tokens[0].isupper(), tokens[0].istitle()


def _without_title(lines: list[str]) -> list[str]:
    """A title is a few words at the top that are set out unlike the entries below them."""
    start = next((i for i, line in enumerate(lines) if line), len(lines))
    top = lines[start : start + _TOP]
    apart = "" in top and any(lines[start + top.index("") :])
    end = start + (top.index("") if apart else 1)
    below = [line for line in lines[end : end + _TOP] if line]
    if not below or "\t" in top[0] or _word_column(top[:1] + below) is not None:
        return lines
    title = top[0]
    several, upper, capital = _shape(title)
    sentence = several and " " in title and (capital or (upper and apart and title.isupper()))
    # A block of several lines is a title only if none of it looks like an entry.
    if not all(" " in line or not line.isalpha() for line in lines[start + 1 : end]):
        end, below = start + 1, [line for line in top[1:] if line]
    is_label = title.lower() in _WORD_COLUMNS and not title.islower()
    unlike = all(_shape(line) != _shape(title) for line in below)
    if title.endswith(":") or ((sentence or is_label) and unlike):
        note(f"skipped the title {quoted(title)}")
        return lines[end:]
    return lines


def _names(header: str) -> list[str]:
    return [_unquoted(name.strip()).lower() for name in re.split("[,;\t]", header, maxsplit=99)]


def _word_column(lines: list[str]) -> int | None:
    """The words' column, if the first line is a header such as `word,count`."""
    names = _names(lines[0])
    column = next((i for i, name in enumerate(names) if name in _WORD_COLUMNS), None)
    if len(names) < 2 or len(lines) < 2:
        return None
    is_table = len(_names(lines[1])) > 1 or _OTHER_COLUMNS.intersection(names)
    return column if is_table and not any(name.isdecimal() for name in names) else None


def _column(lines: list[str], column: int, header: str) -> list[str]:
    import csv

    if not _OTHER_COLUMNS.intersection(_names(header)):
        note(f"took {quoted(header)} as a header, and only its column of words")
    separator = max(",;\t", key=header.count)
    try:
        rows = list(csv.reader(lines, delimiter=separator))
    except csv.Error as cause:
        raise WordlistError(f"this starts like CSV, but is not: {cause}") from None
    return [row[column].strip() for row in rows if column < len(row) and row[column].strip()]


def _is_annotated(line: str) -> bool:
    """Whether what follows the first word is about it: a count or a definition."""
    head, *rest = _SEPARATORS.split(line, 1)
    is_headword = len(head) > 1 and head.isupper() and not line.isupper()
    return bool(rest) and (is_headword or bool(_ANNOTATION.search(line)))


def _headword(line: str) -> str:
    """The first field that is not a number. A phrase before a tab stays whole."""
    fields = line.split("\t", 3) if "\t" in line else _SEPARATORS.split(line, 3)
    parts = [_unquoted(field.strip().removesuffix(":")) for field in fields]
    return next((part for part in parts if part.rstrip(".)").strip("0123456789")), line)


def _words(lines: list[str]) -> list[str]:
    words = [line for line in lines if line.isalpha()]
    others = [line for line in lines if not line.isalpha()]
    annotated = list(map(_is_annotated, others))
    mostly_annotated = 2 * sum(annotated) > len(lines)
    cut = spaced = ""  # a line of each kind that needs a note
    for line, is_annotated in zip(others, annotated, strict=True):
        if is_annotated or mostly_annotated:
            if is_annotated and not cut:
                cut = line
            words.append(_headword(line))
        else:
            if not spaced and re.search(r"[^\s,;]\s+[^\s,;]", line):
                spaced = line
            words += _tokens(line)
            check_count(len(words))
    if cut:
        note(f"took only the first word of lines like {quoted(cut)}")
    if spaced:
        note(f"took every word of lines like {quoted(spaced)}; put a tab before a definition")
    return words
