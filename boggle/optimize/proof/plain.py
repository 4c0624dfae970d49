"""The method of the proof, in plain Python: choose the letters first, and their places second.

A *letter* is a number from 1, commonest first. A *rack* is a board's letters, rarest first, and
racks are searched in the order of those tuples. Each step is pruned by a bound that no board below
it can pass. native/c/proof/ is the same method, made fast.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from math import comb
from typing import TypeAlias

from attrs import evolve, frozen

from boggle.letters.tiles import Size

Letters: TypeAlias = tuple[int, ...]
Points: TypeAlias = Mapping[Letters, int]

# Which letters. A *term* is the letters that some words still need, rarest first, and their points.


def terms_of(words: Points) -> Points:
    terms: Counter[Letters] = Counter()
    for word, points in words.items():
        terms[tuple(sorted(word, reverse=True))] += points
    return terms


def choose(terms: Points, letter: int, left: int) -> Points:
    """The terms once `letter` is chosen, with `left` squares to go and no rarer letter to come."""
    after: Counter[Letters] = Counter()
    for needs, points in terms.items():
        rest = needs[1:] if needs[:1] == (letter,) else needs
        if len(rest) <= left and rest[:1] <= (letter,):
            after[rest] += points
    return after


def bound(terms: Points, left: int) -> int:
    """The most that `left` more letters can earn. They meet at most C(left, n) terms of n."""
    total = 0
    for length in range(left + 1):
        points = [points for needs, points in terms.items() if len(needs) == length]
        total += min(sum(points), comb(left, length) * max(points, default=0))
    return total


def racks(
    terms: Points, letters: int, start: Letters, target: int, chosen: Letters = ()
) -> Iterator[Letters]:
    """The racks from `start` on that may reach the target, each after its beginnings."""
    left = len(start) - len(chosen)
    if bound(terms, left) < target:
        return
    yield chosen
    for letter in range(1, letters + 1 if left else 1):
        longer = (*chosen, letter)
        if longer >= start[: len(longer)]:
            yield from racks(choose(terms, letter, left - 1), letter, start, target, longer)


# Where they go.


@frozen
class Placement:
    """A partial board. The rack's tiles choose their columns in turn, and then their rows."""

    rack: Letters
    size: Size
    words: Points  # those that may still be spelled; their points are the bound
    columns: Letters = ()
    rows: Letters = ()

    @property
    def turns(self) -> Letters:
        return self.columns + self.rows

    def board(self) -> Letters:
        """A whole layout's letters, column after column."""
        squares = zip(self.columns, self.rows, self.rack, strict=True)
        return tuple(letter for _, _, letter in sorted(squares))


def first_placement(rack: Letters, size: Size, words: Points) -> Placement:
    have = set(rack)
    return _pruned(
        Placement(rack, size, {w: points for w, points in words.items() if have >= set(w)})
    )


def next_placements(placement: Placement, target: int) -> list[Placement]:
    """The outcomes of the next turn that may reach the target. Equal tiles stay in order."""
    height, width = placement.size
    columns, rows = placement.columns, placement.rows
    if len(columns) < len(placement.rack):
        with_room = [c for c in range(width) if columns.count(c) < height]
        outcomes = [evolve(placement, columns=(*columns, c)) for c in with_room]
    else:
        taken = set(zip(columns, rows, strict=False))
        free = [r for r in range(height) if (columns[len(rows)], r) not in taken]
        outcomes = [evolve(placement, rows=(*rows, r)) for r in free]
    pruned = map(_pruned, filter(_equal_tiles_in_order, outcomes))
    return [outcome for outcome in pruned if sum(outcome.words.values()) >= target]


def is_whole(placement: Placement) -> bool:
    return len(placement.rows) == len(placement.rack)


def placements(placement: Placement, start: Letters, target: int) -> Iterator[Placement]:
    """This layout and those below it that may reach the target, from the turns `start` on."""
    if placement.turns >= start[: len(placement.turns)]:
        yield placement
        for outcome in [] if is_whole(placement) else next_placements(placement, target):
            yield from placements(outcome, start, target)


def _equal_tiles_in_order(placement: Placement) -> bool:
    places = list(zip(placement.columns, placement.rows or placement.columns, strict=False))
    last = len(places) - 1
    return (
        last == 0 or placement.rack[last] != placement.rack[last - 1] or places[last] >= places[-2]
    )


def _pruned(placement: Placement) -> Placement:
    """Drop each word whose every path needs two tiles that lie two columns or two rows apart."""

    def may_touch(a: int, b: int) -> bool:
        known = (line for line in (placement.columns, placement.rows) if max(a, b) < len(line))
        return all(abs(line[a] - line[b]) < 2 for line in known)

    def has_path(word: Letters, path: Letters) -> bool:
        return len(path) == len(word) or any(
            has_path(word, (*path, tile))
            for tile, letter in enumerate(placement.rack)
            if letter == word[len(path)] and tile not in path
            if not path or may_touch(path[-1], tile)
        )

    return evolve(
        placement, words={w: points for w, points in placement.words.items() if has_path(w, ())}
    )
