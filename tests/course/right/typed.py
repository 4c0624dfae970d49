"""attrs and type hints, with the package's protocols imported for them. It prints `oil: 3`."""

from __future__ import annotations

import fileinput
import os
from bisect import bisect_left
from collections.abc import Iterator
from functools import cmp_to_key, reduce
from typing import Any

import attrs

import boggle
from boggle import BoardProtocol, RandomProtocol, WordlistProtocol
from boggle.dict_protocol import DictProtocol, TrieProtocol


@attrs.frozen
class Trie(TrieProtocol[Any, Any]):
    rank: Any
    value: Any = None
    labels: tuple[Any, ...] = ()
    nodes: tuple[Trie, ...] = ()

    @classmethod
    def empty(cls, *, order: boggle.Order[Any] | None = None) -> Trie:
        return cls((lambda label: label) if order is None else cmp_to_key(order))

    def _span(self, label: Any) -> tuple[int, int]:
        start = bisect_left(self.labels, self.rank(label), key=self.rank)
        absent = start == len(self.labels) or self.rank(label) < self.rank(self.labels[start])
        return start, start if absent else start + 1

    def insert(self, key, value) -> Trie:
        if not key:
            return attrs.evolve(self, value=value)
        start, stop = self._span(key[0])
        (old,) = self.nodes[start:stop] or [Trie(self.rank)]
        return attrs.evolve(
            self,
            labels=(*self.labels[:start], key[0], *self.labels[stop:]),
            nodes=(*self.nodes[:start], old.insert(key[1:], value), *self.nodes[stop:]),
        )

    def sub(self, key) -> Trie | None:
        if not key:
            return self
        start, stop = self._span(key[0])
        return self.nodes[start].sub(key[1:]) if start < stop else None

    def lookup(self, key) -> Any:
        return None if (node := self.sub(key)) is None else node.value

    def __iter__(self) -> Iterator[Any]:
        if self.value is not None:
            yield (), self.value
        for label, node in zip(self.labels, self.nodes, strict=True):
            yield from (((label, *key), value) for key, value in node)

    def foldl(self, f, init):
        return reduce(lambda acc, entry: f(entry, acc), self, init)

    def app(self, f) -> None:
        list(map(f, self))


def states(state: int) -> Iterator[int]:
    while True:
        state = pow(7, 5) * state % (pow(2, 31) - 1)
        yield state


@attrs.frozen
class Stream:
    source: Iterator[int]

    def random_nat(self, bound: int) -> int:
        """Two states a draw, so that large bounds are served too."""
        return (next(self.source) * (2**31 - 1) + next(self.source)) % bound


def init(seed: int) -> RandomProtocol:
    if seed < 0:
        raise boggle.BoggleError("Domain")
    return Stream(states(seed % (2**31 - 2) + 1))


SIDES = (
    "worvgr,aeaeee,eeeema,oootut,hhrlod,qxbzkj,stncec,hdntdo,syripf,towonu,magenn,teliic,lrnhod,"
    "titeii,geeuma,sarafi,ttetmo,tcsiep,elptic,rdhonl,ssunes,ednann,rrpryi,fasraa,fsyrai"
)


@attrs.frozen
class Layout:
    table: DictProtocol[Any, str]

    def foldl(self, f, init):
        return self.table.foldl(f, init)

    def lookup(self, position: boggle.Position) -> str | None:
        return self.table.lookup(position)

    def show(self) -> None:
        text = self.foldl(lambda entry, text: text + entry[1], "")
        for start in range(0, 25, 5):
            print("\x1b[1m" + text[start : start + 5].upper().replace("Q", "Qu") + "\x1b[0m")


@attrs.frozen
class Equipment:
    empty: DictProtocol[Any, str]
    gen: RandomProtocol

    def shake(self) -> BoardProtocol:
        faces: list[str] = []
        for cube in SIDES.split(","):
            faces.insert(self.gen.random_nat(len(faces) + 1), cube[self.gen.random_nat(6)])
        return Layout(reduce(lambda d, i: d.insert(divmod(i, 5), faces[i]), range(25), self.empty))


def make_board(empty, gen) -> Equipment:
    return Equipment(empty, gen)


def spelled(tiles: dict[complex, str], wordlist: WordlistProtocol) -> set[str]:
    """Breadth first, with squares as complex numbers."""
    moves = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    level = [((z,), tile, wordlist.sub(tuple(tile))) for z, tile in tiles.items()]
    found: set[str] = set()
    while level := [state for state in level if state[2] is not None]:
        found.update(text for _, text, node in level if node.lookup(()) is not None)
        level = [
            ((*path, z), text + tiles[z], node.sub(tuple(tiles[z])))
            for path, text, node in level
            for z in (path[-1] + move for move in moves)
            if z in tiles and z not in path
        ]
    return found


@attrs.frozen
class Boggle:
    board: Any
    wordlist: WordlistProtocol

    def _words(self, b: BoardProtocol, n: int) -> list[str]:
        entries = b.foldl(lambda entry, rest: (entry, *rest), ())
        tiles = {complex(*at): c + "u" if c == "q" else c for at, c in entries}
        return sorted(filter(lambda word: len(word) >= n, spelled(tiles, self.wordlist)))

    def words(self, b: BoardProtocol, n: int) -> int:
        return len([print(f"{word}: {len(word)}") for word in self._words(b, n)])

    def play(self, n: int) -> tuple[int, int]:
        b = self.board.shake()
        b.show()
        state = dict.fromkeys(self._words(b, n), False)
        with fileinput.input("-") as lines:
            for entry in map(str.strip, lines):
                if entry == ".":
                    break
                if entry in state:
                    state[entry] = True
                else:
                    print(f"✗ {entry!r}")
        print(*(f"- {word}" for word, said in state.items() if not said), sep="\n")
        hits = sum(state.values())
        print(f"{hits}/{len(state)} = {hits / max(1, len(state)):.0%}")
        return len(state), hits


def make_boggle(board, wordlist) -> Boggle:
    return Boggle(board, wordlist)


def from_file(path: str) -> Trie:
    with open(path, encoding="utf-8") as file:
        return reduce(
            lambda t, word: t.insert(tuple(word), True), file.read().split(), Trie.empty()
        )


def standard_game(dict_path: str) -> Boggle:
    return Boggle(make_board(Trie.empty(), init(os.getpid())), from_file(dict_path))


def solve(k: int, board_path: str, dict_path: str) -> list[str]:
    with open(board_path, encoding="utf-8") as file:
        rows = file.read().split()
    if not (k > 0 and os.access(dict_path, os.R_OK) and len(set(map(len, rows))) == 1):
        raise boggle.BoggleError("illegal argument")
    tiles = {complex(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    ranked = sorted((-len(word), word) for word in spelled(tiles, from_file(dict_path)))
    return [word for length, word in ranked[:k] if length <= -3]
