"""A board's tiles as text that the board reader reads back, and a path as JSON."""

from __future__ import annotations

from collections.abc import Callable

from boggle.letters.languages import NO_LANGUAGE
from boggle.letters.q import letter_of
from boggle.letters.special import BLANK, has_special, is_special
from boggle.letters.tiles import BoardPath, Rows


def width(text: str) -> int:
    """The terminal columns that `text` takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import

    return max(wcswidth(text), 0)


def padded(text: str, room: int) -> str:
    return text + " " * (room - width(text))


def as_line(rows: Rows, plain_q: bool = False) -> str:
    """A board on one line, as in `qi/te`. A plain Q is `[q]`; Qu is `q`, or `[qu]` if `plain_q`."""
    texts = {tile: _in_line(tile, plain_q) for tile in set().union(*rows)}
    line = "/".join("".join(map(texts.__getitem__, row)) for row in rows)
    return line if len(rows) > 1 else line + "/"


def _in_line(tile: str, plain_q: bool) -> str:
    letter = letter_of(tile, plain_q)
    joins_the_letter_before = "\u1160" <= letter <= "\u11ff"  # a Hangul vowel or final consonant
    if len(letter) > 1 or tile == "q" or joins_the_letter_before:
        return f"[{tile}]"
    return letter


def as_grid(rows: Rows) -> str:
    """A board in aligned rows. Brackets and a closing `/` appear where reading back needs them."""
    longest_bare = 3 if len(rows[0]) > 1 else 1
    if has_special(rows):  # a first row like `* Ing Th` would be taken for a title
        longest_bare = min(longest_bare, 2)

    def written(tile: str) -> str:
        is_bare = tile == BLANK or not (tile == "q" or len(tile) > longest_bare or is_special(tile))
        face = NO_LANGUAGE.face(tile)
        return face if is_bare else f"[{face}]"

    grid = aligned(rows, written)
    return grid if len(rows) > 1 else grid + " /"


def aligned(rows: Rows, written: Callable[[str], str]) -> str:
    """The tiles, each as `written` has it, in columns."""
    texts = {tile: written(tile) for tile in set().union(*rows)}
    room = max(2, *map(width, texts.values()))
    cells = {tile: padded(text, room) for tile, text in texts.items()}
    return "\n".join(" ".join(map(cells.__getitem__, row)).rstrip() for row in rows)


def path_as_json(path: BoardPath) -> str:
    return str([list(square) for square in path])
