"""What the laws' examples are built from. A failing example imports those that it uses."""

from __future__ import annotations

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import reduce
from typing import Any, TypeVar

from boggle.board import BoardProtocol, Position
from boggle.conformance.importing import import_file, import_here
from boggle.dice.matching import match
from boggle.harness.files import text_file
from boggle.harness.output import answer, mentions
from boggle.rules import BIG
from boggle.trie import Trie

__all__ = ["load"]

A = TypeVar("A")


def load(target: str, /) -> Any:
    """The object that `file.py:name` or `module:name` names; or with no name, the module."""
    source, name = parts_of_target(target)
    module = import_file(source) if source.endswith(".py") else import_here(source)
    return reduce(getattr, name.split(".") if name else [], module)


def parts_of_target(target: str) -> tuple[str, str]:
    """The file or the module, and the name in it, if any."""
    source, _, name = target.rpartition(":")
    return (target, "") if not source or target.endswith(".py") else (source, name)


def entries(dictionary: Any, /) -> list[tuple[tuple[Any, ...], Any]]:
    """What `foldl` visits, in its order."""
    return list(dictionary.foldl(lambda entry, seen: [*seen, (tuple(entry[0]), entry[1])], []))


def squares(board: BoardProtocol, /) -> list[tuple[Position, str]]:
    """What a board's `foldl` visits, in order of position."""
    return sorted(entries(board))


def letters(board: BoardProtocol, /) -> str:
    """A board's letters in lower case, one for each square."""
    return "".join(letter[0] for _, letter in squares(board)).lower()


def is_roll(shown: str, /) -> bool:
    """Whether the handout's 25 dice can show exactly these letters."""
    dice = [[face[0] for face in die] for die in BIG.dice]
    return len(shown) == len(dice) == len(match(shown, dice))


def output(function: Callable[..., object], /, *arguments: object) -> str:
    """What a call prints."""
    with redirect_stdout(io.StringIO()) as printed:
        function(*arguments)
    return printed.getvalue()


def printed_words(game: Any, board: BoardProtocol, min_length: int, /, *, among: str) -> list[str]:
    """The words that `game.words` prints, in any layout, less the board, headings and totals.

    `among` is the word list, separated by spaces.
    """
    with redirect_stdout(io.StringIO()) as printed:
        count = game.words(board, min_length)
    text = printed.getvalue().replace(output(board.show), "").lower()
    return answer(mentions(text, among.split()), count)


class Board:
    """A BOARD of the handout's kind: 5x5, one letter a square, q for Qu. It shakes to itself.

    `rows` are separated by `/`, and are filled up with z.
    """

    def __init__(self, rows: str, /, origin: int = 0) -> None:
        grid = [row.ljust(5, "z") for row in [*rows.split("/"), *[""] * 5][:5]]
        self._squares = {
            (r, c): letter
            for r, row in enumerate(grid, origin)
            for c, letter in enumerate(row, origin)
        }

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A, /) -> A:
        return reduce(lambda result, square: f(square, result), self._squares.items(), init)

    def lookup(self, position: Position, /) -> str | None:
        return self._squares.get((position[0], position[1]))

    def show(self) -> None:
        faces = [f"{letter.upper().replace('Q', 'Qu'):3}" for letter in self._squares.values()]
        print(*("".join(faces[start : start + 5]) for start in range(0, 25, 5)), sep="\n")

    def shake(self) -> Board:
        return self


def word_trie(words: str, /) -> Trie[str, bool]:
    """A word list of the words that are separated by spaces."""
    return Trie.from_entries((word, True) for word in words.split())


HELPERS = (
    *(Board, entries, is_roll, letters, load),
    *(output, printed_words, squares, text_file, word_trie),
)
