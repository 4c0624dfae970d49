"""The signatures of both handouts, to fill in. Check each part as you go:

    boggle check trie   starter.py:Trie
    boggle check random starter.py:Random
    boggle check board  starter.py:shake
    boggle check boggle starter.py:Boggle
    boggle check solve  starter.py:solve

`None` stands for ML's NONE, and `True` for unit.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

A = TypeVar("A")
Position = tuple[int, int]
Entry = tuple[tuple[Any, ...], Any]  # (key, value)


class Trie:
    """Problem 1. `Trie()` is the empty trie. No method may change the trie it is called on."""

    def insert(self, key: Sequence[Any], value: Any) -> Trie:
        raise NotImplementedError

    def lookup(self, key: Sequence[Any]) -> Any:
        """The value at `key`, or None."""
        raise NotImplementedError

    def sub(self, key: Sequence[Any]) -> Trie | None:
        """The entries that start with `key`, with `key` removed; None if there are none."""
        raise NotImplementedError

    def foldl(self, f: Callable[[Entry, A], A], init: A) -> A:
        """f(en, ... f(e1, init)), where e1 ... en are the entries in alphabetical order."""
        raise NotImplementedError

    def app(self, f: Callable[[Entry], object]) -> None:
        raise NotImplementedError


class Random:
    """Problem 2. `Random(seed)` is `init`; it raises ValueError for a negative seed."""

    def __init__(self, seed: int) -> None:
        raise NotImplementedError

    def random_nat(self, bound: int) -> int:
        """A random n with 0 <= n < bound."""
        raise NotImplementedError


class Board:
    """Problem 3. A letter is one character, and "q" is the Qu face."""

    def foldl(self, f: Callable[[tuple[Position, str], A], A], init: A) -> A:
        raise NotImplementedError

    def lookup(self, position: Position) -> str | None:
        raise NotImplementedError

    def show(self) -> None:
        raise NotImplementedError


def shake() -> Board:
    """A new 5 by 5 board: each of the handout's 25 cubes in a random place, a random face up."""
    raise NotImplementedError


class Boggle:
    """Problem 4. `Boggle(board, wordlist)` is `make_boggle`: it takes anyone's parts."""

    def __init__(self, board: Any, wordlist: Any) -> None:
        self.board = board  # has shake()
        self.wordlist = wordlist  # a trie whose keys are tuples of lower-case letters

    def words(self, board: Any, min_length: int) -> int:
        """Print the board's words in alphabetical order, each once, and return their number."""
        raise NotImplementedError


def solve(k: int, board_path: str, dict_path: str = "words.txt") -> list[str]:
    """The Berkeley handout: the k longest words. Its three error cases raise ValueError."""
    raise NotImplementedError
