"""Word lists that are tables: CSV, with commas, semicolons or tabs."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator

from boggle.errors import WordlistError
from boggle.messages.notes import note
from boggle.messages.phrases import quoted

WORD_COLUMNS = {
    *("word", "words", "term", "lemma", "headword", "entry"),
    *("palabra", "mot", "wort", "parola", "woord", "palavra", "kelime", "λέξη", "слово", "מילה"),
}
_OTHER_COLUMNS = {
    *("count", "freq", "frequency", "rank", "id", "index", "n", "length", "score", "points"),
    *("definition", "meaning", "description", "pos", "type", "notes", ""),
}
_SEPARATORS = ",;\t"
# A cell in quotes, as RFC 4180 has it: they open at the cell's start, and close at its end.
_QUOTED_CELL = r'(?<![^,;\t\n])"(?>(?:[^"]++|"")*)"(?![^,;\t\n])'


def unquoted(token: str) -> str:
    return token[1:-1] if len(token) > 1 and token[0] + token[-1] in ('""', "''", "“”") else token


def with_whole_records(text: str) -> str:
    """`text` with a space for each line break inside a quoted cell, so that a line is a record.

    A quote that is never closed joins nothing. Two stray ones do, with a note.
    """
    if '"' not in text or not any(separator in text for separator in _SEPARATORS):
        return text
    if not any(line.count('"') % 2 for line in text.split("\n")):
        return text
    first_line = text.lstrip().partition("\n")[0]
    separator = max(_SEPARATORS, key=first_line.count)
    inside_quotes: list[str] = []

    def joined(cell: re.Match[str]) -> str:
        _, *rest = cell[0].split("\n")
        inside_quotes.extend(
            line for line in rest if _looks_like_a_record(line, separator, first_line)
        )
        return cell[0].replace("\n", " ")

    text = re.sub(_QUOTED_CELL, joined, text)
    if inside_quotes:
        note(
            f"lines like {quoted(inside_quotes[0])} are inside a quoted cell, and were skipped; "
            "if they are entries, remove the stray quote above them"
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


def names_known_columns(line: str) -> bool:
    names = set(_names(line)) - {""}
    return bool(names & WORD_COLUMNS and names & _OTHER_COLUMNS)


def _names(header: str) -> list[str]:
    return [unquoted(name.strip()).lower() for name in re.split("[,;\t]", header, maxsplit=99)]


def column_of(lines: list[str], column: int) -> list[str]:
    """The cells of one column, below the header. Each line is a record."""
    header, *records = lines
    if not _OTHER_COLUMNS.intersection(_names(header)):
        note(f"took {quoted(header)} as a header, and only its column of words")
    separator = max(_SEPARATORS, key=header.count)
    unclosed = _unclosed(records, separator)
    if unclosed:
        note(f"a quote is never closed in lines like {quoted(unclosed[0])}, and was ignored")
        repaired = {record: record.replace('"', "") for record in unclosed}
        records = [repaired.get(record, record) for record in records]
    cells = (row[column].strip() for row in _rows(records, separator) if column < len(row))
    return list(filter(None, cells))


def _unclosed(records: list[str], separator: str) -> list[str]:
    """The records that end inside quotes, and so would take in the lines below them."""
    other = f"[^{separator}]*+"
    cell = rf' *+(?:"(?>(?:[^"]++|"")*)"|(?!")){other}'
    is_closed = re.compile(f"{cell}(?>(?:{separator}{cell})*)").fullmatch
    return [record for record in records if '"' in record and not is_closed(record)]


def _rows(records: list[str], separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(records, delimiter=separator, skipinitialspace=True)
    except csv.Error as cause:
        raise WordlistError(f"this starts like CSV, but is not: {cause}") from None
