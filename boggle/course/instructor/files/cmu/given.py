"""What the starter has in the place of a dropped problem, if a later problem needs it."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from boggle.course.instructor.files.cmu.homework import CUBES, A, Entry, Position

if TYPE_CHECKING:
    from boggle import BoardProtocol, DictProtocol, RandomProtocol, ShakerProtocol, WordlistProtocol


class Trie:
    """Given: a dictionary whose keys are sequences of labels. No method changes it."""

    def __init__(self, value: Any = None, children: dict[Any, Trie] | None = None) -> None:
        self._value, self._children = value, children or {}

    @staticmethod
    def empty() -> Trie:
        return Trie()

    def insert(self, key: Sequence[Any], value: Any) -> Trie:
        """A trie like this one, in which `key` has `value`."""
        if not key:
            return Trie(value, self._children)
        child = self._children.get(key[0], Trie()).insert(key[1:], value)
        return Trie(self._value, self._children | {key[0]: child})

    def lookup(self, key: Sequence[Any]) -> Any:
        """The key's value, or None."""
        return (self.sub(key) or Trie())._value

    def sub(self, key: Sequence[Any]) -> Trie | None:
        """The entries whose keys start with `key`, less that start; or None if there are none."""
        trie = self
        for label in key:
            if label not in trie._children:
                return None
            trie = trie._children[label]
        return trie

    def foldl(self, f: Callable[[Entry, A], A], init: A, _key: tuple[Any, ...] = ()) -> A:
        """f(en, ... f(e2, f(e1, init))), for the (key, value) pairs e1 ... en in order of key."""
        result = init if self._value is None else f((_key, self._value), init)
        for label in sorted(self._children):
            result = self._children[label].foldl(f, result, (*_key, label))
        return result

    def app(self, f: Callable[[Entry], object]) -> None:
        """Call f on each (key, value), in order of key."""
        self.foldl(lambda entry, _: f(entry), object())


class Generator(random.Random):
    """Given: random numbers."""

    def random_nat(self, bound: int) -> int:
        """The next random n with 0 <= n < bound."""
        return self.randrange(bound)


def init(seed: int) -> Generator:
    """Given: a new generator."""
    return Generator(seed)


class Board:
    """Given: a grid of letters. A letter is one character, and "q" is the Qu face."""

    def __init__(self, rows: list[list[str]]) -> None:
        self._rows = rows
        self._squares = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A) -> A:
        """f(sn, ... f(s2, f(s1, init))), for the (position, letter) pairs s1 ... sn."""
        for square in self._squares.items():
            init = f(square, init)
        return init

    def lookup(self, position: Position) -> str | None:
        """The letter there, or None outside the grid."""
        return self._squares.get(position)

    def show(self) -> None:
        """Print the board, with a line for each row."""
        for row in self._rows:
            print(*("Qu" if letter == "q" else f"{letter.upper()} " for letter in row))


class Shaker:
    """Given: what makes boards."""

    def __init__(self, gen: RandomProtocol) -> None:
        self._draw = gen.random_nat

    def shake(self) -> Board:
        """A new board: each cube in a random place, with a random face up."""
        letters = [cube[self._draw(6)] for cube in sorted(CUBES, key=lambda _: self._draw(10**9))]
        side = round(len(letters) ** 0.5)
        return Board([letters[start : start + side] for start in range(0, len(letters), side)])


def make_board(empty: DictProtocol[tuple[int, ...], str], gen: RandomProtocol) -> Shaker:
    """Given: a shaker that draws from `gen`."""
    return Shaker(gen)


class Boggle:
    """A game. Only the methods that say so are given."""

    def __init__(self, board: ShakerProtocol[BoardProtocol], wordlist: WordlistProtocol) -> None:
        self.board, self.wordlist = board, wordlist

    def words(self, b: BoardProtocol, n: int) -> int:
        """Given: print b's words of n letters or more, alphabetically; return their number."""
        print(*self.all_words(b, n))
        return len(self.all_words(b, n))

    def all_words(self, b: BoardProtocol, n: int) -> list[str]:
        """Given: b's words of n letters or more, alphabetically."""
        squares: dict[Position, str] = b.foldl(lambda one, seen: seen | dict([one]), {})

        def starting_with(path: list[Position]) -> Iterator[str]:
            key = tuple("".join(squares[at] for at in path).replace("q", "qu"))
            if self.wordlist.lookup(key) and len(key) >= n:
                yield "".join(key)
            for r, c in squares.keys() - path if self.wordlist.sub(key) else ():
                if max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1:
                    yield from starting_with([*path, (r, c)])

        return sorted({word for at in squares for word in starting_with([at])})

    def play(self, n: int) -> tuple[int, int]:
        """Problem 6: play a round; return (words on the board, words that the player found)."""
        raise NotImplementedError


def make_boggle(board: ShakerProtocol[BoardProtocol], wordlist: WordlistProtocol) -> Boggle:
    """Given: a game over anyone's shaker and anyone's word list."""
    return Boggle(board, wordlist)


def standard_game(dict_path: str) -> Boggle:
    """Given: a game with the words of a file that has one on each line."""
    wordlist = Trie.empty()
    with open(dict_path, encoding="utf-8") as file:
        for word in file.read().split():
            wordlist = wordlist.insert(word, True)
    return make_boggle(make_board(Trie.empty(), init(random.getrandbits(30))), wordlist)
