"""signature BOGGLE and functor Boggle (CMU problems 4 to 6), and the Berkeley handout's `solve`.

`backtrack` is the specification, and it is what runs on anyone's word list. The solver puts a
faster search in its place for our own word lists, or when a board has too many paths.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import field, frozen

from boggle.board import BoardProtocol, GridBoard, Position, ShakerProtocol, make_board
from boggle.dice.seeds import from_user_seed
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.backtracking import Steps
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.formats.boards import load_rows
from boggle.formats.words import load_wordlist, note_accents
from boggle.letters.tiles import BoardPath
from boggle.listing import as_listed, keys_as_listed
from boggle.messages.phrases import printable
from boggle.rules import STANDARD, Rules, Verdict
from boggle.rules.editions import with_min_length
from boggle.scoring.percentage import percentage
from boggle.textfiles.files import StrPath
from boggle.trie import Trie
from boggle.wordlist import language_of

__all__ = [
    "Boggle",
    "BoggleProtocol",
    "Step",
    "find_paths",
    "find_words",
    "make_boggle",
    "solve",
    "standard_game",
    "trace",
]

B = TypeVar("B", bound=BoardProtocol)
_Cubes: TypeAlias = Iterable[tuple[Position, str, tuple[str, ...]]]


class BoggleProtocol(Protocol[B]):
    """signature BOGGLE"""

    @property
    def board(self) -> ShakerProtocol[B]:
        """structure Board"""

    def words(self, board: B, min_length: int, /) -> int:
        """Print the words of `min_length` letters or more, alphabetically, and count them."""


# Problem 4: the search.


def _around(square: Position) -> list[Position]:
    row, column = square
    return [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


def backtrack(
    tiles: Mapping[Position, str],
    wordlist: WordlistProtocol,
    neighbours: Callable[[Position], Iterable[Position]] = _around,
) -> Steps:
    """(prefix, path, is_word) for every path that spells the start of a word, depth first."""
    cubes = {square: (square, tile, tuple(tile)) for square, tile in tiles.items()}  # Qu is "qu"
    touching = {square: [cubes[at] for at in neighbours(square) if at in cubes] for square in cubes}

    def extend(prefix: str, path: BoardPath, endings: WordlistProtocol, reach: _Cubes) -> Steps:
        # Invariants: `path` spells `prefix` and has no square twice; `endings` is the subtrie at
        # `prefix`; `reach` has the cubes that touch the path's end, or at the start all cubes.
        for square, tile, letters in reach:
            if square in path:
                continue  # a cube is used only once
            below = endings.sub(letters)
            if below is None:
                continue  # no word goes on this way
            spelled, taken = prefix + tile, (*path, square)
            yield spelled, taken, below.lookup(()) is not None
            yield from extend(spelled, taken, below, touching[square])

    return extend("", (), wordlist, cubes.values())


def make_boggle(
    board: ShakerProtocol[B], wordlist: WordlistProtocol, *, work_limit: int | None = None
) -> Boggle[B]:
    """functor Boggle: the game over any implementations of BOARD and WORDLIST.

    `board` is the structure BOARD, which is a shaker, and not one board that it has shaken.
    """
    return Boggle(board, wordlist, work_limit=work_limit)


@frozen
class Boggle(Generic[B]):
    """A BOGGLE, with problem 6's `play`. `make_boggle` makes one."""

    board: ShakerProtocol[B]
    wordlist: WordlistProtocol = field(repr=False)
    work_limit: int | None = field(default=None, kw_only=True)

    def words(self, board: BoardProtocol, min_length: int = 3) -> int:
        """Print the words that `find` gives, one a line, and return their number."""
        found = self.find(board, min_length)
        sys.stdout.write("".join(f"{word}\n" for word in found))
        return len(found)

    def find(self, board: BoardProtocol, min_length: int = 3) -> tuple[str, ...]:
        """The words of `min_length` letters or more, in alphabetical order, without repeats."""
        return find_words(board, self.wordlist, min_length=min_length, work_limit=self.work_limit)

    def play(self, min_length: int = 3) -> tuple[int, int]:
        """Problem 6: a round on standard input. Returns (words on the board, words found)."""
        solver = Solver(backtrack, self.wordlist, with_min_length(min_length), self.work_limit)
        board = self.board.shake()
        answers = solver.words(board)
        found: set[str] = set()
        board.show()
        print(f'Enter words of {min_length} letters or more. A line with "." ends the round.')
        for entry in _entries():
            word = language_of(self.wordlist).spelled(entry)
            verdict = solver.judge(board, word, answers, found)
            if verdict is Verdict.ACCEPTED:
                found.add(word)
            else:
                print(f"{printable(entry)}: {verdict.value}")
        missed = [word for word in answers if word not in found]
        print("Missed words:", *as_listed(missed, self.wordlist), sep="\n")
        share = percentage(len(found), len(answers))
        print(f"You found {len(found)} of {len(answers)} words ({share:.1f}%).")
        return len(answers), len(found)


