"""A model solution. Keep it from the students."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from boggle import (
        BoardProtocol,
        DictProtocol,
        RandomProtocol,
        ShakerProtocol,
        WordlistProtocol,
    )

A = TypeVar("A")
Order = Callable[[Any, Any], int]
Entry = tuple[tuple[Any, ...], Any]
Position = tuple[int, int]


# Problem 1


def natural(a: Any, b: Any) -> int:
    if a < b:
        return -1
    return 1 if b < a else 0


@dataclass(frozen=True)
class Trie:
    # Invariants: the labels ascend strictly under `order`, and no child is empty.
    order: Order = natural
    value: Any = None
    branches: tuple[tuple[Any, Trie], ...] = ()

    @staticmethod
    def empty(order: Order | None = None) -> Trie:
        return Trie(order or natural)

    def insert(self, key: Sequence[Any], value: Any) -> Trie:
        if not key:
            return replace(self, value=value)
        label = key[0]
        child = self.child(label) or Trie(self.order)
        before = [branch for branch in self.branches if self.order(branch[0], label) < 0]
        after = [branch for branch in self.branches if self.order(branch[0], label) > 0]
        branches = (*before, (label, child.insert(key[1:], value)), *after)
        return Trie(self.order, self.value, branches)

    def child(self, label: Any) -> Trie | None:
        for known, child in self.branches:
            if self.order(known, label) == 0:
                return child
        return None

    def sub(self, key: Sequence[Any]) -> Trie | None:
        if not key:
            return self
        child = self.child(key[0])
        return None if child is None else child.sub(key[1:])

    def lookup(self, key: Sequence[Any]) -> Any:
        below = self.sub(key)
        return None if below is None else below.value

    def entries(self) -> Iterator[Entry]:
        if self.value is not None:
            yield (), self.value
        for label, child in self.branches:
            for key, value in child.entries():
                yield (label, *key), value

    def foldl(self, f: Callable[[Entry, A], A], init: A) -> A:
        result = init
        for entry in self.entries():
            result = f(entry, result)
        return result

    def app(self, f: Callable[[Entry], object]) -> None:
        self.foldl(lambda entry, _: f(entry), object())


# Problem 2

MULTIPLIER = 16807
MODULUS = 2**31 - 1


@dataclass
class Generator:
    state: int  # from 1 to MODULUS - 1; 0 would stick

    def random_nat(self, bound: int) -> int:
        self.state = MULTIPLIER * self.state % MODULUS
        return self.state * bound // MODULUS


def init(seed: int) -> Generator:
    if seed < 0:
        raise ValueError("the seed is negative")
    return Generator(seed % (MODULUS - 1) + 1)


# Problem 3

SIDE = 5
CUBES = """
    worvgr aeaeee eeeema oootut hhrlod
    qxbzkj stncec hdntdo syripf towonu
    magenn teliic lrnhod titeii geeuma
    sarafi ttetmo tcsiep elptic rdhonl
    ssunes ednann rrpryi fasraa fsyrai
""".split()


def spelling(letter: str) -> str:
    return "qu" if letter == "q" else letter


@dataclass(frozen=True)
class Board:
    squares: DictProtocol[Any, str]

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A) -> A:
        return self.squares.foldl(f, init)

    def lookup(self, position: Position) -> str | None:
        return self.squares.lookup(position)

    def show(self) -> None:
        for (_, column), letter in squares_of(self):
            print(spelling(letter).title().ljust(3), end="\n" if column == SIDE - 1 else "")


def squares_of(board: BoardProtocol) -> list[tuple[Position, str]]:
    none: list[tuple[Position, str]] = []
    return board.foldl(lambda square, seen: [*seen, square], none)


@dataclass(frozen=True)
class Shaker:
    empty: DictProtocol[Any, str]
    gen: RandomProtocol

    def shake(self) -> Board:
        bag = list(CUBES)
        squares = self.empty
        for place in range(SIDE * SIDE):
            cube = bag.pop(self.gen.random_nat(len(bag)))
            squares = squares.insert(divmod(place, SIDE), cube[self.gen.random_nat(6)])
        return Board(squares)


def make_board(empty: DictProtocol[Any, str], gen: RandomProtocol) -> Shaker:
    return Shaker(empty, gen)


# Problems 4 and 6

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def search(
    board: BoardProtocol, at: Position, used: set[Position], prefix: str, endings: WordlistProtocol
) -> Iterator[str]:
    """The words that go on to `at` from a path over `used` that spells `prefix`."""
    letter = board.lookup(at)
    if letter is None or at in used:
        return
    below = endings.sub(tuple(spelling(letter)))
    if below is None:
        return
    word = prefix + spelling(letter)
    if below.lookup(()) is not None:
        yield word
    for down, right in STEPS:
        yield from search(board, (at[0] + down, at[1] + right), used | {at}, word, below)


@dataclass(frozen=True)
class Boggle:
    board: ShakerProtocol[BoardProtocol]
    wordlist: WordlistProtocol

    def find(self, b: BoardProtocol, n: int) -> list[str]:
        starts = [position for position, _ in squares_of(b)]
        found = {word for at in starts for word in search(b, at, set(), "", self.wordlist)}
        return sorted(word for word in found if len(word) >= n)

    def words(self, b: BoardProtocol, n: int) -> int:
        found = self.find(b, n)
        for word in found:
            print(word)
        return len(found)

    def play(self, n: int) -> tuple[int, int]:
        b = self.board.shake()
        b.show()
        answers = self.find(b, n)
        said = set()
        for line in sys.stdin:
            entry = line.strip().lower()
            if entry == ".":
                break
            if entry in answers:
                said.add(entry)
            else:
                print(f"Not allowed: {entry}")
        print("Missed:", *(word for word in answers if word not in said))
        percent = 100 * len(said) / len(answers) if answers else 100
        print(f"You found {percent:.0f}% of the words.")
        return len(answers), len(said)


def make_boggle(board: ShakerProtocol[BoardProtocol], wordlist: WordlistProtocol) -> Boggle:
    return Boggle(board, wordlist)


# Problem 5


def standard_game(dict_path: str) -> Boggle:
    wordlist = Trie.empty()
    with open(dict_path, encoding="utf-8") as lines:
        for line in lines:
            wordlist = wordlist.insert(line.strip(), True)
    return make_boggle(make_board(Trie.empty(), init(time.time_ns())), wordlist)


if __name__ == "__main__":
    standard_game("words.txt").play(3)
