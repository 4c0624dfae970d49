"""Boards made to order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.grids import from_tiles
from boggle.engine.solver import Solver
from boggle.errors import BoggleError, note, quoted
from boggle.generate.orders import Order, fill
from boggle.letters.chance import from_user_seed
from boggle.letters.dice import roll
from boggle.letters.q import tiles_of
from boggle.letters.spelling import fold, is_letters
from boggle.rules import STANDARD, Rules, as_rules
from boggle.search import make_solver

__all__ = ["shake_boards"]

_MAX_SQUARES = 10_000  # on a board with constraints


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
    rules = as_rules(rules)
    height, width = rules.size
    gen = from_user_seed(seed)
    words = {fold(word) for word in ([include] if isinstance(include, str) else include)}
    if not (min_words or max_words is not None or no_dead_tiles or words):
        return (from_tiles(roll(rules.dice, rules.size, gen), width) for _ in count())
    if max_words is not None and min_words > max_words:
        raise BoggleError(f"`min_words={min_words}` is more than `max_words={max_words}`")
    if height * width > _MAX_SQUARES:
        raise BoggleError(f"constraints are for boards of up to {_MAX_SQUARES:,} squares")
    solver = make_solver(wordlist, rules, work_limit)
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    planted = [_to_plant(word, solver) for word in longest_first]
    order = Order(solver, min_words, max_words, no_dead_tiles, planted)
    return (fill(order, gen) for _ in count())


def _to_plant(word: str, solver: Solver) -> list[str]:
    rules = solver.rules
    tiles = tiles_of(word, rules.plain_q)
    if not is_letters(word):
        raise BoggleError(f"`include=` takes a word of letters, not {quoted(word)}")
    if len(tiles) > rules.size[0] * rules.size[1]:
        raise BoggleError(
            f"`include=` {quoted(word)} needs {len(tiles)} squares, more than the board has"
        )
    if len(word) < rules.min_length:
        note(f"{quoted(word)} is planted, but will not count: it is too short")
    elif solver.wordlist.lookup(tuple(word)) is None:
        note(f"{quoted(word)} is planted, but will not count: it is not in the dictionary")
    return tiles
