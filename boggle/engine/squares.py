"""Sets of squares, and choosing a path through them.

A set of squares is an int with a bit for each, so one shift moves every square at once. The
board lies inside a frame of unused bits, which keeps a step from wrapping to another row.

A word's *candidates* are a set for each of its tiles: where that tile may lie, if squares could be
used twice. Finding them takes polynomial time. Choosing a path through them is NP-hard, and counts
toward the work limit.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from attrs import frozen

from boggle.board import GridBoard
from boggle.engine.memo import once_for_each
from boggle.engine.work import Work
from boggle.errors import WorkLimitError
from boggle.letters.tiles import HOLE, BoardPath

EVERYWHERE = -1  # the set with every bit
_MAX_CANDIDATE_BITS = 2**32


@frozen
class Squares:
    """A board's squares. Bit `(row + 1) * stride + column + 1` is the square (row, column)."""

    showing: dict[str, int]  # the squares that show each tile
    stride: int
    bits: int  # with the frame

    @staticmethod
    @once_for_each
    def of(board: GridBoard) -> Squares:
        """Made once for a board, since a game looks for word after word on it."""
        height, width = board.size
        stride = width + 1
        bits = (height + 2) * stride + 1
        sets: dict[str, bytearray] = defaultdict(lambda: bytearray(bits // 8 + 1))
        for number, row in enumerate(board.rows, 1):
            for square, tile in enumerate(row, number * stride + 1):
                sets[tile][square // 8] |= 1 << square % 8
        sets.pop(HOLE, None)
        showing = {tile: int.from_bytes(squares, "little") for tile, squares in sets.items()}
        return Squares(showing, stride, bits)

    def around(self, squares: int) -> int:
        """The neighbours of any of the squares, and perhaps parts of the frame."""
        beside = squares << 1 | squares >> 1
        wide = beside | squares
        return beside | wide << self.stride | wide >> self.stride

    def charge(self, candidates: Sequence[int], work: Work) -> None:
        """Count one prefix as work. Its time and memory are proportional to the board's size."""
        work.step(1 + self.bits // 100_000)
        if len(candidates) * self.bits > _MAX_CANDIDATE_BITS:
            raise WorkLimitError(
                f"on a board this large, following a word past {len(candidates):,} tiles "
                "would take too much memory"
            )

    def path(self, candidates: Sequence[int], work: Work) -> BoardPath | None:
        """One square from each set, each next to the last and none twice; or None."""
        chosen = self._greedy_path(candidates) or self._exhaustive_path(candidates, work)
        if not chosen:
            return None
        corner = self.stride + 1
        return tuple(divmod(square - corner, self.stride) for square in chosen)

    def _greedy_path(self, candidates: Sequence[int]) -> list[int]:
        """Walk back from the end, never undoing a step. That finds most paths."""
        chosen = []
        unused = near = EVERYWHERE
        for squares in reversed(candidates):
            options = squares & near & unused
            if not options:
                return []
            square = options.bit_length() - 1
            chosen.append(square)
            unused ^= 1 << square
            near = self.around(1 << square)
        return chosen[::-1]

    def _exhaustive_path(self, candidates: Sequence[int], work: Work) -> list[int]:
        sets = list(candidates)
        for i in range(len(sets) - 1, 0, -1):  # drop the squares that lead nowhere
            sets[i - 1] &= self.around(sets[i])
        sizes = [squares.bit_count() for squares in sets]
        tight = [squares for squares, size in zip(sets, sizes, strict=True) if size < len(sets)]
        if self._too_few(tight):
            return []
        return self._choose(sets, sizes.index(min(sizes)), work)

    def _too_few(self, sets: list[int]) -> bool:
        """Whether the sets ask for some tile more often than they have squares with it."""
        for showing in self.showing.values():
            asking = [squares for squares in sets if squares & showing]
            if reduce(or_, asking, 0).bit_count() < len(asking):
                return True
        return False

    def _choose(self, sets: list[int], first: int, work: Work) -> list[int]:
        """Backtrack outwards from `sets[first]`, the most constrained. Empty if nothing fits."""
        down = self.stride
        steps = (-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1)
        members = [squares.to_bytes(self.bits // 8 + 1, "little") for squares in sets]
        order = sorted(range(len(sets)), key=lambda place: abs(place - first))
        path: dict[int, int] = {}  # by place in the word, in the order of `order`
        used: set[int] = set()

        def free(place: int, square: int) -> list[int]:
            bits = members[place]
            near = [square + step for step in steps]
            return [n for n in near if bits[n // 8] >> n % 8 & 1 and n not in used]

        def options(place: int) -> Iterator[int]:
            ahead = 1 if place > first else -1
            squares = free(place, path[place - ahead])
            if len(squares) > 1 and 0 <= place + ahead < len(sets):
                # Warnsdorff's rule: first try the square that has the fewest ways on.
                squares.sort(key=lambda square: len(free(place + ahead, square)))
            return iter(squares)

        stack = [_members(members[first])]
        while stack:
            square = next(stack[-1], None)
            if square is None:
                work.step()
                stack.pop()
                if path:
                    _, last = path.popitem()
                    used.remove(last)
                continue
            path[order[len(path)]] = square
            used.add(square)
            if len(path) == len(sets):
                return [path[place] for place in range(len(sets))]
            stack.append(options(order[len(path)]))
        return []


def _members(bits: bytes) -> Iterator[int]:
    """The numbers of the set bits, in order. `find` skips the empty bytes of a large board."""
    occupied = bits.translate(b"\0" + b"\1" * 255)
    at = occupied.find(1)
    while at >= 0:
        yield from (8 * at + bit for bit in range(8) if bits[at] >> bit & 1)
        at = occupied.find(1, at + 1)