def _entries() -> Iterator[str]:
    """What the player types, up to a line with "." alone."""
    with suppress(EOFError):
        while (line := input()).strip() != ".":
            yield from line.split()


def standard_game(*, seed: int | None = None) -> Boggle[GridBoard]:
    """Problem 5: the game assembled from this package's parts. A seed fixes its boards."""
    board = make_board(Trie[int, str].empty(), from_user_seed(seed))
    return make_boggle(board, load_wordlist())


def solve(
    k: int, board_path: StrPath, dict_path: StrPath | None = None, *, work_limit: int | None = None
) -> list[str]:
    """Berkeley: the k longest words of three letters or more, longest first, ties alphabetical.

    As in that handout, each line of the file is a row and `q` is a plain Q. A ragged board, a
    missing dictionary and k < 1 each raise a `BoggleError`.
    """
    if not isinstance(k, int) or k < 1:
        raise BoggleError(f"k must be a positive whole number, not {k!r}")
    board = load_rows(board_path)
    wordlist = load_wordlist("standard" if dict_path is None else dict_path)
    note_accents(board.rows, wordlist)
    return Solver(backtrack, wordlist, STANDARD, work_limit).longest(k, board)


# The rest is not the handouts': the search, without a game around it.


class Step(NamedTuple):
    """A path that spells `prefix`, with which some word starts."""

    prefix: str
    path: tuple[Position, ...]
    is_word: bool


def trace(board: BoardProtocol, wordlist: WordlistProtocol, /) -> Iterator[Step]:
    """The steps of `backtrack` on a board, lazily. Paths are in the board's own positions.

    >>> words = Trie.empty().insert("so", True).insert("sol", True)
    >>> [(step.prefix, step.is_word) for step in trace(GridBoard(["so", "il"]), words)]
    [('s', False), ('so', True), ('sol', True)]
    """
    return map(Step._make, Solver(backtrack, wordlist, STANDARD, None).steps(board))


def find_words(
    board: BoardProtocol,
    wordlist: WordlistProtocol,
    /,
    *,
    min_length: int | None = None,
    rules: Rules | str | None = None,
    work_limit: int | None = None,
) -> tuple[str, ...]:
    """The board's words in alphabetical order. Qu counts as two letters.

    `rules` give the shortest and the longest word; a `min_length` that is given overrules them.
    With neither, words have three letters or more.

    Raises `WorkLimitError` after `work_limit` steps; the default grows with the board.
    """
    solver = Solver(backtrack, wordlist, with_min_length(min_length, rules), work_limit)
    return as_listed(solver.words(board), wordlist)


def find_paths(
    board: BoardProtocol,
    wordlist: WordlistProtocol,
    /,
    *,
    min_length: int | None = None,
    rules: Rules | str | None = None,
    work_limit: int | None = None,
) -> dict[str, tuple[Position, ...]]:
    """The board's words in alphabetical order, each with a path that earns most under `rules`.

    A path has the position of each tile, as the board's own `foldl` and `lookup` know it.
    """
    solver = Solver(backtrack, wordlist, with_min_length(min_length, rules), work_limit)
    return keys_as_listed(solver.paths(board), wordlist)
