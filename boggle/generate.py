"""Boards made to order.

The dice are shaken until a board fits the order. If none soon does, the closest one is improved
by turning and swapping dice, so it stays a roll that could have happened. The clock decides only
when to give up: a seed gives the same boards on every machine.
"""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeAlias

from attrs import frozen

from boggle._chance import draw, fresh_seed, from_user_seed, pick, shuffled
from boggle._dice import dice_in_play, match, roll
from boggle._grids import from_tiles
from boggle._messages import counted, note, quoted
from boggle._planting import plant
from boggle._scoring import Scoring
from boggle._tiles import HOLE, fold, is_letters
from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.errors import BoggleError
from boggle.random_gen import RandomProtocol
from boggle.rules import STANDARD, Rules
from boggle.search import find_paths, find_words
from boggle.wordlist import Wordlist

__all__ = ["shake_boards"]

_SECONDS = 4.0  # of processor time for each board
_SHAKES = 100  # before the closest is improved
_PATIENCE = 3000  # changes that gain nothing, before shaking anew
_MAX_SQUARES = 10_000  # on a board with constraints

# How far a board is from the order: (words too few or too many, dead squares).
_Fault: TypeAlias = tuple[int, list[int]]


def shake_boards(
    wordlist: WordlistProtocol,
    /,
    *,
    rules: Rules = STANDARD,
    seed: int | None = None,
    min_words: int = 0,
    max_words: int | None = None,
    no_dead_tiles: bool = False,
    include: Iterable[str] = (),
    work_limit: int | None = None,
) -> Iterator[GridBoard]:
    """An endless series of shaken boards that meet the constraints.

    A dead tile is one that no word uses. Each word of `include` is planted along a path. If no
    board turns up within a few seconds, a `BoggleError` says which constraint failed.

    >>> from boggle import find_words, load_wordlist
    >>> words = load_wordlist("common")
    >>> "birthday" in find_words(next(shake_boards(words, include=["birthday"])), words)
    True
    """
    gen = from_user_seed(fresh_seed() if seed is None else seed)
    words = [fold(word) for word in ([include] if isinstance(include, str) else include)]
    if not (min_words or max_words is not None or no_dead_tiles or words):
        return (from_tiles(roll(rules, gen), rules.size[1]) for _ in count())
    if max_words is not None and min_words > max_words:
        raise BoggleError(f"--min-words {min_words} is more than --max-words {max_words}")
    if rules.size[0] * rules.size[1] > _MAX_SQUARES:
        raise BoggleError(f"constraints are for boards of up to {_MAX_SQUARES:,} squares")
    planted = [
        _tiles_of(word, wordlist, rules) for word in sorted(set(words), key=lambda w: (-len(w), w))
    ]
    order = _Order(
        Scoring(wordlist, rules, work_limit), min_words, max_words, no_dead_tiles, planted
    )
    return (_make(order, gen) for _ in count())


def _tiles_of(word: str, wordlist: WordlistProtocol, rules: Rules) -> list[str]:
    tiles = list(word) if rules.plain_q else re.findall("qu|.", word)
    if not is_letters(word):
        raise BoggleError(f"--include takes a word of letters, not {quoted(word)}")
    if len(tiles) > rules.size[0] * rules.size[1]:
        raise BoggleError(
            f"--include {quoted(word)} needs {len(tiles)} squares, more than the board has"
        )
    if len(word) < rules.min_length or wordlist.lookup(tuple(word)) is None:
        flaw = "too short" if len(word) < rules.min_length else "not in the dictionary"
        note(f"{quoted(word)} is planted, but will not count: it is {flaw}")
    return tiles


@frozen
class _Order:
    scoring: Scoring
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


def _make(order: _Order, gen: RandomProtocol) -> GridBoard:
    rules, deadline = order.scoring.rules, time.process_time() + _SECONDS
    closest: tuple[_Fault, _Tray] | None = None  # of all
    current: tuple[_Fault, _Tray] | None = None  # of this attempt
    shakes = idle = 0
    while time.process_time() < deadline:
        if current is None or shakes < _SHAKES or not current[1].loose:
            tray, shakes = _shaken(order, gen), shakes + 1
        else:
            tray = _changed(current[1], current[0][1], gen)
        if tray is None or (fault := _fault(order, tray, deadline)) is None:
            continue
        if fault == (0, []):
            if any(tile not in die for tile, die in zip(tray.tiles, tray.dice, strict=False)):
                note("the dice cannot show all the planted letters, so this is no real roll")
            return from_tiles(tray.tiles, rules.size[1])
        idle = 0 if current is None or _size(fault) < _size(current[0]) else idle + 1
        if current is None or _size(fault) <= _size(current[0]):
            current = fault, tray
        if closest is None or _size(fault) < _size(closest[0]):
            closest = fault, tray
        if idle > _PATIENCE:
            current, shakes = None, 0
    raise BoggleError(_failure(order, closest))


