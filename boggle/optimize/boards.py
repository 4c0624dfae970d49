"""What a hunt and a proof both need to know of boards: score, rank, symmetry and confirmation."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from math import inf
from operator import itemgetter
from typing import Literal, TypeAlias

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver, Totals
from boggle.errors import BoggleError
from boggle.letters.spelling import is_letters
from boggle.letters.tiles import Size
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.rules import Rules
from boggle.solving import make_solver
from boggle.wordlist import Wordlist, as_lines

Tiles: TypeAlias = tuple[str, ...]  # row after row
ScoredBoards: TypeAlias = Mapping[Tiles, Totals]  # never changed in place
Objective: TypeAlias = Literal["points", "words"]


@frozen
class Found:
    board: GridBoard
    points: int
    words: int


@frozen
class Goal:
    """What makes one board better than another."""

    rules: Rules
    by_words: bool
    family_safe: bool
    work_limit: int | None

    def score(self, totals: Totals) -> int:
        return totals[self.by_words]

    def top_score(self, ranked: ScoredBoards) -> int:
        """The first board's score, or -1."""
        return next(map(self.score, ranked.values()), -1)

    def ranked(self, boards: ScoredBoards, keep: int | None = None) -> ScoredBoards:
        """The best boards, best first. The other total, then the alphabet, breaks ties."""
        first = self.by_words
        in_order = sorted(boards.items(), key=lambda b: (-b[1][first], -b[1][not first], b[0]))
        return dict(in_order[:keep])

    def solver(self, wordlist: Wordlist) -> Solver:
        return make_solver(wordlist, self.rules, self.work_limit)

    def totals_in(self, wordlist: Wordlist) -> Callable[[Tiles], Totals]:
        """A board's totals. If it is not family-safe but must be, each is minus its rude words."""
        size = self.rules.size
        totals_of = self.solver(wordlist).totals_of_tiles
        if not self.family_safe:
            return lambda tiles: totals_of(tiles, size)
        from boggle.family.rude import rude_solver

        rude_totals_of = rude_solver(wordlist).totals_of_tiles

        def if_safe(tiles: Tiles) -> Totals:
            _, rude = rude_totals_of(tiles, size)
            return (-rude, -rude) if rude else totals_of(tiles, size)

        return if_safe

    def scored_again(self, boards: Iterable[Tiles], wordlist: Wordlist) -> ScoredBoards:
        """Stored boards as they rank now, less those that are no longer family-safe."""
        totals_of = self.totals_in(wordlist)
        scored = {tiles: totals_of(tiles) for tiles in boards}
        return self.ranked({tiles: totals for tiles, totals in scored.items() if totals[1] >= 0})


def goal_of(
    wordlist: Wordlist, rules: Rules, objective: str, family_safe: bool, work_limit: int | None
) -> Goal:
    """The goal, once it is checked. Letters with no value get one note, not one a board."""
    if not isinstance(wordlist, Wordlist) or not any(word[:1].isalpha() for word in wordlist):
        raise BoggleError("a hunt or a proof needs a Wordlist with some words in it")
    if objective not in ("points", "words"):
        raise BoggleError(f'the objective is "points" or "words", not {objective!r}')
    if rules.letter_values:
        values = dict(rules.letter_values)
        letters = {letter for letter in set(as_lines(wordlist)) if is_letters("a" + letter)}
        if unvalued := sorted(letters - values.keys()):
            note(f"the scoring has no value for {quoted(' '.join(unvalued))}; each is worth 0")
        rules = evolve(rules, letter_values=dict.fromkeys(unvalued, 0) | values)
    return Goal(rules, objective == "words", family_safe, work_limit)


def check_positive(**amounts: float | None) -> None:
    for name, amount in amounts.items():
        if amount is not None and not amount > 0:
            raise BoggleError(f"{name} must be more than 0, not {amount}")


@cache
def symmetries(size: Size) -> list[Callable[[Tiles], Tiles]]:
    """The rotations and reflections that keep a board's shape."""
    rows, columns = range(size[0]), range(size[1])
    flips = [(rows[::down], columns[::across]) for down in (1, -1) for across in (1, -1)]
    orders = [[r * size[1] + c for r in rs for c in cs] for rs, cs in flips]
    if size[0] == size[1]:
        orders += [[r * size[1] + c for c in cs for r in rs] for rs, cs in flips]
    return [itemgetter(*order) if len(order) > 1 else tuple for order in orders]


def canonical(tiles: Tiles, size: Size) -> Tiles:
    """The alphabetically first of a board's symmetries."""
    return min(turn(tiles) for turn in symmetries(size))


class ScoreVerifier:
    """Checks the score of each board that compiled code found, with the handout's search."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._confirmed: dict[Tiles, Found] = {}
        self._seconds = 0.0

    def confirm(
        self, boards: Iterable[tuple[Tiles, Totals]], seconds: float = inf
    ) -> tuple[Found, ...]:
        """The first of the boards, as many as can be confirmed in the time, and one more."""
        deadline = time.monotonic() + seconds
        out_of_time = False
        found: list[Found] = []
        for tiles, totals in boards:
            if tiles not in self._confirmed:
                if out_of_time:
                    break
                self._confirmed[tiles] = self._found(tiles, totals)
                out_of_time = time.monotonic() > deadline
            found.append(self._confirmed[tiles])
        return tuple(found)

    def capacity(self, seconds: float) -> float:
        """About how many boards are confirmed, once there has been this much more time."""
        done = len(self._confirmed)
        return done + seconds * done / self._seconds if self._seconds else inf

    def _found(self, tiles: Tiles, totals: Totals) -> Found:
        began = time.monotonic()
        board = from_tiles(tiles, self._solver.rules.size[1])
        if self._solver.plain_totals(board) != totals:
            raise BoggleError(f"the handout's search does not confirm the score of {board}")
        self._seconds += time.monotonic() - began
        return Found(board, *totals)
