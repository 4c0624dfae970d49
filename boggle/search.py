"""functor Boggle (CMU problems 4 to 6), and the Berkeley handout's `solve`.

`_search` is the reference: it works on any word list, through `sub` and `lookup` alone. The
compiled search stands in for it on a `Wordlist`, and must find the same words.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from heapq import nlargest
from typing import Generic, TypeVar

from attrs import field, frozen

from boggle._chance import fresh_seed, from_user_seed
from boggle._grids import as_grid_board
from boggle._messages import printable
from boggle._paths import Path, Squares, Work
from boggle.board import BoardProtocol, GridBoard, ShakerProtocol, make_board
from boggle.dict_protocol import WordlistProtocol
from boggle.errors import BoggleError
from boggle.formats.boards import load_rows
from boggle.formats.files import StrPath
from boggle.formats.words import load_wordlist, note_accents
from boggle.game import Round, Verdict
from boggle.trie import Trie
from boggle.wordlist import from_lines, index_of

__all__ = ["Boggle", "find_paths", "find_words", "make_boggle", "solve", "standard_game"]

B = TypeVar("B", bound=BoardProtocol)


def _search(
    board: GridBoard, wordlist: WordlistProtocol, min_length: int, work: Work
) -> dict[str, Path]:
    """Each word on the board, with a path: a walk down the trie, led by the board.

    A prefix is visited once for all the places where it lies. Invariants of a stack entry:
    `endings` is the subtrie at `prefix`; `trail` has the squares where each of its tiles may lie;
    `taken` has those that every path must use; `reach` has those where the next tile may lie.
    """
    squares = Squares.of(board)
    tiles = [(tile, tuple(tile), showing) for tile, showing in squares.showing.items()]
    found: dict[str, Path] = {}
    stack: list[tuple[WordlistProtocol, str, tuple[int, ...], int, int]] = [
        (wordlist, "", (), 0, -1)
    ]
    while stack:
        endings, prefix, trail, taken, reach = stack.pop()
        squares.charge(trail, work)
        is_new_word = trail and len(prefix) >= min_length and prefix not in found
        if is_new_word and endings.lookup(()) is not None and (path := squares.path(trail, work)):
            found[prefix] = path
        for tile, letters, showing in tiles:
            if (here := reach & showing) and (below := endings.sub(letters)) is not None:
                used = taken if here & (here - 1) else taken | here
                stack.append(
                    (below, prefix + tile, (*trail, here), used, squares.around(here) & ~used)
                )
    return found


def find_paths(
    board: BoardProtocol,
    wordlist: WordlistProtocol,
    /,
    *,
    min_length: int = 3,
    work_limit: int | None = None,
) -> dict[str, tuple[tuple[int, int], ...]]:
    """The board's words in alphabetical order, each with one of its paths.

    A path is a (row, column) for each tile, counted from the top left square as (0, 0).
    """
    grid = as_grid_board(board)
    work, found = Work.allow(grid, work_limit), dict[str, Path]()
    if (index := index_of(wordlist)) is not None:
        found, undecided = index.paths(grid.rows, min_length)
        if not undecided:
            return found
        wordlist = from_lines("\n".join([*undecided, ""]))
    return dict(sorted((found | _search(grid, wordlist, min_length, work)).items()))


def find_words(
    board: BoardProtocol,
    wordlist: WordlistProtocol,
    /,
    *,
    min_length: int = 3,
    work_limit: int | None = None,
) -> tuple[str, ...]:
    """The board's words in alphabetical order. Qu counts as two letters.

    Raises `WorkLimitError` after `work_limit` steps; the default grows with the board.
    """
    grid = as_grid_board(board)
    work, words = Work.allow(grid, work_limit), list[str]()
    if (index := index_of(wordlist)) is not None:
        if (small := index.small_words(grid.rows, min_length)) is not None:
            return tuple(small)
        words, undecided = index.words(grid.rows, min_length)
        if not undecided:
            return tuple(words)
        wordlist = from_lines("\n".join([*undecided, ""]))
    return tuple(sorted([*words, *_search(grid, wordlist, min_length, work)]))


@frozen
class Boggle(Generic[B]):
    """signature BOGGLE. `make_boggle` makes one."""

    board: ShakerProtocol[B]
    wordlist: WordlistProtocol = field(repr=False)
    work_limit: int | None = field(default=None, kw_only=True)

    def find(self, board: BoardProtocol, min_length: int = 3) -> tuple[str, ...]:
        """The words of `min_length` letters or more, in alphabetical order, without repeats."""
        return find_words(board, self.wordlist, min_length=min_length, work_limit=self.work_limit)

    def words(self, board: BoardProtocol, min_length: int = 3) -> int:
        """Print the words that `find` gives, one a line, and return their number."""
        found = self.find(board, min_length)
        sys.stdout.write("".join(f"{word}\n" for word in found))
        return len(found)

    def play(self, min_length: int = 3) -> tuple[int, int]:
        """Play a round on standard input. Returns (words on the board, words the player found)."""
        board = self.board.shake()
        grid = as_grid_board(board)
        game = Round(grid, frozenset(self.find(grid, min_length)), min_length)
        board.show()
        print(f'Enter words of {min_length} letters or more. A line with "." ends the round.')
        for line in iter(sys.stdin.readline, ""):
            if line.strip() == ".":
                break
            for entry in line.split():
                game, verdict = game.enter(entry)
                if verdict is not Verdict.ACCEPTED:
                    print(f"{printable(entry)}: {verdict.value}")
        print("Missed words:", *game.missed, sep="\n")
        print(f"You found {len(game.found)} of {len(game.answers)} words ({game.percentage:.1f}%).")
        return len(game.answers), len(game.found)


def make_boggle(
    board: ShakerProtocol[B], wordlist: WordlistProtocol, *, work_limit: int | None = None
) -> Boggle[B]:
    """functor Boggle: the game over any implementations of BOARD and WORDLIST."""
    return Boggle(board, wordlist, work_limit=work_limit)


def standard_game(*, seed: int | None = None) -> Boggle[GridBoard]:
    """Problem 5: the game assembled from this package's parts. A seed fixes its boards."""
    gen = from_user_seed(fresh_seed() if seed is None else seed)
    return make_boggle(make_board(Trie[int, str].empty(), gen), load_wordlist())


