"""What one path spells, and what it earns.

A word earns the values of its letters, each times its square's letter bonus; all that times each
word bonus on the path; and then the points for its length. A blank has no value.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import prod
from operator import index
from typing import NamedTuple

from boggle.board import GridBoard, Position
from boggle.errors import BoggleError
from boggle.letters.languages import Language, as_language
from boggle.letters.special import BLANK, only_begins, only_ends, readings
from boggle.letters.spelling import fold, is_letters
from boggle.letters.tiles import HOLE
from boggle.messages.notes import note
from boggle.messages.phrases import quoted
from boggle.rules import STANDARD, Rules
from boggle.rules.definition import allows, points_for
from boggle.rules.editions import as_rules
from boggle.scoring.bonuses import FACTORS, bonuses_of


class Find(NamedTuple):
    """A word at its best: the most that it earns, and a path along which it does."""

    points: int
    path: tuple[Position, ...]


def note_unused_scoring(board: GridBoard, rules: Rules, language: Language) -> None:
    """Note the bonuses, or the letters, that a board has and its scoring gives nothing for."""
    if not rules.letter_values:
        if bonuses_of(board):
            note("bonus squares count only where letters have values, as in ruzzle; see `scoring=`")
        return
    letters = set("".join(set().union(*board.rows))) - {HOLE, BLANK, "/", "-"}
    if unvalued := letters - dict(rules.letter_values).keys():
        letter = language.face(min(unvalued))
        note(f"the scoring has no value for {letter}; a letter with none is worth 0")


def points_of(
    board: GridBoard,
    word: str,
    path: Iterable[Position],
    /,
    *,
    rules: Rules | str = STANDARD,
    language: str | None = None,
) -> int:
    """What `word` earns along `path`. Raises a `BoggleError` if the path does not spell it.

    `language` is that of the word list, if it has one, and says how tiles spell the word.
    """
    on_tiles = as_language(language).spelled(word)
    points = points_along(board, on_tiles, as_squares(path), as_rules(rules))
    if points is None:
        raise BoggleError(f"the path does not spell {quoted(word)}")
    return points


def points_along(board: GridBoard, word: str, path: Sequence[Position], rules: Rules) -> int | None:
    """`points_of`, or None if the path does not spell the word."""
    if not is_word_like(word) or not is_path(board, path) or not is_in_order(board, path):
        return None
    values = dict(rules.letter_values)
    sums = {0: 0}  # by how many letters the tiles so far spell: the most that they are worth
    for row, column in path:
        letter_factor, _ = factors_at(board, (row, column))
        before, sums = sums, {}
        for reading in readings(board.rows[row][column]):
            value = letter_factor * sum(values.get(letter, 0) for letter in reading)
            for spelled, total in before.items():
                if reading == BLANK or word.startswith(reading, spelled):
                    end = spelled + len(reading)
                    sums[end] = max(sums.get(end, 0), total + value)
    if len(word) not in sums:
        return None
    if not allows(rules, len(word)):
        return 0
    word_factor = prod(factors_at(board, square)[1] for square in path)
    return sums[len(word)] * word_factor + points_for(rules, len(word))


def points_of_each(words: Collection[str], rules: Rules) -> dict[str, int]:
    """`rules.score` of many words that the rules allow."""
    by_length = {length: points_for(rules, length) for length in set(map(len, words))}
    if not rules.letter_values:
        return {word: by_length[len(word)] for word in words}
    value_of = defaultdict(int, rules.letter_values).__getitem__
    return {word: sum(map(value_of, word), by_length[len(word)]) for word in words}


def is_word_like(text: str) -> bool:
    """Whether tiles could spell `text`. A blank is no capital, digit or apostrophe."""
    return is_letters(text) and fold(text) == text


def as_squares(path: Iterable[Position]) -> tuple[Position, ...]:
    """A caller's path, which may have come as JSON's lists."""
    try:
        return tuple((index(row), index(column)) for row, column in path)
    except (TypeError, ValueError):
        raise BoggleError("a path is a list of (row, column), in whole numbers") from None


def factors_at(board: GridBoard, square: Position) -> tuple[int, int]:
    """What a square multiplies by: the value of its tile, and that of the word."""
    bonuses = bonuses_of(board)
    return FACTORS[bonuses[square[0]][square[1]] if bonuses else ""]


def is_path(board: GridBoard, squares: Sequence[Position]) -> bool:
    """Whether there are squares, each with a tile and touching the one before, and none twice."""
    height, width = board.size
    return (
        len(set(squares)) == len(squares) > 0
        and all(0 <= r < height and 0 <= c < width and board.rows[r][c] != HOLE for r, c in squares)
        and all(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in pairwise(squares))
    )


def is_in_order(board: GridBoard, path: Sequence[Position]) -> bool:
    """Whether a start tile, if any, comes first on a path, and an end tile last."""
    tiles = [board.rows[row][column] for row, column in path]
    return not any(map(only_begins, tiles[1:])) and not any(map(only_ends, tiles[:-1]))


def shown_by(board: GridBoard, path: Sequence[Position]) -> str:
    """A path's letters, for a message: a blank is `*`, and an either tile is as in `[a/o]`."""
    tiles = [board.rows[row][column] for row, column in path]
    return "".join(f"[{tile}]" if "/" in tile else tile.strip("-") for tile in tiles)
