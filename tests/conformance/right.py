"""A correct solution to both handouts that imports nothing from `boggle`.

It is unlike the package and the model solution on purpose: its trie is recursive and hashed, its
board is 1-based and in capitals, and its generator takes a remainder.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

A = TypeVar("A")
Position = tuple[int, int]
Entry = tuple[tuple[Any, ...], Any]


@dataclass(frozen=True)
class Trie:
    value: Any = None
    children: Mapping[Any, Trie] = field(default_factory=dict)

    def insert(self, key: Sequence[Any], value: Any) -> Trie:
        if not key:
            return Trie(value, self.children)
        child = self.children.get(key[0], Trie()).insert(key[1:], value)
        return Trie(self.value, {**self.children, key[0]: child})

    def sub(self, key: Sequence[Any]) -> Trie | None:
        if not key:
            return self
        return self.children[key[0]].sub(key[1:]) if key[0] in self.children else None

    def lookup(self, key: Sequence[Any]) -> Any:
        below = self.sub(key)
        return None if below is None else below.value

    def entries(self) -> Iterator[Entry]:
        if self.value is not None:
            yield (), self.value
        for label in sorted(self.children):
            for key, value in self.children[label].entries():
                yield (label, *key), value

    def foldl(self, f: Callable[[Entry, A], A], init: A) -> A:
        return reduce(lambda result, entry: f(entry, result), self.entries(), init)

    def app(self, f: Callable[[Entry], object]) -> None:
        self.foldl(lambda entry, _: f(entry), object())


@dataclass(frozen=True)
class OrderedTrie:
    order: Callable[[Any, Any], int]
    item: Any = None
    branches: tuple[tuple[Any, OrderedTrie], ...] = ()

    def insert(self, key: Sequence[Any], item: Any) -> OrderedTrie:
        if not key:
            return OrderedTrie(self.order, item, self.branches)
        branch = key[0], (self.sub(key[:1]) or OrderedTrie(self.order)).insert(key[1:], item)
        before = [other for other in self.branches if self.order(other[0], key[0]) < 0]
        after = [other for other in self.branches if self.order(other[0], key[0]) > 0]
        return OrderedTrie(self.order, self.item, (*before, branch, *after))

    def sub(self, key: Sequence[Any]) -> OrderedTrie | None:
        if not key:
            return self
        same = (child for label, child in self.branches if self.order(label, key[0]) == 0)
        return next((child.sub(key[1:]) for child in same), None)

    def lookup(self, key: Sequence[Any]) -> Any:
        return (self.sub(key) or OrderedTrie(self.order)).item

    def foldl(self, f: Callable[[Entry, A], A], init: A, path: tuple[Any, ...] = ()) -> A:
        result = init if self.item is None else f((path, self.item), init)
        for label, child in self.branches:
            result = child.foldl(f, result, (*path, label))
        return result


class Endings:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = set(words)

    def lookup(self, key: Sequence[str]) -> int | None:
        return 0 if "".join(key) in self.words else None

    def sub(self, key: Sequence[str]) -> Endings | None:
        start = "".join(key)
        rest = [word[len(start) :] for word in self.words if word.startswith(start)]
        return Endings(rest) if rest else None


class Random:
    def __init__(self, seed: int) -> None:
        if seed < 0:
            raise ValueError("Domain")
        self.state = seed % 2147483646 + 1

    def random_nat(self, bound: int) -> int:
        self.state = 16807 * self.state % 2147483647
        return self.state % bound


CUBES = """WORVGR AEAEEE EEEEMA OOOTUT HHRLOD QXBZKJ STNCEC HDNTDO SYRIPF TOWONU MAGENN TELIIC
LRNHOD TITEII GEEUMA SARAFI TTETMO TCSIEP ELPTIC RDHONL SSUNES EDNANN RRPRYI FASRAA FSYRAI"""
PLACES = [(row, column) for row in range(1, 6) for column in range(1, 6)]
GENERATOR = Random(15212)


@dataclass(frozen=True)
class Board:
    squares: Mapping[Position, str]

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A) -> A:
        return reduce(lambda result, square: f(square, result), self.squares.items(), init)

    def lookup(self, position: Position) -> str | None:
        return self.squares.get(position)

    def show(self) -> None:
        for (_, column), letter in sorted(self.squares.items()):
            print(letter.replace("Q", "Qu").ljust(3), end="\n" if column == 5 else "")


def shake() -> Board:
    bag = CUBES.split()
    cubes = [bag.pop(GENERATOR.random_nat(len(bag))) for _ in PLACES]
    return Board(
        {at: cube[GENERATOR.random_nat(6)] for at, cube in zip(PLACES, cubes, strict=True)}
    )


class Shaker:
    def __init__(self, empty: Any, gen: Any) -> None:
        self.empty, self.gen = empty, gen

    def shake(self) -> Board:
        left, kept = CUBES.split(), self.empty
        for at in PLACES:
            kept = kept.insert(at, left.pop(self.gen.random_nat(len(left)))[self.gen.random_nat(6)])
        return Board({at: kept.lookup(at) for at in PLACES})


STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def search(tiles: Mapping[Position, str], trie: Any, path: list[Position]) -> Iterator[str]:
    """The words that start along `path`, where `trie` holds the endings after it."""
    if path and trie.lookup(()) is not None:
        yield "".join(tiles[at] for at in path)
    near = [(path[-1][0] + down, path[-1][1] + right) for down, right in STEPS] if path else tiles
    for at in near:
        if at in tiles and at not in path and (below := trie.sub(tuple(tiles[at]))) is not None:
            yield from search(tiles, below, [*path, at])


@dataclass(frozen=True)
class Boggle:
    board: Any
    wordlist: Any

    def words(self, board: Any, min_length: int) -> int:
        squares = board.foldl(lambda square, seen: [*seen, square], [])
        tiles = {at: letter.lower().replace("q", "qu") for at, letter in squares}
        found = sorted(
            {word for word in search(tiles, self.wordlist, []) if len(word) >= min_length}
        )
        print(", ".join(found))
        return len(found)


def solve(k: int, board_path: str, dict_path: str = "words.txt") -> list[str]:
    rows = Path(board_path).read_text().split()
    if k < 1:
        raise ValueError("k must be positive")
    if len({len(row) for row in rows}) != 1:
        raise ValueError("the board is not rectangular")
    if not Path(dict_path).exists():
        raise ValueError("the dictionary does not exist")
    trie = reduce(lambda t, word: t.insert(word, True), Path(dict_path).read_text().split(), Trie())
    tiles = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    found = {word for word in search(tiles, trie, []) if len(word) >= 3}
    return sorted(found, key=lambda word: (-len(word), word))[:k]
