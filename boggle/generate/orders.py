"""Finding a board that fits an order.

The dice are shaken until a board fits. If none soon does, the closest one is improved by turning
and swapping dice, so it stays a roll that could have happened. The clock decides only when to give
up: a seed gives the same boards on every machine.
"""

from __future__ import annotations

import time
from typing import NamedTuple

from attrs import frozen

from boggle.board import GridBoard
from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver
from boggle.errors import BoggleError, counted, note
from boggle.generate.dead_tiles import dead_squares
from boggle.generate.planting import plant
from boggle.letters.chance import draw, pick, shuffled
from boggle.letters.dice import dice_in_play, match
from boggle.random_gen import RandomProtocol

_SECONDS = 4.0  # of processor time for each board
_SHAKES = 100  # before the closest is improved
_PATIENCE = 3000  # changes that gain nothing, before shaking anew


@frozen
class Order:
    solver: Solver
    min_words: int
    max_words: int | None
    no_dead_tiles: bool
    words: list[list[str]]  # to plant, as tiles


@frozen
class _Tray:
    """Square i has dice[i] and shows tiles[i]. Further dice are spare. Planted squares stay put."""

    dice: list[tuple[str, ...]]
    tiles: list[str]
    loose: list[int]


class _Try(NamedTuple):
    tray: _Tray
    words: int
    miss: int  # words too few or too many
    dead: list[int]  # squares; looked for only if there is no miss

    @property
    def distance(self) -> tuple[int, int]:
        return self.miss, len(self.dead)


def fill(order: Order, gen: RandomProtocol) -> GridBoard:
    deadline = time.process_time() + _SECONDS
    closest: _Try | None = None  # of all
    current: _Try | None = None  # since the last fresh start
    shakes = idle = 0
    while time.process_time() < deadline:
        if current is None or shakes < _SHAKES or not current.tray.loose:
            tray = _shaken(order, gen)
            shakes += 1
        else:
            tray = _changed(current.tray, current.dead, gen)
        tried = _judged(order, tray, deadline) if tray else None
        if tried is None:
            continue
        if tried.distance == (0, 0):
            return _board(tried.tray, order)
        is_gain = current is None or tried.distance < current.distance
        idle = 0 if is_gain else idle + 1
        if current is None or tried.distance <= current.distance:
            current = tried
        if closest is None or tried.distance < closest.distance:
            closest = tried
        if idle > _PATIENCE:
            current = None
            shakes = 0
    raise BoggleError(_failure(order, closest))


def _board(tray: _Tray, order: Order) -> GridBoard:
    if any(tile not in die for tile, die in zip(tray.tiles, tray.dice, strict=False)):
        note("the dice cannot show all the planted letters, so this is no real roll")
    return from_tiles(tray.tiles, order.solver.rules.size[1])


def _shaken(order: Order, gen: RandomProtocol) -> _Tray | None:
    rules = order.solver.rules
    planted = plant(order.words, rules.size, gen) if order.words else {}
    if planted is None:
        return None
    squares = range(rules.size[0] * rules.size[1])
    dice = shuffled(dice_in_play(rules.dice, rules.size), gen)
    places = list(planted)
    shows = match(list(planted.values()), dice)
    held = {places[tile]: dice[die] for die, tile in shows.items()}
    others = (die for number, die in enumerate(dice) if number not in shows)
    placed = [held.get(square) or next(others) for square in squares]
    tiles = [planted.get(square) or pick(placed[square], gen) for square in squares]
    loose = [square for square in squares if square not in planted]
    return _Tray([*placed, *others], tiles, loose)


def _changed(tray: _Tray, dead: list[int], gen: RandomProtocol) -> _Tray:
    """The tray with one die turned, or swapped with another. Dead squares are tried most."""
    dice, tiles = list(tray.dice), list(tray.tiles)
    spare = range(len(tiles), len(dice))
    suspects = [square for square in dead if square in tray.loose]
    square = pick(suspects if suspects and draw(gen, 2) else tray.loose, gen)
    other = pick([*tray.loose, *spare], gen) if draw(gen, 2) else square
    dice[square], dice[other] = dice[other], dice[square]
    if other == square or other in spare:
        tiles[square] = pick(dice[square], gen)
    else:
        tiles[square], tiles[other] = tiles[other], tiles[square]
    return _Tray(dice, tiles, tray.loose)


def _judged(order: Order, tray: _Tray, deadline: float) -> _Try | None:
    """None if time ran out before the board was judged."""
    _, words = order.solver.totals_of_tiles(tray.tiles, order.solver.rules.size)
    too_few = order.min_words - words
    too_many = 0 if order.max_words is None else words - order.max_words
    miss = max(too_few, too_many, 0)
    if miss or not order.no_dead_tiles:
        return _Try(tray, words, miss, [])
    dead = dead_squares(tray.tiles, order.solver, deadline)
    return None if dead is None else _Try(tray, words, 0, dead)


def _failure(order: Order, closest: _Try | None) -> str:
    if closest is None and not order.words:
        return "`no_dead_tiles=True` failed: the board is too large to check in time"
    if closest is None:
        return "`include=` failed: found no way to fit all the words on one board"
    if not closest.miss:
        option = "`no_dead_tiles=True`"
        flaw = counted(len(closest.dead), "dead tile")
    elif closest.words < order.min_words:
        option = f"`min_words={order.min_words}`"
        flaw = counted(closest.words, "word")
    else:
        option = f"`max_words={order.max_words}`"
        flaw = counted(closest.words, "word")
    return f"{option} failed: the closest board found has {flaw}"