def longest(k: int, alphabetical: Iterable[str]) -> list[str]:
    """The k longest words, longest first. Ties keep their order."""
    return nlargest(k, alphabetical, key=len)


def find_longest(
    k: int, board: GridBoard, wordlist: WordlistProtocol, min_length: int, work_limit: int | None
) -> list[str]:
    """`longest` of `find_words`. A strip of a large board first shows how long they must be."""
    if len(strip := board.rows[: len(board.rows) // 32]) > 1:
        sample = find_longest(k, GridBoard(strip), wordlist, min_length, work_limit)
        min_length = len(sample[-1]) if len(sample) == k else min_length
    return longest(k, find_words(board, wordlist, min_length=min_length, work_limit=work_limit))


def solve(
    k: int, board_path: StrPath, *, dict_path: StrPath | None = None, work_limit: int | None = None
) -> list[str]:
    """The k longest words of three letters or more, longest first, ties in alphabetical order.

    As in the Berkeley handout, each line of the file is a row and `q` is a plain Q. A ragged
    board, a missing dictionary and k < 1 each raise a `BoggleError`.
    """
    if not isinstance(k, int) or k < 1:
        raise BoggleError(f"k must be a positive whole number, not {k!r}")
    board = load_rows(board_path)
    wordlist = load_wordlist("standard" if dict_path is None else dict_path)
    note_accents(board.rows, wordlist)
    return find_longest(k, board, wordlist, 3, work_limit)
