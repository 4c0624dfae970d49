"""The search by sets of squares, for boards with too many paths to try one by one.

It visits a prefix once for all the places where it lies, and looks for a real path only when the
prefix is a word. That is why a board of one letter takes no time.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.squares import EVERYWHERE, Squares
from boggle.engine.work import Work
from boggle.letters.tiles import BoardPath
from boggle.wordlist import from_lines


class _Prefix(NamedTuple):
    text: str
    endings: WordlistProtocol  # the subtrie at `text`
    candidates: tuple[int, ...]  # the squares where each of its tiles may lie
    taken: int  # the squares that every path of it must use


def search(
    board: GridBoard, wordlist: WordlistProtocol, min_length: int, work: Work
) -> Iterator[tuple[str, BoardPath]]:
    """Each word on the board, with a path."""
    squares = Squares.of(board)
    return _walk(squares, squares.showing, wordlist, min_length, work)


def path_of(board: GridBoard, word: str, work: Work) -> BoardPath | None:
    """A path that spells `word`, or None."""
    squares = Squares.of(board)
    tiles = [tile for tile in squares.showing if tile in word]
    found = _walk(squares, tiles, from_lines(f"{word}\n"), len(word), work)
    return next((path for _, path in found), None)


def _walk(
    squares: Squares,
    tiles: Collection[str],
    wordlist: WordlistProtocol,
    min_length: int,
    work: Work,
) -> Iterator[tuple[str, BoardPath]]:
    """Walk down the trie, by those of `tiles` that are in reach."""
    found: set[str] = set()
    stack = [_Prefix("", wordlist, (), 0)]
    while stack:
        text, endings, candidates, taken = stack.pop()
        squares.charge(candidates, work)
        is_wanted = len(text) >= min_length and text not in found
        if is_wanted and endings.lookup(()) is not None:
            path = squares.path(candidates, work)
            if path:
                found.add(text)
                yield text, path
        reach = (squares.around(candidates[-1]) if candidates else EVERYWHERE) & ~taken
        for tile in tiles:
            here = reach & squares.showing[tile]
            below = endings.sub(tuple(tile)) if here else None
            if below is not None:
                is_forced = here & (here - 1) == 0  # it is one square
                now_taken = taken | here if is_forced else taken
                stack.append(_Prefix(text + tile, below, (*candidates, here), now_taken))
