"""Finding a board that fits an order.

The dice are shaken until a board fits. If none soon does, the closest one is improved by turning
and swapping dice, so it stays a roll that could have happened. The clock decides only when to give
up: a seed gives the same boards on every machine.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from attrs import frozen

from boggle.board import GridBoard
from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver
from boggle.errors import BoggleError, counted, note, quoted
from boggle.generate.bargaining import Layout
from boggle.generate.censor import Censor, censor_for
from boggle.generate.dead_tiles import dead_squares
from boggle.generate.planting import Planter
from boggle.generate.trays import Tray, changed, shaken
from boggle.letters.chance import draw, pick
from boggle.random_gen import RandomProtocol

_SECONDS = 4.0  # by the clock on the wall, for each board
_SHAKES = 100  # before the closest is improved
_PATIENCE = 3000  # changes that gain nothing, before shaking anew
_MENDS = 100  # of one tray, and one more for each ten of its squares, before shaking anew


@frozen(kw_only=True)
class Order:
    solver: Solver
    min_words: int
    max_words: int | None
    no_dead_tiles: bool
    planter: Planter
    unlisted: int  # planted words that the solver does not find, and that count all the same
    strict_tries: int  # that must do without their help: old seeds depend on these coming first
    rude: Solver | None  # what finds the words that must not be there


class _Try(NamedTuple):
    tray: Tray
    words: int
    miss: int  # words too few or too many
    dead: list[int]  # squares; looked for only if there is no miss

    @property
    def distance(self) -> tuple[int, int]:
        return self.miss, len(self.dead)


def fill(order: Order, gen: RandomProtocol) -> GridBoard:
    search = _Search(order, gen)
    closest: _Try | None = None  # of all
    current: _Try | None = None  # since the last fresh start
    shakes = idle = 0
    while time.monotonic() < search.deadline:
        if current is None or shakes < _SHAKES or not current.tray.loose:
            tray = search.shaken()
            shakes += 1
        else:
            tray = search.changed(current)
        tried = search.judged(tray) if tray else None
        if tried is None:
            continue
        if tried.distance == (0, 0):
            return search.board(tried.tray)
        is_gain = current is None or tried.distance < current.distance
        idle = 0 if is_gain else idle + 1
        if current is None or tried.distance <= current.distance:
            current = tried
        if closest is None or tried.distance < closest.distance:
            closest = tried
        if idle > _PATIENCE:
            current = None
            shakes = 0
    raise BoggleError(_how_close(order, closest) if closest else search.obstacle)


class _Search:
    """The steps towards one board. Each gives None if it came to nothing."""

    def __init__(self, order: Order, gen: RandomProtocol) -> None:
        self._order = order
        self._gen = gen
        self._rules = order.solver.rules
        self._censor = censor_for(order.planter, order.rude) if order.rude else None
        self._layouts = _layouts(order.planter, self._censor, gen)
        self._tries = 0
        self.obstacle = no_room(order.planter)  # what to blame if no board is ever judged
        self.deadline = time.monotonic() + _SECONDS

    def shaken(self) -> Tray | None:
        layout = next(self._layouts)
        if layout is None:
            return None
        tray = shaken(layout, self._rules, self._gen)
        if self._censor is None:
            return tray
        self.obstacle = "`family_safe=True` failed: every board found can spell a rude word"
        for _ in range(_MENDS + len(tray.tiles) // 10):
            mended = self._censor.mended(tray, self._gen)
            if mended is None:
                return tray
            if time.monotonic() > self.deadline:
                break
            tray = mended
        return None

    def changed(self, last: _Try) -> Tray | None:
        """One die turned or swapped. Dead squares are tried most."""
        suspects = [square for square in last.dead if square not in last.tray.planted]
        squares = suspects if suspects and draw(self._gen, 2) else last.tray.loose
        tray = changed(last.tray, [pick(squares, self._gen)], self._gen)
        return None if self._censor and self._censor.flaws(tray) else tray

    def judged(self, tray: Tray) -> _Try | None:
        order = self._order
        self._tries += 1
        is_strict = self._tries <= order.strict_tries
        words = order.unlisted
        if order.min_words or order.max_words is not None:
            words += order.solver.totals_of_tiles(tray.tiles, self._rules.size)[1]
        too_few = order.min_words - (words - order.unlisted if is_strict else words)
        too_many = 0 if order.max_words is None else words - order.max_words
        miss = max(too_few, too_many, 0)
        if miss or not order.no_dead_tiles:
            return _Try(tray, words, miss, [])
        self.obstacle = "`no_dead_tiles=True` failed: the board is too large to check in time"
        squares = range(len(tray.tiles)) if is_strict else tray.loose
        dead = dead_squares(tray.tiles, squares, order.solver, self.deadline)
        return None if dead is None else _Try(tray, words, 0, dead)

    def board(self, tray: Tray) -> GridBoard:
        if not tray.is_a_real_roll():
            note("the dice cannot show all the planted letters, so this is no real roll")
        if self._censor:
            self._censor.note_what_stays(tray)
        return from_tiles(tray.tiles, self._rules.size[1])


def _layouts(
    planter: Planter, censor: Censor | None, gen: RandomProtocol
) -> Iterator[Layout | None]:
    if not planter.words:
        return repeat({})
    return censor.layouts(planter, gen) if censor else planter.layouts(gen, lambda _: ())


def no_room(planter: Planter) -> str:
    height, width = planter.size
    words = quoted(", ".join(planter.names), limit=200)
    or_count = "" if planter.option == "include" else " or `count=`"
    return (
        f"`{planter.option}=` failed: found no way to fit all the words on one {height}x{width} "
        f"board: {words}; a larger `size=`{or_count} gives them room"
    )


def _how_close(order: Order, closest: _Try) -> str:
    if not closest.miss:
        option = "`no_dead_tiles=True`"
        flaw = counted(len(closest.dead), "dead tile")
    elif order.max_words is None or closest.words <= order.max_words:
        option = f"`min_words={order.min_words}`"
        flaw = counted(closest.words, "word")
    else:
        option = f"`max_words={order.max_words}`"
        flaw = counted(closest.words, "word")
    return f"{option} failed: the closest board found has {flaw}"
