"""Letters and tiles: one spelling for comparing them, and the ways to write them.

A tile is a string of lower-case letters (`a`, `qu`, `th`), or `HOLE`.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from boggle.errors import BoardError, BoggleError

HOLE = "."
MAX_SQUARES = 25_000_000

# Letters with a stroke or a ligature, which Unicode does not decompose; and Russian ё.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "œ": "oe", "æ": "ae", "ё": "е"}


def fold(text: str) -> str:
    """`text` in lower case, with accents composed, and with one sigma and one dotted i."""
    if text.isascii():
        return text.lower()
    lower = unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")
    return unicodedata.normalize("NFC", lower)


def is_mark(char: str) -> bool:
    """Whether `char` belongs to the letter before it, as an Indic vowel sign does."""
    return unicodedata.category(char).startswith("M")


def is_letters(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text))


def without_accents(text: str) -> str:
    """Folded `text` with its Latin and Greek accents removed. `ß` and `й` are letters, and stay."""
    if text.isascii():
        return text
    changes = {ord(char): plain for char in set(text) if (plain := _unaccented(char)) != char}
    return text.translate(changes) if changes else text


@lru_cache(maxsize=4096)
def _unaccented(char: str) -> str:
    if "\N{COMBINING GRAVE ACCENT}" <= char <= "\N{COMBINING LATIN SMALL LETTER X}":
        return ""
    base = unicodedata.normalize("NFD", char)[0]
    if base < "\N{CYRILLIC CAPITAL LETTER IE WITH GRAVE}":
        char = base
    return _PLAIN.get(char, char)


def face(tile: str) -> str:
    """A tile as a die shows it: `A`, `Qu`. `ß` has no capital that reads back, so it stays."""
    capital = tile.capitalize()
    return capital if fold(capital) == tile else tile


def width(text: str) -> int:
    """The terminal columns that `text` takes."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(unicodedata.category(char) == "Mn" for char in text)


def padded(text: str, room: int) -> str:
    return text + " " * (room - width(text))


def as_line(rows: Sequence[Sequence[str]]) -> str:
    """A board on one line, as in `qi/te`. There `q` is Qu, and `[q]` is a plain Q."""
    line = "/".join("".join(map(_in_line, row)) for row in rows)
    return line if len(rows) > 1 else line + "/"


def _in_line(tile: str) -> str:
    if tile == "qu":
        return "q"
    # A Hangul vowel or final consonant would join the letter before it.
    stands_alone = len(tile) == 1 and tile != "q" and not "\u1160" <= tile <= "\u11ff"
    return tile if stands_alone else f"[{tile}]"


def as_grid(rows: Sequence[Sequence[str]]) -> str:
    """A board in aligned rows. Brackets and a closing `/` appear where reading back needs them."""
    longest_bare = 3 if len(rows[0]) > 1 else 1

    def written(tile: str) -> str:
        return f"[{face(tile)}]" if tile == "q" or len(tile) > longest_bare else face(tile)

    return aligned(rows, written) + ("" if len(rows) > 1 else " /")


def aligned(rows: Sequence[Sequence[str]], written: Callable[[str], str]) -> str:
    """The tiles, each as `written` has it, in columns."""
    texts = {tile: written(tile) for tile in set().union(*rows)}
    room = max(2, *map(width, texts.values()))
    cells = {tile: padded(text, room) for tile, text in texts.items()}
    return "\n".join(" ".join(map(cells.__getitem__, row)).rstrip() for row in rows)


def check_size(squares: int) -> None:
    if squares > MAX_SQUARES:
        raise BoardError(f"the board is too large: the limit is {MAX_SQUARES:,} squares")


def as_size(size: Iterable[int]) -> tuple[int, int]:
    match tuple(size):
        case (int(rows), int(columns)) if min(rows, columns) >= 1 and rows * columns <= MAX_SQUARES:
            return rows, columns
    raise BoggleError(f"a size is (rows, columns), with 1 to {MAX_SQUARES:,} squares, not {size!r}")