def _size(fault: _Fault) -> tuple[int, int]:
    return fault[0], len(fault[1])


def _shaken(order: _Order, gen: RandomProtocol) -> _Tray | None:
    rules = order.scoring.rules
    if (planted := plant(order.words, rules.size, gen) if order.words else {}) is None:
        return None
    squares, dice = range(rules.size[0] * rules.size[1]), shuffled(dice_in_play(rules), gen)
    places, shows = list(planted), match(list(planted.values()), dice)
    held = {places[tile]: dice[die] for die, tile in shows.items()}
    others = (die for number, die in enumerate(dice) if number not in shows)
    dice = [*(held.get(square) or next(others) for square in squares), *others]
    tiles = [planted.get(square) or pick(dice[square], gen) for square in squares]
    return _Tray(dice, tiles, [square for square in squares if square not in planted])


def _changed(tray: _Tray, dead: list[int], gen: RandomProtocol) -> _Tray:
    """The tray with one die turned, or swapped with another. Dead squares are tried most."""
    dice, tiles = list(tray.dice), list(tray.tiles)
    suspects = [square for square in dead if square in tray.loose]
    square = pick(suspects if suspects and draw(gen, 2) else tray.loose, gen)
    other = pick([*tray.loose, *range(len(tiles), len(dice))], gen) if draw(gen, 2) else square
    dice[square], dice[other] = dice[other], dice[square]
    if other != square and other < len(tiles):
        tiles[square], tiles[other] = tiles[other], tiles[square]
    else:
        tiles[square] = pick(dice[square], gen)
    return _Tray(dice, tiles, tray.loose)


def _fault(order: _Order, tray: _Tray, deadline: float) -> _Fault | None:
    """None if time ran out before the board was judged."""
    size = order.scoring.rules.size
    _, words = order.scoring.totals(tray.tiles, size)
    miss = max(
        order.min_words - words, 0, 0 if order.max_words is None else words - order.max_words
    )
    if miss or not order.no_dead_tiles:
        return miss, []
    board, scoring = from_tiles(tray.tiles, size[1]), order.scoring
    paths = find_paths(
        board, scoring.wordlist, min_length=scoring.rules.min_length, work_limit=scoring.work_limit
    )
    used = {row * size[1] + column for path in paths.values() for row, column in path}
    dead = []
    for square, tile in enumerate(tray.tiles):
        if tile != HOLE and square not in used:
            if time.process_time() > deadline:
                return None
            dead += [] if _on_some_path(tray.tiles, size[1], square, paths) else [square]
    return 0, dead


def _on_some_path(tiles: list[str], columns: int, square: int, words: Iterable[str]) -> bool:
    """Whether any path of any word crosses a square. It is given a letter of its own to tell."""
    tile, letters = tiles[square], set("".join(tiles))
    mark = next(
        c for c in map(chr, count(ord("ª"))) if c.isalpha() and fold(c) == c and c not in letters
    )
    marked = [
        word[:at] + mark + word[at + len(tile) :]
        for word in words
        for at in range(len(word) * (tile in word))
        if word.startswith(tile, at)
    ]
    board = from_tiles([*tiles[:square], mark, *tiles[square + 1 :]], columns)
    return bool(marked and find_words(board, Wordlist(marked), min_length=1))


def _failure(order: _Order, closest: tuple[_Fault, _Tray] | None) -> str:
    if closest is None and not order.words:
        return "--no-dead-tiles failed: the board is too large to check in time"
    if closest is None:
        return "--include failed: found no way to fit all the words on one board"
    (miss, dead), tray = closest
    if not miss:
        return (
            f"--no-dead-tiles failed: the closest board found has {counted(len(dead), 'dead tile')}"
        )
    _, words = order.scoring.totals(tray.tiles, order.scoring.rules.size)
    flag = (
        f"--min-words {order.min_words}"
        if words < order.min_words
        else f"--max-words {order.max_words}"
    )
    return f"{flag} failed: the closest board found has {counted(words, 'word')}"
