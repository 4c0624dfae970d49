"""A proof's work, as ranges of racks, and the task that searches one.

Racks are numbered in the order of the search, so a range is two numbers, and can be cut anywhere.
"""

from __future__ import annotations

import threading
import time
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from math import comb

from attrs import frozen

from boggle.engine.solver import Totals
from boggle.optimize.alphabet import numbered
from boggle.optimize.boards import Goal, ScoredBoards, Tiles, canonical
from boggle.optimize.proof.plain import Letters
from boggle.optimize.proof.provers import Cursor, Prover, make_prover
from boggle.rules.definition import allows, points_for
from boggle.wordlist import Wordlist, as_lines

_BOARDS_IN_A_TASK = 1000  # after this many, the target may well have moved

_idle: list[tuple[SearchSpace, Wordlist, Prover]] = []  # in this process, and all for one proof
_lock = threading.Lock()


@frozen
class SearchSpace:
    """The boards that a proof is about."""

    goal: Goal
    letters: Tiles  # commonest first; the first is letter 1

    @property
    def squares(self) -> int:
        return self.goal.rules.size[0] * self.goal.rules.size[1]

    @property
    def racks(self) -> int:
        return _racks_below(len(self.letters) + 1, self.squares)

    def number_of(self, rack: Letters) -> int:
        return sum(_racks_below(letter, len(rack) - i) for i, letter in enumerate(rack))

    def rack_at(self, number: int) -> Letters:
        """The inverse of `number_of`. The number `racks` gives a rack just past the alphabet."""
        letters, rack = range(1, len(self.letters) + 2), []
        for left in range(self.squares, 0, -1):
            rack.append(bisect_right(letters, number, key=partial(_racks_below, squares=left)))
            number -= _racks_below(rack[-1], left)
        return tuple(rack)

    def tiles_of(self, board: Letters) -> Tiles:
        """A prover's board, in canonical form. A tall board was searched lying on its side."""
        rows, columns = size = self.goal.rules.size
        if rows <= columns:
            board = tuple(board[c * rows + r] for r in range(rows) for c in range(columns))
        return canonical(tuple(self.letters[letter - 1] for letter in board), size)


def _racks_below(letter: int, squares: int) -> int:
    """How many racks have commoner letters only."""
    return comb(letter - 2 + squares, squares)


@frozen
class RackRange:
    """The racks numbered from `start` up to `stop`. Of the first, the part `done` is searched."""

    start: int
    stop: int
    done: int | Letters = 0

    def cut(self, places: Iterable[int]) -> list[RackRange]:
        inner = sorted({place for place in places if self.start < place < self.stop})
        first, *rest = pairwise([self.start, *inner, self.stop])
        return [RackRange(*first, self.done), *(RackRange(*ends) for ends in rest)]

    def divided(self, parts: int) -> list[RackRange]:
        return self.cut(self.start + (self.stop - self.start) * n // parts for n in range(parts))


def search(
    space: SearchSpace, part: RackRange, target: int, seconds: float, wordlist: Wordlist
) -> tuple[ScoredBoards, RackRange | None]:
    """One task: the boards that reach the target in a range's first part, and the rest of it."""
    deadline = time.monotonic() + seconds
    totals_of = space.goal.totals_in(wordlist)
    at: Cursor | None = space.rack_at(part.start), part.done
    stop = space.rack_at(part.stop)
    found: dict[Tiles, Totals] = {}
    with prover_for(space, wordlist) as prover:
        while at and at[0] < stop:
            boards, at = prover.walk(at, stop, target)
            for tiles in set(map(space.tiles_of, boards)):
                totals = totals_of(tiles)
                if space.goal.score(totals) >= target:
                    found[tiles] = totals
            if len(found) > _BOARDS_IN_A_TASK or time.monotonic() > deadline:
                break
    if at is None or at[0] >= stop:
        return found, None
    return found, RackRange(space.number_of(at[0]), part.stop, at[1])


@contextmanager
def prover_for(space: SearchSpace, wordlist: Wordlist) -> Iterator[Prover]:
    """A prover for this thread alone. It is slow to build, so it is kept for the next task."""
    with _lock:
        if _idle and _idle[-1][:2] != (space, wordlist):
            _idle.clear()
        prover = _idle.pop()[2] if _idle else None
    if prover is None:
        rows, columns = sorted(space.goal.rules.size)
        text = numbered(wordlist, space.letters)
        prover = make_prover(
            (rows, columns), len(space.letters), text, _worth(space.goal, wordlist)
        )
    yield prover
    with _lock:
        if not _idle or _idle[-1][:2] == (space, wordlist):
            _idle.append((space, wordlist, prover))


def _worth(goal: Goal, wordlist: Wordlist) -> list[int]:
    """What each word adds to a board's score."""
    rules = goal.rules
    words = as_lines(wordlist).split("\n")[:-1]
    if rules.letter_values and not goal.by_words:
        return list(map(rules.score, words))
    lengths = list(map(len, words))
    by_length = {n: goal.score((points_for(rules, n), int(allows(rules, n)))) for n in set(lengths)}
    return list(map(by_length.__getitem__, lengths))
