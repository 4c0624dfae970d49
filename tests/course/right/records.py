"""Frozen records, recursion, and a word a line."""

from __future__ import annotations

import sys
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

CUBES = """worvgr aeaeee eeeema oootut hhrlod qxbzkj stncec hdntdo syripf towonu magenn teliic
lrnhod titeii geeuma sarafi ttetmo tcsiep elptic rdhonl ssunes ednann rrpryi fasraa fsyrai"""


def natural(a, b):
    return -1 if a < b else int(b < a)


@dataclass(frozen=True)
class Trie:
    order: object
    value: object = None
    branches: tuple = ()

    @staticmethod
    def empty(order=None):
        return Trie(order or natural)

    def insert(self, key, value):
        if len(key) == 0:
            return replace(self, value=value)
        first = key[0]
        child = self.sub([first]) or Trie(self.order)
        less = [pair for pair in self.branches if self.order(pair[0], first) < 0]
        more = [pair for pair in self.branches if self.order(pair[0], first) > 0]
        return replace(self, branches=(*less, (first, child.insert(key[1:], value)), *more))

    def sub(self, key):
        if len(key) == 0:
            return self
        for label, child in self.branches:
            if self.order(label, key[0]) == 0:
                return child.sub(key[1:])
        return None

    def lookup(self, key):
        node = self.sub(key)
        return None if node is None else node.value

    def foldl(self, f, init, prefix=()):
        result = init if self.value is None else f((prefix, self.value), init)
        for label, child in self.branches:
            result = child.foldl(f, result, (*prefix, label))
        return result

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


@dataclass
class Generator:
    state: int

    def random_nat(self, bound):
        self.state = self.state * 16807 % 2147483647
        return self.state * bound // 2147483647


def init(seed):
    if seed < 0:
        raise ValueError("Domain")
    return Generator(seed % 2147483646 + 1)


@dataclass(frozen=True)
class Board:
    squares: object

    def foldl(self, f, init):
        return self.squares.foldl(f, init)

    def lookup(self, position):
        return self.squares.lookup(position)

    def show(self):
        for row in range(5):
            letters = (self.lookup((row, column)) for column in range(5))
            print(*("Qu" if letter == "q" else letter.upper() + " " for letter in letters))


@dataclass(frozen=True)
class Shaker:
    empty: object
    gen: object

    def shake(self):
        left = CUBES.split()
        squares = self.empty
        for place in range(25):
            cube = left.pop(self.gen.random_nat(len(left)))
            squares = squares.insert(divmod(place, 5), cube[self.gen.random_nat(6)])
        return Board(squares)


make_board = Shaker


def search(letter_at, square, used, endings, word):
    tile = letter_at(square)
    if tile is None or square in used:
        return set()
    below = endings.sub(tuple(tile))
    if below is None:
        return set()
    word += tile
    found = set() if below.lookup(()) is None else {word}
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            near = (square[0] + down, square[1] + across)
            found |= search(letter_at, near, used | {square}, below, word)
    return found


@dataclass(frozen=True)
class Game:
    board: object
    wordlist: object

    def find(self, b, n):
        def tile(square):
            letter = b.lookup(square)
            return "qu" if letter == "q" else letter

        def step(entry, found):
            return found | search(tile, entry[0], frozenset(), self.wordlist, "")

        return sorted(word for word in b.foldl(step, set()) if len(word) >= n)

    def words(self, b, n):
        found = self.find(b, n)
        for word in found:
            print(word)
        return len(found)

    def play(self, n):
        b = self.board.shake()
        b.show()
        answers = self.find(b, n)
        found = set()
        for line in sys.stdin:
            word = line.strip()
            if word == ".":
                break
            if word in answers:
                found.add(word)
            else:
                print(f"{word} is not allowed")
        print("Missed:", *(word for word in answers if word not in found))
        print(f"{100 * len(found) / max(len(answers), 1):.1f}%")
        return len(answers), len(found)


make_boggle = Game


def read(path):
    words = Path(path).read_text().split()
    return reduce(lambda trie, word: trie.insert(word, True), words, Trie.empty())


def standard_game(dict_path):
    return Game(Shaker(Trie.empty(), init(212)), read(dict_path))


def solve(k, board_path, dict_path):
    rows = Path(board_path).read_text().split()
    if k < 1 or len({len(row) for row in rows}) > 1 or not Path(dict_path).exists():
        raise ValueError("bad arguments")
    grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    wordlist = read(dict_path)
    found = set()
    for square in grid:
        found |= search(grid.get, square, frozenset(), wordlist, "")
    return sorted((w for w in found if len(w) > 2), key=lambda w: (-len(w), w))[:k]
