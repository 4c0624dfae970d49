"""Ways to see what is in anyone's trie or board, even one that has a mistake."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from boggle.course.kit.parts import Grid, Key

View: TypeAlias = Callable[[Any], list[tuple[Key, Any]]]


def visited(container: Any) -> list[tuple[Key, Any]]:
    """The entries that foldl passes to its f, as a list.

    It does not matter in which order f gets its arguments, or what is done with its result.
    """
    so_far = "so far"
    entries = []

    def f(*arguments: Any) -> str:
        others = [argument for argument in arguments if argument is not so_far]
        key, value = others[:2] if len(arguments) == 3 else others[0]
        entries.append((tuple(key), value))
        return so_far

    container.foldl(f, so_far)
    return entries


def looked_up(board: Any, side: int = 5) -> list[tuple[Key, str]]:
    """The positions of a board, each with the letter that lookup gives."""
    try:
        origin = 1 if board.lookup((side, side)) else 0
    except LookupError:
        origin = 0
    span = range(origin, origin + side)
    return [((r, c), board.lookup((r, c))) for r in span for c in span]


def letters(board: Any, view: View = visited) -> str:
    """A board's letters, row by row and in lower case."""
    return "".join(letter[0] for _, letter in sorted(view(board)) if letter).lower()


def rolls(shaker: Any, count: int, view: View = visited) -> list[str]:
    """A string of letters for each of that many shakes, row by row."""
    found = []
    for _ in range(count):
        with suppress(Exception):  # a shake that fails has an example of its own
            found.append(letters(shaker.shake(), view))
    return found


def in_lower_case(board: Any) -> Grid:
    """Our copy of your board, in lower case."""
    return Grid.of({(r, c): letter[0].lower() for (r, c), letter in visited(board)})
