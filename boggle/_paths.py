"""Paths on a board, found with sets of squares.

A set of squares is an int with a bit for each, so one shift moves every square at once. The
board lies inside a frame of unused bits, which keeps a step from wrapping to another row.

A trail is a sequence of such sets: where each tile of a word may lie, if squares could be used
twice. Trails take polynomial time. Choosing a path from one is NP-hard, and counts as work.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from attrs import define, frozen

from boggle._tiles import HOLE
from boggle.board import GridBoard, Position
from boggle.errors import BoggleError, WorkLimitError

Path: TypeAlias = tuple[Position, ...]

_MAX_TRAIL_BITS = 2**32


@define
class Work:
    """What is left of one search's work limit. A step is a prefix tried or a dead end met."""

    limit: int
    spent: int = 0

    @classmethod
    def allow(cls, board: GridBoard, limit: int | None) -> Work:
        if limit is not None and limit < 1:
            raise BoggleError(f"the work limit must be at least 1, not {limit}")
        return cls(limit or 2_000_000 + 20 * board.size[0] * board.size[1])

    def step(self, cost: int = 1) -> None:
        self.spent += cost
        if self.spent > self.limit:
            raise WorkLimitError(
                f"the search met its work limit of {self.limit:,} steps, so it has no answer; "
                "raise the limit with --work-limit (work_limit= in Python)"
            )


@frozen
class Squares:
    """A board's squares. Bit `(row + 1) * stride + column + 1` is the square (row, column)."""

    showing: dict[str, int]  # the squares that show each tile
    stride: int
    bits: int  # with the frame

    @classmethod
    def of(cls, board: GridBoard) -> Squares:
        stride = board.size[1] + 1
        bits = (board.size[0] + 2) * stride + 1
        sets: dict[str, bytearray] = defaultdict(lambda: bytearray(bits // 8 + 1))
        for number, row in enumerate(board.rows, 1):
            for square, tile in enumerate(row, number * stride + 1):
                sets[tile][square >> 3] |= 1 << (square & 7)
        sets.pop(HOLE, None)
        return cls({tile: int.from_bytes(s, "little") for tile, s in sets.items()}, stride, bits)

    def around(self, squares: int) -> int:
        """The neighbours of any of the squares, and perhaps parts of the frame."""
        beside = squares << 1 | squares >> 1
        wide = beside | squares
        return beside | wide << self.stride | wide >> self.stride

    def charge(self, trail: Sequence[int], work: Work) -> None:
        """Count the trying of a prefix, which takes time and memory in step with the board."""
        work.step(1 + self.bits // 100_000)
        if len(trail) * self.bits > _MAX_TRAIL_BITS:
            raise WorkLimitError(
                f"on a board this large, following a word past {len(trail):,} tiles "
                "would take too much memory"
            )

    def path(self, trail: Sequence[int], work: Work) -> Path | None:
        """One square from each set of a trail, each next to the last and none twice; or None."""
        chosen = self._first_try(trail) or self._every_try(trail, work)
        corner, stride = self.stride + 1, self.stride
        return tuple([divmod(square - corner, stride) for square in chosen]) or None

    def _first_try(self, trail: Sequence[int]) -> list[int]:
        """Walk back from the end, never undoing a step. That finds most paths."""
        chosen, unused, near = [], -1, -1
        for squares in reversed(trail):
            if not (options := squares & near & unused):
                return []
            chosen.append(options.bit_length() - 1)
            unused ^= (square := 1 << chosen[-1])
            near = self.around(square)
        return chosen[::-1]

    def _every_try(self, trail: Sequence[int], work: Work) -> list[int]:
        sets = list(trail)
        for i in range(len(sets) - 1, 0, -1):  # drop the squares that lead nowhere
            sets[i - 1] &= self.around(sets[i])
        sizes = [squares.bit_count() for squares in sets]
        tight = [squares for squares, size in zip(sets, sizes, strict=True) if size < len(sets)]
        return [] if self._too_few(tight) else self._choose(sets, sizes.index(min(sizes)), work)

    def _too_few(self, sets: list[int]) -> bool:
        """Whether the sets ask for some tile more often than they have squares with it."""
        for showing in self.showing.values():
            asking = [squares for squares in sets if squares & showing]
            if reduce(or_, asking, 0).bit_count() < len(asking):
                return True
        return False

    def _choose(self, sets: list[int], first: int, work: Work) -> list[int]:
        """Backtrack outwards from `sets[first]`, the most constrained. Empty if nothing fits."""
        w = self.stride
        steps = (-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1)
        members = [squares.to_bytes(self.bits // 8 + 1, "little") for squares in sets]
        order = sorted(range(len(sets)), key=lambda place: abs(place - first))
        path: dict[int, int] = {}  # by place in the word, in the order of `order`
        used: set[int] = set()

        def free(place: int, square: int) -> list[int]:
            bits = members[place]
            return [
                n for s in steps if bits[(n := square + s) >> 3] >> (n & 7) & 1 and n not in used
            ]

        def options(place: int) -> Iterator[int]:
            ahead = 1 if place > first else -1
            squares = free(place, path[place - ahead])
            if len(squares) > 1 and 0 <= place + ahead < len(sets):
                # Warnsdorff's rule: first go where there are fewest ways on, and strand nothing.
                squares.sort(key=lambda square: len(free(place + ahead, square)))
            return iter(squares)

        stack = [_members(members[first])]
        while stack:
            if (square := next(stack[-1], None)) is None:
                work.step()
                stack.pop()
                if path:
                    used.remove(path.popitem()[1])
                continue
            path[order[len(path)]] = square
            used.add(square)
            if len(path) == len(sets):
                return [path[place] for place in range(len(sets))]
            stack.append(options(order[len(path)]))
        return []


def _members(bits: bytes) -> Iterator[int]:
    text = bits.translate(b"\0" + b"\1" * 255)
    at = -1
    while (at := text.find(1, at + 1)) >= 0:
        yield from (8 * at + bit for bit in range(8) if bits[at] >> bit & 1)


def trace(board: GridBoard, word: str, work_limit: int | None = None) -> Path | None:
    """A path that spells `word`, whether or not it is in any word list; or None."""
    squares, work = Squares.of(board), Work.allow(board, work_limit)
    stack: list[tuple[int, tuple[int, ...]]] = [(0, ())] if word else []
    while stack:
        done, trail = stack.pop()
        squares.charge(trail, work)
        if done == len(word) and (path := squares.path(trail, work)):
            return path
        reach = squares.around(trail[-1]) if trail else -1
        for tile, showing in squares.showing.items():
            if word.startswith(tile, done) and reach & showing:
                stack.append((done + len(tile), (*trail, reach & showing)))
    return None
