"""What the laws' examples are built from. A failing example imports those that it uses."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from functools import reduce
from random import Random
from typing import Any, TypeVar

from boggle.board import BoardProtocol, Position
from boggle.conformance.importing import import_file, import_here
from boggle.dice.matching import match
from boggle.harness.files import text_file
from boggle.harness.output import answer, mentions
from boggle.letters.tiles import HOLE
from boggle.trie import Trie

__all__ = ["load"]

A = TypeVar("A")

_MOST_ENTRIES = 2_500  # more than any dictionary or board of the laws has


def load(target: str, /) -> Any:
    """The object that `file.py:name` or `module:name` names; or with no name, the module."""
    source, name = parts_of_target(target)
    module = import_file(source) if source.endswith(".py") else import_here(source)
    return reduce(getattr, name.split(".") if name else [], module)


def parts_of_target(target: str) -> tuple[str, str]:
    """The file or the module, and the name in it, if any."""
    source, _, name = target.rpartition(":")
    return (target, "") if not source or target.endswith(".py") else (source, name)


def pairs(dictionary: Any, /) -> list[tuple[Any, Any]]:
    """What `foldl` visits, in its order."""

    def add(entry: Any, seen: list[Any]) -> list[Any]:
        if len(seen) > _MOST_ENTRIES:  # a tree that repeats its subtrees could go on for hours
            raise OverflowError(f"foldl visits more than {_MOST_ENTRIES:,} entries")
        return [*seen, (entry[0], entry[1])]

    return list(dictionary.foldl(add, []))


def entries(dictionary: Any, /) -> list[tuple[tuple[Any, ...], Any]]:
    """`pairs`, with each key as a tuple."""
    return [(tuple(key), value) for key, value in pairs(dictionary)]


def squares(board: BoardProtocol, /) -> list[tuple[Position, str]]:
    """What a board's `foldl` visits, in order of position."""
    return sorted(entries(board))


def face_of(letter: str, /) -> str:
    """A letter in lower case, with Qu as q."""
    return letter.lower().replace("qu", "q")


def faces(board: BoardProtocol, /) -> list[tuple[Position, str]]:
    """`squares`, with each letter in lower case."""
    return [(position, face_of(letter)) for position, letter in squares(board)]


def letters(board: BoardProtocol, /) -> tuple[str, ...]:
    """A board's letters in lower case, one for each square."""
    return tuple(face for _, face in faces(board))


def is_roll(shown: Sequence[str], dice: Sequence[Sequence[str]], count: int, /) -> bool:
    """Whether `count` of the dice can show these letters. Any others of them must be blocked."""
    tiles = [*shown, *[HOLE] * (count - len(shown))]
    return len(tiles) == count == len(match(tiles, list(map(list, dice))))


def rolls(boards: Iterable[BoardProtocol], /) -> set[object]:
    """The different boards."""
    return set(map(letters, boards))


def racks(boards: Iterable[BoardProtocol], /) -> set[object]:
    """The different collections of letters that the boards have, wherever those lie."""
    return {tuple(sorted(letters(board))) for board in boards}


def gaps(boards: Iterable[BoardProtocol], ones: list[str], others: list[str], /) -> set[object]:
    """The different distances, in reading order, from one of some letters to one of some others."""
    return {
        j - i
        for shown in map(letters, boards)
        for i, one in enumerate(shown)
        if one in ones
        for j, other in enumerate(shown)
        if other in others
    }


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


class Pairs:
    """A DICT of positions. It counts the inserts into all its versions."""

    def __init__(self) -> None:
        self._entries: dict[tuple[int, ...], object] = {}
        self._inserts = [0]

    def insert(self, key: Sequence[int], value: object, /) -> Pairs:
        self._inserts[0] += 1
        new = Pairs()
        new._entries, new._inserts = self._entries | {tuple(key): value}, self._inserts
        return new

    def lookup(self, key: Sequence[int], /) -> object:
        return self._entries.get(tuple(key))

    def foldl(self, f: Callable[[Any, A], A], init: A, /) -> A:
        return reduce(lambda result, entry: f(entry, result), sorted(self._entries.items()), init)

    def app(self, f: Callable[[Any], object], /) -> None:
        self.foldl(lambda entry, _: f(entry), object())

    def inserts(self) -> int:
        return self._inserts[0]


class Twister:
    """A RANDOM that is not Paulson's, and has only the signature's method."""

    def __init__(self, seed: int, /) -> None:
        self._draw = Random(seed).randrange

    def random_nat(self, bound: int, /) -> int:
        return self._draw(bound)


def word_trie(words: str, /) -> Trie[str, bool]:
    """A word list of the words that are separated by spaces."""
    return Trie.from_entries((word, True) for word in words.split())


HELPERS: tuple[Callable[..., object], ...] = (
    *(Board, Twister, Pairs, entries, faces, gaps, is_roll, letters, load),
    *(output, pairs, printed_words, racks, rolls, squares, text_file, word_trie),
)
