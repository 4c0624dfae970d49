"""Laying words for young children: in reading order, across or down, around one corner at most.

No two words share a square, so each can be coloured in.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, islice, pairwise, product, starmap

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
        return [n for n, word in numbered if len(word) > max(self.size) or self._breaking_paths[n]]

    def most_broken(self, number: int) -> tuple[int, int]:
        """How many of the rude words inside a word one corner can break, as `_broken` counts."""
        paths = self._paths(len(self.words[number]), is_bent=True)
        return max((_broken(self.rude_parts[number], path) for path in paths), default=(0, 0))

    def names_along(self, squares: Collection[int], layout: Layout) -> Sequence[str]:
        owners = (name for name, word in zip(self.names, self.words, strict=True) for _ in word)
        along = (name for name, square in zip(owners, layout, strict=True) if square in squares)
        return list(dict.fromkeys(along))

    def finds_a_layout_soon(self) -> bool:
        """The answer is the same for every seed."""
        gen = from_user_seed(0)
        return any(self._try(gen) for _ in range(QUICK_TRIES))

    def paths_in(self, layout: Layout) -> dict[str, BoardPath]:
        positions = (divmod(square, self.size[1]) for square in layout)
        return {"".join(word): tuple(islice(positions, len(word))) for word in self.words}

    @cached_property
    def _breaking_paths(self) -> list[list[list[int]]]:
        """For each word, the paths that break the most rude words inside it, if any path does."""

        def best_for(number: int, parts: list[list[int]]) -> list[list[int]]:
            most = self.most_broken(number) if parts else (0, 0)
            paths = self._paths(len(self.words[number]), is_bent=True) if any(most) else []
            return [path for path in paths if _broken(parts, path) == most]

        return list(starmap(best_for, enumerate(self.rude_parts)))

    def _try(self, gen: RandomProtocol) -> Layout | None:
        bent = self._words_to_bend(gen)
        layout: Layout = {}
        for number, word in enumerate(self.words):
            paths = self._breaking_paths[number] or self._paths(len(word), number in bent)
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


def _broken(parts: list[list[int]], path: list[int]) -> tuple[int, int]:
    """How many parts of a word turn its corner: those that read forwards, and then all."""
    bent = [part for part in parts if len({path[b] - path[a] for a, b in pairwise(part)}) > 1]
    return sum(part[0] < part[-1] for part in bent), len(bent)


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
