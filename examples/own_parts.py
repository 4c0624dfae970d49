"""A game in which every part is one's own. Run it as `python examples/own_parts.py`.

No class here inherits from the package. A type checker sees from their methods that they fit.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from boggle import BoardProtocol, Position, ShakerProtocol, Trie, load_wordlist, make_board
from boggle.search import find_paths, make_boggle

A = TypeVar("A")
V = TypeVar("V")


@dataclass(frozen=True)
class Squares(Generic[V]):
    """A DICT whose keys are positions."""

    entries: dict[Position, V] = field(default_factory=dict[Position, V])

    def insert(self, key: Position, value: V) -> Squares[V]:
        return Squares(self.entries | {key: value})

    def lookup(self, key: Position) -> V | None:
        return self.entries.get(key)

    def foldl(self, f: Callable[[tuple[Position, V], A], A], init: A) -> A:
        for key in sorted(self.entries):
            init = f((key, self.entries[key]), init)
        return init

    def app(self, f: Callable[[tuple[Position, V]], object]) -> None:
        self.foldl(lambda entry, _: f(entry), object())


class Twister:
    """A RANDOM: Python's own generator."""

    def __init__(self, seed: int) -> None:
        if seed < 0:
            raise ValueError("the seed is negative")
        self._random = random.Random(seed)

    def random_nat(self, bound: int) -> int:
        return self._random.randrange(bound)


@dataclass(frozen=True)
class Torus:
    """A BOARD of 5 by 5 whose opposite edges touch."""

    flat: BoardProtocol

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A) -> A:
        return self.flat.foldl(f, init)

    def lookup(self, position: Position) -> str | None:
        return self.flat.lookup(position)

    def show(self) -> None:
        self.flat.show()

    def neighbours(self, position: Position) -> list[Position]:
        row, column = position
        steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        return [((row + r) % 5, (column + c) % 5) for r, c in steps]


@dataclass(frozen=True)
class TorusShaker:
    flat: ShakerProtocol[BoardProtocol]

    def shake(self) -> Torus:
        return Torus(self.flat.shake())


class Words:
    """A WORDLIST of nested dictionaries."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._is_word = False
        self._below: dict[str, Words] = {}
        for word in words:
            node = self
            for letter in word:
                node = node._below.get(letter) or node._below.setdefault(letter, Words())
            node._is_word = True

    def sub(self, key: tuple[str, ...]) -> Words | None:
        if not key:
            return self
        below = self._below.get(key[0])
        return None if below is None else below.sub(key[1:])

    def lookup(self, key: tuple[str, ...]) -> bool | None:
        below = self.sub(key)
        return True if below is not None and below._is_word else None


if __name__ == "__main__":
    shaker = TorusShaker(make_board(Squares[str](), Twister(1)))
    game = make_boggle(shaker, Words(load_wordlist("common")))
    board = game.board.shake()
    board.show()
    print("On the flat board:", *game.find(board.flat, 7))
    print("On the torus:     ", *game.find(board, 7))
    paths = Trie.from_entries(find_paths(board, game.wordlist, min_length=7))
    print("The first path:   ", *next(iter(paths.values())))
