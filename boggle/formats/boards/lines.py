"""Which lines of a board's text hold the board, and which are borders, comments or titles.

One rule comes first: a line that fits as a row is a row. The last row shows what fits, since it
cannot be a title. Each other kind of line is a named function, and `_TITLES` lists the titles.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import filterfalse
from typing import NamedTuple

from boggle.formats.boards.cells import (
    COMMENT,
    LONGEST_BARE_TILE,
    PADDING,
    SEPARATORS,
    fields,
    is_cell,
    is_ordinary,
)
from boggle.letters.cells import Cells, unspaced
from boggle.letters.spelling import fold
from boggle.letters.tiles import HOLE
from boggle.messages.notes import note
from boggle.messages.phrases import quoted

SIZE_LINE = re.compile(r'\s*"?(\d{1,9})"?(?:[ \t,;x×]+"?(\d{1,9})"?)?[\s,;"]*')  # `4 4`, `4x4`, `4`

_BORDER = r"[-+=|:\s\u2500-\u257f]*"
_EXCELS_HINT = r'"?sep=."?\s*'
_WORD_PART = r"-\w{1,4}|\w{1,4}-|\w\w?/\w\w?|\[.+\]"
_ONLY_SPACED_ROWS = r"(?ai)(?:\d+ \d+\n)?(?>(?:(?>(?: *+(?:qu|[a-z])\b)+) *+(?:\n|\Z))+)"
_SHORT = 1000  # characters; on a longer board, looking for titles costs less than that pattern
_MOST_TITLES = 10


def row_lines(text: str, strict: bool) -> list[str]:
    """The lines that hold the board, folded, with those that give its size if there are any.

    `strict` also keeps any line that might be a ragged row.
    """
    if is_only_rows(text):
        return fold(text).split()
    if len(text) < _SHORT and re.fullmatch(_ONLY_SPACED_ROWS, text):
        return text.lower().splitlines()
    lines = _without(_is_border, text.split("\n"))
    if lines and re.fullmatch(_EXCELS_HINT, lines[0]):
        del lines[0]
    rows = _without(_is_blank, lines)
    if len(rows) < 2 and "#" not in text:
        return list(map(fold, rows))
    bottom = next((row for row in reversed(rows) if row.lstrip()[:1] != "#"), "".join(rows[-1:]))
    last = _LastRow.of(fold(bottom))
    if "#" in text:
        lines = _without(lambda line: _is_comment(line, last), lines)
    while lines and _is_blank(lines[-1]):
        lines.pop()
    lines = _without_titles(lines, last, strict)
    tabs = bottom.count("\t")  # a line of as many tabs is a spreadsheet's empty row
    folded = {
        line: fold(line) for line in set(lines) if line.strip() or 0 < tabs == line.count("\t")
    }
    return [folded[line] for line in lines if line in folded]


def is_only_rows(text: str) -> bool:
    """Whether there is nothing but letters, with no blank line that could set a title apart."""
    return text.replace("\n", "").isalpha() and "\n\n" not in text.strip()


def _without(is_unwanted: Callable[[str], bool], lines: list[str]) -> list[str]:
    """A tall board has few distinct lines, so each is judged once."""
    unwanted = set(filter(is_unwanted, filterfalse(str.isalpha, set(lines))))
    return [line for line in lines if line not in unwanted] if unwanted else lines


# What a row looks like.


class _LastRow(NamedTuple):
    widths: tuple[int, int]  # with `qu` as two tiles, and as one
    is_spaced: bool
    is_prose: bool
    has_slash: bool

    @classmethod
    def of(cls, line: str) -> _LastRow:
        widths = len(_cells(line)), len(_cells(line, join_qu=True))
        return cls(widths, _is_spaced(line), _is_prose(line), "/" in line)


def _parts(line: str) -> list[str]:
    return fields(line.strip("|│ ").rstrip(",; \t"))


def _cells(line: str, join_qu: bool = False) -> Cells:
    parts = _parts(line)
    return unspaced(parts[0], join_qu) if len(parts) == 1 else tuple(parts)


def _is_spaced(line: str) -> bool:
    return len(_parts(line)) > 1


def _fits(line: str, last: _LastRow) -> bool:
    """Whether `line` could be a row of the same board, of letters and holes."""
    cells = _cells(line)
    if not all(map(is_ordinary, set(cells))):
        return False
    if _is_spaced(line) and not last.is_spaced and any(len(c) > 1 and c != "qu" for c in cells):
        return False
    return len(cells) == last.widths[0] or len(_cells(line, join_qu=True)) == last.widths[1]


def _fits_with_special_tiles(line: str, last: _LastRow) -> bool:
    """Titles and comments have `?`, `*` and `-` too, so here the tiles must be separated."""
    parts = _parts(line)
    has_letters = any(map(str.isalpha, line))
    is_as_wide = last.is_spaced and len(parts) == last.widths[0]
    return is_as_wide and has_letters and all(map(is_cell, parts))


def _is_prose(line: str) -> bool:
    """Whether a line reads as words rather than as a mistyped row."""
    lengths = sorted([0, 0, *map(len, re.findall(r"[^\W\d_]+", line))], reverse=True)
    if line.rstrip(PADDING + ",;").endswith(":"):
        return lengths[0] > 1
    if re.search(r"\d[-/.]\d\d?[-/.]\d", line):
        return True  # a date
    has_more = lengths[1] > 1 or bool(re.search(r"\d", line))
    return _is_spaced(line) and (lengths[0] > 3 or (lengths[0] == 3 and has_more))


# Lines that are skipped wherever they stand.


def _is_blank(line: str) -> bool:
    return not line.strip().strip(PADDING + SEPARATORS)


def _is_border(line: str) -> bool:
    return bool(re.fullmatch(_BORDER, line) and re.search(r"[-=─━═]{3}", line))


def _is_comment(line: str, last: _LastRow) -> bool:
    """`# Monday`, but not `# a t`, which starts with a hole."""
    if not COMMENT.match(line):
        return False
    line = fold(line)
    is_letter_by_letter = all(is_ordinary(c) and (len(c) < 2 or c == "qu") for c in _cells(line))
    if _fits(line, last) or (_is_spaced(line) and is_letter_by_letter):
        return False
    if _fits_with_special_tiles(line, last):
        note(f'skipped the comment {quoted(line.strip())}; if it is a row, start it with "{HOLE}"')
    return True


# Titles.


class _TopLine(NamedTuple):
    """A line above the board that does not fit as a row, and what is below it."""

    text: str
    blanks_below: tuple[bool, ...]  # for each of the next three lines, whether it is blank
    last: _LastRow
    strict: bool

    @property
    def stands_apart(self) -> bool:
        return self.blanks_below[0]

    @property
    def is_above_a_block(self) -> bool:
        """Whether it stands apart from what is surely a whole board."""
        is_block = self.blanks_below[1:] == (False, False)
        return self.stands_apart and (is_block or self.last.has_slash or self.last.widths[0] > 8)

    @property
    def is_one_word(self) -> bool:
        """Whether it is a word that may be a title. Among double-spaced rows, none is."""
        is_double_spaced = self.is_above_a_block and self.blanks_below[1:] == (False, True)
        if self.strict or is_double_spaced or _is_spaced(self.text) or _is_prose(self.text):
            return False
        return sum(map(str.isalpha, self.text)) >= 2


def _phrase(line: _TopLine) -> bool:
    """`Monday's puzzle`, `Board:`, `2024-05-01`"""
    return _is_prose(line.text) and (line.stands_apart or not line.last.is_prose)


def _word_set_apart(line: _TopLine) -> bool:
    """`Puzzle`, and then a blank line."""
    return line.is_one_word and line.is_above_a_block


def _word_above_spaced_rows(line: _TopLine) -> bool:
    """`Puzzle`, and then `s o`."""
    return line.is_one_word and line.last.is_spaced and len(line.text) > LONGEST_BARE_TILE


def _hashtag(line: _TopLine) -> bool:
    """`#monday`"""
    return line.is_one_word and line.text.startswith("#")


_TITLES = (_phrase, _word_set_apart, _word_above_spaced_rows, _hashtag)


def _is_title(line: _TopLine) -> bool:
    if _is_a_whole_board(line.text) or _is_a_row_of_word_parts(line):
        return False
    return any(form(line) for form in _TITLES)


def _is_a_row_of_word_parts(line: _TopLine) -> bool:
    """`re- -ing` or `* [ing] th`, which look like phrases. A blank proves nothing: `* My Day *`."""
    has_word_part = any(re.fullmatch(_WORD_PART, part) for part in _parts(line.text))
    is_above_a_row = not line.stands_apart
    return has_word_part and is_above_a_row and _fits_with_special_tiles(line.text, line.last)


def _is_a_whole_board(line: str) -> bool:
    tiles = line.split("\t")[0].replace("/", "")
    return "/" in line and all(map(is_ordinary, set(_cells(tiles))))


def _without_titles(lines: list[str], last: _LastRow, strict: bool) -> list[str]:
    titles: list[str] = []
    start = 0
    while start < len(lines) - 1 and len(titles) < _MOST_TITLES:
        line = fold(lines[start])
        if not _is_blank(line):
            if SIZE_LINE.fullmatch(line) or _fits(line, last):
                break
            blanks = tuple(map(_is_blank, lines[start + 1 : start + 4]))
            text = line.strip().rstrip(",;")
            if not _is_title(_TopLine(text=text, blanks_below=blanks, last=last, strict=strict)):
                break
            titles.append(lines[start].strip().rstrip(",;"))
        start += 1
    if titles:
        could_be_a_row = _fits_with_special_tiles(fold(titles[-1]), last)
        advice = "; if it is a row, put its long tiles in [brackets]" if could_be_a_row else ""
        note(f"skipped the title {quoted(' '.join(titles))}{advice}")
    return lines[start:]
