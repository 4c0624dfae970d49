"""Special tiles. Like any tile, each is a string, and its letters are spelled in full.

`*` is a blank: any one letter. `a/o` is either of the two. `re-` only begins a word, and `-ing`
only ends one.
"""

from __future__ import annotations

from collections.abc import Iterable

from boggle.letters.spelling import fold, is_letters

BLANK = "*"


class SpecialRows(tuple[tuple[str, ...], ...]):  # stored pickles name this class
    """A board's rows that have a special tile, so that no search has to look for one."""

    __slots__ = ()


def has_special(rows: Iterable[Iterable[str]]) -> bool:
    """Whether the `rows` of a `GridBoard` have a special tile. It takes constant time."""
    return isinstance(rows, SpecialRows)


def is_special(tile: str) -> bool:
    if tile == BLANK:
        return True
    if "/" in tile:
        return tile.count("/") == 1 and all(map(is_letters, tile.split("/")))
    return tile.count("-") == 1 and is_letters(tile.strip("-"))


def special_tile(cell: str) -> str | None:
    """The special tile that a cell is, with or without brackets; or None. `?` is a blank too."""
    text = cell[1:-1] if cell.startswith("[") and cell.endswith("]") else cell
    if text == "?":
        return BLANK
    return fold(text) if is_special(text) else None


def readings(tile: str) -> list[str]:
    """What a tile may spell. A blank's one reading is `BLANK`."""
    return tile.strip("-").split("/")


def only_begins(tile: str) -> bool:
    return tile.endswith("-")


def only_ends(tile: str) -> bool:
    return tile.startswith("-")
