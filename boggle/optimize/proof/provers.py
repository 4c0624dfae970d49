"""The search of a proof, a little at a time: compiled if it can be, and plain if not.

plain.py has the method and the vocabulary. A board here has no more rows than columns, and
its letters go column after column.
"""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log2
from random import Random
from typing import Protocol, TypeAlias

from boggle import native
from boggle.letters.tiles import Size
from boggle.optimize.proof import plain
from boggle.optimize.proof.plain import Letters
from boggle.optimize.proof.timing import sample_time

MAX_SQUARES = 16

# A rack, and how much of it is done. The second is a number from the compiled search, and turns
# from the plain one. Each takes the other's to mean nothing done, so they may share a proof.
Cursor: TypeAlias = tuple[Letters, int | Letters]

_STEPS_AT_A_TIME = 50_000_000  # steps of the compiled search, each about a nanosecond
_SECONDS_AT_A_TIME = 0.05


class Prover(Protocol):
    """Only one thread may use it at a time."""

    def walk(
        self, start: Cursor, stop: Letters, target: int
    ) -> tuple[list[Letters], Cursor | None]:
        """Search from `start` toward the rack `stop`, for a moment.

        Gives some boards, and where to go on from, or None. Each board that was passed and that
        reaches the target is among them, or a reflection of it is. Others may be too.
        """

    def descend(self, rack: Letters, target: int) -> list[int]:
        """The number of terms at each beginning of the rack that passes the bound, from ()."""

    def time_to_place(self, rng: Random) -> float:
        """An unbiased guess at the seconds for the boards of the rack just descended to."""


def make_prover(size: Size, letters: int, text: str, points: Sequence[int]) -> Prover:
    """`text` is words, each of the characters numbered 1 to `letters`, and ended by character 0.

    A word with any other character is left out. `points` has an entry for each word.
    """
    if native.COMPILED and points and native.proof.supports(size[0] * size[1], letters):
        return _CompiledProver(native.proof.Kernel(size, letters, text, array("q", points)))
    words: Counter[Letters] = Counter()
    for word, earned in zip(text.split("\0"), points, strict=False):
        if earned and 0 < len(word) <= size[0] * size[1] and ord(max(word)) <= letters:
            words[tuple(map(ord, word))] += earned
    return _PlainProver(size, letters, words)


class _CompiledProver:
    def __init__(self, kernel: native.proof.Kernel) -> None:
        self._kernel = kernel
        self.descend = kernel.descend

    def walk(
        self, start: Cursor, stop: Letters, target: int
    ) -> tuple[list[Letters], Cursor | None]:
        rack, done = start
        return self._kernel.walk(
            rack, done if isinstance(done, int) else 0, stop, target, _STEPS_AT_A_TIME
        )

    def time_to_place(self, rng: Random) -> float:
        """A long search is thinned to a random part, and the time of that part is scaled up."""
        began = sample_time()
        if self._kernel.place(_STEPS_AT_A_TIME // 20, 0, 0):
            return sample_time() - began

        def timed(halvings: int) -> float:
            began = sample_time()
            self._kernel.place(4 * _STEPS_AT_A_TIME, halvings, rng.getrandbits(64))
            return sample_time() - began

        fixed = timed(32)  # which leaves nothing to search

        def scaled(halvings: int) -> float:
            return (timed(halvings) - fixed) * 2.0**halvings

        # One run picks the part, so that it takes some 20 ms; another must measure it.
        halvings = min(int(log2(max(scaled(8) / 0.02, 1))), 12)
        return fixed + max(scaled(halvings), 0)


class _PlainProver:
    def __init__(self, size: Size, letters: int, words: plain.Points) -> None:
        self._size, self._letters, self._words = size, letters, words
        self._terms = plain.terms_of(words)
        self._descended: tuple[Letters, int] = (), 0

    def walk(
        self, start: Cursor, stop: Letters, target: int
    ) -> tuple[list[Letters], Cursor | None]:
        first = start[0], start[1] if isinstance(start[1], tuple) else ()
        deadline = sample_time() + _SECONDS_AT_A_TIME
        boards: list[Letters] = []
        for position, placement in self._steps(*first, target):
            if position[0] >= stop:
                break
            if position > first and sample_time() >= deadline:
                return boards, position
            if placement and plain.is_whole(placement):
                boards.append(placement.board())
        return boards, None

    def _steps(
        self, start: Letters, turns: Letters, target: int
    ) -> Iterator[tuple[tuple[Letters, Letters], plain.Placement | None]]:
        for rack in plain.racks(self._terms, self._letters, start, target):
            yield (rack + (1,) * (len(start) - len(rack)), ()), None
            if len(rack) == len(start):
                first = plain.first_placement(rack, self._size, self._words)
                for placement in plain.placements(first, turns if rack == start else (), target):
                    yield (rack, placement.turns), placement

    def descend(self, rack: Letters, target: int) -> list[int]:
        self._descended = rack, target
        terms, counts = self._terms, [len(self._terms)]
        for depth, letter in enumerate(rack, 1):
            terms = plain.choose(terms, letter, len(rack) - depth)
            if plain.bound(terms, len(rack) - depth) < target:
                break
            counts.append(len(terms) * letter)  # they are gone through for each next letter
        return counts

    def time_to_place(self, rng: Random) -> float:
        """Knuth's estimate: follow one random branch, and take its siblings to be like it."""
        rack, target = self._descended
        began = sample_time()
        outcomes = [plain.first_placement(rack, self._size, self._words)]
        seconds, alike = sample_time() - began, 1
        while outcomes and not plain.is_whole(outcomes[0]):
            alike *= len(outcomes)
            began = sample_time()
            outcomes = plain.next_placements(rng.choice(outcomes), target)
            seconds += alike * (sample_time() - began)
        return seconds
