"""Our parts, with which a student's are tested. Feedback imports them, so they must stay here.

They share no code with the package's solution, so any call of that solution is the student's.
"""

from __future__ import annotations

import gc
import io
import random
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeAlias

from attrs import field, frozen

from boggle.conformance import parts
from boggle.harness.watchdog import TimeLimit

Key: TypeAlias = tuple[Any, ...]
Fold: TypeAlias = Callable[[Any, Any], Any]


class _Folding:
    """`foldl` and `app`, for whatever can list its entries."""

    def _entries(self) -> Iterator[tuple[Any, Any]]:
        raise NotImplementedError

    def foldl(self, f: Fold, init: Any) -> Any:
        return reduce(lambda result, entry: f(entry, result), self._entries(), init)

    def app(self, f: Callable[[Any], object]) -> None:
        for entry in self._entries():
            f(entry)


@frozen(eq=False)
class Table(_Folding):
    """A small TRIE that is quick to insert into."""

    _values: Mapping[Any, Any] = field(factory=dict)

    @classmethod
    def empty(cls, order: object = None) -> Table:
        return cls()

    def insert(self, key: Any, value: Any) -> Table:
        return Table({**self._values, _hashable(key): value})

    def lookup(self, key: Any) -> Any:
        return self._values.get(_hashable(key))

    def sub(self, key: Sequence[Any]) -> Table | None:
        size = len(key)
        below = {k[size:]: value for k, value in self._values.items() if k[:size] == tuple(key)}
        return Table(below) if below else None

    def _entries(self) -> Iterator[tuple[Any, Any]]:
        return ((key, self._values[key]) for key in sorted(self._values))


def _hashable(key: Any) -> Any:
    return tuple(key) if isinstance(key, list | str) else key


class Generator:
    """A RANDOM that counts its draws."""

    def __init__(self, seed: int) -> None:
        self.draws = 0
        self._source = random.Random(seed)

    def random_nat(self, bound: int) -> int:
        if bound < 1:
            raise ValueError(f"random_nat was given the bound {bound}")
        self.draws += 1
        return int(self._source.random() * bound)


class TooManyCalls(TimeLimit):
    """A search has asked a word list far more than any that prunes would."""


class Words(_Folding):
    """A WORDLIST of words that are separated by spaces. It answers `most` calls at most."""

    def __init__(self, words: str, most: int | None = None) -> None:
        self._node: dict[str, Any] = {}  # a child for each letter, and "" if a word ends here
        self._most = most
        self._calls = [0]  # one count for the trie and all its subtries
        for word in words.split():
            node = self._node
            for letter in word:
                node = node.setdefault(letter, {})
            node[""] = True

    def lookup(self, key: Sequence[str]) -> bool | None:
        node = self._follow(key)
        return None if node is None else node.get("")

    def sub(self, key: Sequence[str]) -> Words | None:
        node = self._follow(key)
        if node is None:
            return None
        below = Words("", self._most)
        below._node, below._calls = node, self._calls
        return below

    def _follow(self, key: Sequence[str]) -> dict[str, Any] | None:
        self._calls[0] += 1
        if self._most is not None and self._calls[0] > self._most:
            raise TooManyCalls(f"over {self._most:,} calls of sub and lookup")
        node = self._node
        for letter in key:
            if not letter or letter not in node:
                return None
            node = node[letter]
        return node

    def _entries(self) -> Iterator[tuple[Any, Any]]:
        waiting: list[tuple[Key, dict[str, Any]]] = [((), self._node)]
        while waiting:
            key, node = waiting.pop()
            if "" in node:
                yield key, True
            waiting += [((*key, c), node[c]) for c in sorted(node, reverse=True) if c]


def filled(rows: str, side: int) -> list[str]:
    """Rows that are separated by `/`, filled up with z to a square."""
    return [row.ljust(side, "z") for row in [*rows.split("/"), *[""] * side][:side]]


class Grid:
    """A BOARD in lower case, filled up with z, that shakes to itself. It counts its shakes."""

    def __init__(self, rows: str, side: int = 5, origin: int = 0) -> None:
        self.shakes = 0
        self._squares = {
            (r, c): letter
            for r, row in enumerate(filled(rows, side), origin)
            for c, letter in enumerate(row, origin)
        }

    def foldl(self, f: Fold, init: Any) -> Any:
        return reduce(lambda result, square: f(square, result), self._squares.items(), init)

    def lookup(self, position: Sequence[int]) -> str | None:
        return self._squares.get((position[0], position[1]))

    def show(self) -> None:
        rows: dict[int, list[str]] = {}
        for (row, _), letter in sorted(self._squares.items()):
            rows.setdefault(row, []).append("Qu" if letter == "q" else letter.upper())
        for faces in rows.values():
            print(*faces)

    def shake(self) -> Grid:
        self.shakes += 1
        return self


def in_lower_case(board: Any) -> Grid:
    """Our copy of anyone's board, which folds in the same order."""
    copy = Grid("", side=0)
    copy._squares = {(r, c): letter[0].lower() for (r, c), letter in parts.entries(board)}
    return copy


def looked_up(board: Any) -> list[tuple[Key, str]]:
    """A 5 by 5 board's squares by `lookup` alone, from (0, 0) or from (1, 1)."""
    try:
        origin = 1 if board.lookup((5, 5)) else 0
    except LookupError:
        origin = 0
    span = range(origin, origin + 5)
    return [((r, c), board.lookup((r, c))) for r in span for c in span]


@frozen(repr=False)
class Label:
    """A label with no `<`. Only `by_number` can say which of two comes first."""

    number: int

    def __repr__(self) -> str:
        return f"Label({self.number})"

    def __deepcopy__(self, _: object) -> Label:
        return self


def by_number(a: Label, b: Label) -> int:
    return (a.number > b.number) - (a.number < b.number)


class Keyboard(io.TextIOBase):
    """A player who types a line for each part between spaces. Lines echo, as on a terminal."""

    ECHO = "\N{KEYBOARD} "

    def __init__(self, lines: str) -> None:
        self.unread = lines.split()
        self._past_the_end = 0

    def play(self, game: Any, min_length: int) -> Any:
        before, sys.stdin = sys.stdin, self
        try:
            return game.play(min_length)
        finally:
            sys.stdin = before

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        if self.unread:
            print(f"{self.ECHO}{self.unread[0]}")
            return self.unread.pop(0) + "\n"
        self._past_the_end += 1
        if self._past_the_end > 100:
            raise TimeLimit("it goes on reading after the end of the input")
        return ""

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


def cut_file(lines: str) -> str:
    """As `text_file`, but with no newline after the last line."""
    whole = Path(parts.text_file(lines))
    cut = whole.with_suffix(".cut.txt")
    cut.write_text(whole.read_text("utf-8").removesuffix("\n"), "utf-8")
    return str(cut)


def steps(function: Callable[..., object], *arguments: object) -> int:
    """How many lines of Python a call runs: a cost that no machine and no load can change."""
    count = 0

    def trace(*_: object) -> Any:
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(before)
    return count


def timed(function: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    """A call's processor time, and its result. Collecting garbage, which is not linear, is off."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        began = time.process_time()
        result = function(*arguments)
        return time.process_time() - began, result
    finally:
        if was_on:
            gc.enable()
