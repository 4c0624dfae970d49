"""Spreading a spelling list over a series of puzzles."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from math import ceil

from boggle.board import GridBoard
from boggle.dice.seeds import from_user_seed
from boggle.generate.constraints import Constraints
from boggle.generate.hill_climb import find_board
from boggle.generate.planting import squares_needed
from boggle.generate.shares import dealt

_EASY = 0.6  # words that need no more than this share of the squares are easy to plant
_HARD = 0.8  # and those that need more than this share may well not fit
_MOST_WORDS = 100  # beyond this, words are not swapped between puzzles


def spelling_boards(
    constraints: Constraints,
    listed: Mapping[str, str],
    include: Mapping[str, str],
    count: int | None,
    seed: int,
) -> Iterator[tuple[GridBoard, dict[str, str]]]:
    """`count` boards, each with its share of `listed` and all of `include`; and those words.

    With no count, there are enough for the words to fit with ease. With more puzzles than words,
    the words come round again.
    """
    height, width = constraints.solver.rules.size
    words = [word for word in listed if word not in include] or list(listed)
    if count is None:
        shares = _enough_shares(words, list(include), height * width)
    else:
        shares = _shares(words, list(include), height * width, count)
    planted = [{**include, **{word: listed[word] for word in share}} for share in shares]
    requests = [(constraints.request(each, "spelling"), each) for each in planted]
    gen = from_user_seed(seed)
    return (
        (find_board(request, gen).board, each)
        for request, each in islice(cycle(requests), count or len(requests))
    )


def _enough_shares(words: list[str], include: list[str], squares: int) -> list[list[str]]:
    """As many as give each letter a square, and more until none is hard to fit."""

    def is_hard(share: list[str]) -> bool:
        return len(share) > 1 and squares_needed([*share, *include]) > _HARD * squares

    room = max(squares - sum(map(len, include)), 1)
    shares = _shares(words, include, squares, ceil(sum(map(len, words)) / room))
    while any(map(is_hard, shares)):
        shares = _shares(words, include, squares, ceil(len(shares) * 1.05))
    return shares


def _shares(words: list[str], include: list[str], squares: int, count: int) -> list[list[str]]:
    shares = dealt(words, min(count, len(words)))
    return _balanced(shares, include, int(_EASY * squares)) if len(words) <= _MOST_WORDS else shares


def _balanced(shares: list[list[str]], include: Sequence[str], easy: int) -> list[list[str]]:
    """The shares after swaps that group words with similar letters, until each fits easily."""

    def excess(share: list[str]) -> int:
        return max(squares_needed([*share, *include]) - easy, 0) ** 2

    shares = list(shares)
    while True:
        worst = max(range(len(shares)), key=lambda number: excess(shares[number]))
        if not excess(shares[worst]):
            return shares
        better = (
            (other, mine, theirs)
            for other in range(len(shares))
            if other != worst
            for mine, theirs in _swaps(shares[worst], shares[other])
            if excess(mine) + excess(theirs) < excess(shares[worst]) + excess(shares[other])
        )
        swap = next(better, None)
        if swap is None:
            return shares
        other, shares[worst], shares[other] = swap


def _swaps(mine: list[str], theirs: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    for i, given in enumerate(mine):
        for j, taken in enumerate(theirs):
            yield [*mine[:i], taken, *mine[i + 1 :]], [*theirs[:j], given, *theirs[j + 1 :]]
