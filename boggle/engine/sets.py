"""The search by sets of squares, for boards with too many paths to try one by one.

It visits a prefix once for all the places where it lies, and looks for a real path only when the
prefix is a word. That is why a board of one letter takes no time.
"""

from __future__ import annotations

from typing import NamedTuple

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.squares import EVERYWHERE, Path, Squares, Work


class _Prefix(NamedTuple):
    text: str
    endings: WordlistProtocol  # the subtrie at `text`
    trail: tuple[int, ...]  # the squares where each of its tiles may lie
    taken: int  # the squares that every path of it must use


def search(
    board: GridBoard, wordlist: WordlistProtocol, min_length: int, work: Work
) -> dict[str, Path]:
    """Each word on the board, with a path: a walk down the trie, led by the board."""
    squares = Squares.of(board)
    found: dict[str, Path] = {}
    stack = [_Prefix("", wordlist, (), 0)]
    while stack:
        text, endings, trail, taken = stack.pop()
        squares.charge(trail, work)
        is_wanted = len(text) >= min_length and text not in found
        if is_wanted and endings.lookup(()) is not None:
            path = squares.path(trail, work)
            if path:
                found[text] = path
        reach = _reach(squares, trail) & ~taken
        for tile, showing in squares.showing.items():
            here = reach & showing
            below = endings.sub(tuple(tile)) if here else None
            if below is not None:
                is_forced = here & (here - 1) == 0  # it is one square
                now_taken = taken | here if is_forced else taken
                stack.append(_Prefix(text + tile, below, (*trail, here), now_taken))
    return found


def path_of(board: GridBoard, word: str, work: Work) -> Path | None:
    """A path that spells `word`, or None."""
    squares = Squares.of(board)
    stack: list[tuple[int, tuple[int, ...]]] = [(0, ())] if word else []
    while stack:
        spelled, trail = stack.pop()
        squares.charge(trail, work)
        path = squares.path(trail, work) if spelled == len(word) else None
        if path:
            return path
        reach = _reach(squares, trail)
        for tile, showing in squares.showing.items():
            if word.startswith(tile, spelled) and reach & showing:
                stack.append((spelled + len(tile), (*trail, reach & showing)))
    return None


def _reach(squares: Squares, trail: tuple[int, ...]) -> int:
    """Where the tile after a trail may lie."""
    return squares.around(trail[-1]) if trail else EVERYWHERE
