"""Word lists that are tables: CSV, with commas, semicolons or tabs."""

from __future__ import annotations

import re

from boggle.errors import WordlistError, note, quoted

WORD_COLUMNS = {"word", "words", "term", "lemma", "headword", "entry"}
_OTHER_COLUMNS = {
    *("count", "freq", "frequency", "rank", "id", "index", "n", "length", "score", "points"),
    *("definition", "meaning", "description", "pos", "type", "notes", ""),
}
_SEPARATORS = ",;\t"
# A cell in quotes, as RFC 4180 has it: they open at the cell's start, and close at its end.
_QUOTED_CELL = r'(?<![^,;\t\n])"(?:[^"]++|"")*+"(?![^,;\t\n])'


def unquoted(token: str) -> str:
    return token[1:-1] if len(token) > 1 and token[0] + token[-1] in ('""', "''", "“”") else token


def with_whole_records(text: str) -> str:
    """`text` with a space for each line break inside a quoted cell, so that a line is a record.

    A quote that is never closed joins nothing. Two stray ones do, which earns a note.
    """
    if '"' not in text or not any(separator in text for separator in _SEPARATORS):
        return text
    first_line = text.lstrip().partition("\n")[0]
    separator = max(_SEPARATORS, key=first_line.count)
    swallowed: list[str] = []

    def joined(cell: re.Match[str]) -> str:
        _, *rest = cell[0].split("\n")
        swallowed.extend(line for line in rest if _looks_like_a_record(line, separator, first_line))
        return cell[0].replace("\n", " ")

    text = re.sub(_QUOTED_CELL, joined, text)
    if swallowed:
        note(
            f"lines like {quoted(swallowed[0])} are inside a quoted cell, and are no entries; "
            "if they should be, remove the stray quote above them"
        )
    return text


def _looks_like_a_record(line: str, separator: str, model: str) -> bool:
    cells = line.split(separator)
    return len(cells) == model.count(separator) + 1 and any(map(str.isalpha, cells))


def word_column(lines: list[str]) -> int | None:
    """The words' column, if the first line is a header such as `word,count`."""
    names = _names(lines[0]) if len(lines) > 1 else []
    column = next((at for at, name in enumerate(names) if name in WORD_COLUMNS), None)
    if column is None or len(names) < 2 or any(map(str.isdecimal, names)):
        return None
    is_table = len(_names(lines[1])) > 1 or _OTHER_COLUMNS.intersection(names)
    return column if is_table else None


def _names(header: str) -> list[str]:
    return [unquoted(name.strip()).lower() for name in re.split("[,;\t]", header, maxsplit=99)]


def column_of(lines: list[str], column: int) -> list[str]:
    """The cells of one column, below the header. Each line is a record."""
    header, *records = lines
    if not _OTHER_COLUMNS.intersection(_names(header)):
        note(f"took {quoted(header)} as a header, and only its column of words")
    separator = max(_SEPARATORS, key=header.count)
    cells = []
    unclosed = []
    for record in records:
        row = _cells(record, separator) if '"' in record else record.split(separator)
        if row is None:
            unclosed.append(record)
            row = [cell.strip('"') for cell in record.split(separator)]
        cells += row[column : column + 1]
    if unclosed:
        note(f"a quote is never closed in lines like {quoted(unclosed[0])}, and was ignored")
    return list(filter(None, map(str.strip, cells)))


def _cells(record: str, separator: str) -> list[str] | None:
    """A record's cells, or None if a quote in it is never closed."""
    import csv

    try:
        rows = list(csv.reader([record, ""], delimiter=separator, skipinitialspace=True))
    except csv.Error as cause:
        raise WordlistError(f"this starts like CSV, but is not: {cause}") from None
    return rows[0] if len(rows) == 2 else None  # an open quote takes in the empty line too
