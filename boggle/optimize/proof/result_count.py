"""Refusing a score that too many boards reach."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations
from math import inf
from time import thread_time

from boggle.errors import BoggleError
from boggle.optimize.boards import Tiles, canonical
from boggle.optimize.hunt.scheduling import quick_hunt
from boggle.optimize.proof.ranges import SearchSpace
from boggle.wordlist import Wordlist

MAX_BOARDS = 10_000
_SECONDS = 4


class TooManyBoards(BoggleError):
    """More boards reach the score than anyone would want listed."""


def check_result_count(boards: int, at_least: int) -> None:
    if boards > MAX_BOARDS:
        raise TooManyBoards(
            f"more than {MAX_BOARDS:,} boards score {at_least:,} or more; raise `at_least=`"
        )


def check_result_count_early(space: SearchSpace, wordlist: Wordlist, at_least: int) -> None:
    """Count boards before a long proof starts, by searching outward from a short hunt's best."""
    goal = space.goal
    totals_of = goal.totals_in(wordlist)
    reaching: set[Tiles] = set()
    queue: list[tuple[int, Tiles]] = []

    def visit(tiles: Tiles) -> None:
        score = goal.score(totals_of(tiles))
        if score < at_least:
            return
        tiles = canonical(tiles, goal.rules.size)
        if tiles not in reaching:
            reaching.add(tiles)
            heappush(queue, (-score, tiles))
            check_result_count(len(reaching), at_least)

    for tiles in quick_hunt(goal, wordlist, 2, inf, None, None):
        visit(tiles)
    deadline = thread_time() + _SECONDS
    while queue and thread_time() < deadline:
        for tiles in _one_change_from(heappop(queue)[1], space.letters):
            visit(tiles)


def _one_change_from(tiles: Tiles, letters: Tiles) -> Iterator[Tiles]:
    for square in range(len(tiles)):
        for letter in letters:
            yield (*tiles[:square], letter, *tiles[square + 1 :])
    for a, b in combinations(range(len(tiles)), 2):
        swapped = list(tiles)
        swapped[a], swapped[b] = tiles[b], tiles[a]
        yield tuple(swapped)
