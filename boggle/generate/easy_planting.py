"""Laying words for young children: in reading order, across or down, around one corner at most.

No two words share a square, so each can be coloured in.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice, pairwise, product

from attrs import frozen

from boggle.dice.draws import pick, shuffled
from boggle.dice.seeds import from_user_seed
from boggle.generate.budget import QUICK_LAYOUT, Budget
from boggle.generate.planting import QUICK_TRIES, Planter
from boggle.generate.routing import Layout, LayoutCheck
from boggle.letters.tiles import BoardPath, Size
from boggle.random_gen import RandomProtocol


@frozen(kw_only=True)
class EasyPlanter(Planter):
    """Invariant: a layout has its squares in order, word after word."""

    bends: int  # how many words turn a corner, unless more must or fewer can
    right_to_left: bool
    rude_parts: Sequence[list[list[int]]]  # for each word, the tiles of each rude word inside it

    def layouts(
        self, gen: RandomProtocol, rejected_squares: LayoutCheck, budget: Budget
    ) -> Iterator[Layout | None]:
        while True:
            budget.spend(QUICK_LAYOUT, len(self.words))
            layout = self._try(gen)
            yield None if layout is None or rejected_squares(layout) else layout

    @property
    def squares(self) -> int:
        return sum(map(len, self.words))

    @property
    def must_bend(self) -> list[int]:
        """The numbers of the words that are too long to lie straight, or would read as rude."""
        numbered = enumerate(self.words)
        return [n for n, word in numbered if len(word) > max(self.size) or self.breaking_paths(n)]

    def breaking_paths(self, number: int) -> list[list[int]]:
        """A word's paths whose corner lies within each rude word inside it, if it has any."""
        parts = self.rude_parts[number]
        paths = self._paths(len(self.words[number]), is_bent=True) if parts else []
        return [path for path in paths if all(_turns([path[at] for at in part]) for part in parts)]

    def finds_a_layout_soon(self) -> bool:
        """The answer is the same for every seed."""
        gen = from_user_seed(0)
        return any(self._try(gen) for _ in range(QUICK_TRIES))

    def paths_in(self, layout: Layout) -> dict[str, BoardPath]:
        positions = (divmod(square, self.size[1]) for square in layout)
        return {"".join(word): tuple(islice(positions, len(word))) for word in self.words}

    def _try(self, gen: RandomProtocol) -> Layout | None:
        bent = self._words_to_bend(gen)
        layout: Layout = {}
        for number, word in enumerate(self.words):
            paths = self.breaking_paths(number) or self._paths(len(word), number in bent)
            free = [path for path in paths if layout.keys().isdisjoint(path)]
            if not free:
                return None
            layout.update(zip(pick(free, gen), word, strict=True))
        return layout

    def _words_to_bend(self, gen: RandomProtocol) -> list[int]:
        lengths = dict(enumerate(map(len, self.words)))
        must = self.must_bend
        can = [n for n in lengths if n not in must and self._paths(lengths[n], is_bent=True)]
        return must + shuffled(can, gen)[: max(self.bends - len(must), 0)]

    def _paths(self, length: int, is_bent: bool) -> list[list[int]]:
        return _easy_paths(length, is_bent, self.size, self.right_to_left)


def _turns(squares: list[int]) -> bool:
    return len({after - before for before, after in pairwise(squares)}) > 1


def longest_easy_path(size: Size) -> int:
    return size[0] + size[1] - 1


@lru_cache(maxsize=64)
def _easy_paths(length: int, is_bent: bool, size: Size, right_to_left: bool) -> list[list[int]]:
    """Every straight path of this length; or every one that turns one corner."""
    height, width = size
    across = -1 if right_to_left else 1
    moves = length - 1
    paths: list[list[int]] = []
    for downs in range(1, moves) if is_bent else (0, moves):
        sideways = moves - downs
        columns = range(sideways, width) if right_to_left else range(width - sideways)
        across_first = [across] * sideways + [width] * downs
        orders = [across_first, across_first[::-1]] if is_bent else [across_first]
        for row, column, order in product(range(height - downs), columns, orders):
            paths.append(list(accumulate(order, initial=row * width + column)))
    return paths
