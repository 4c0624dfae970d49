"""Boards and paths as the pages draw them. There, squares are numbered row after row."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from boggle.board import GridBoard
from boggle.letters.languages import Language
from boggle.letters.special import readings
from boggle.letters.tiles import HOLE, BoardPath, neighbours
from boggle.rules import Rules
from boggle.scoring import bonuses_of
from boggle.web.messages import Json


def board_view(board: GridBoard, language: Language, rules: Rules | None = None) -> Json:
    values = dict(rules.letter_values) if rules else {}
    tiles = list(chain(*board.rows))
    bonuses = list(chain(*bonuses_of(board))) or [""] * len(tiles)

    def square(number: int) -> Json:
        tile = tiles[number]
        if tile == HOLE:
            return {"tile": "", "face": ""}
        worths = {sum(values.get(letter, 0) for letter in each) for each in readings(tile)}
        return {
            "tile": tile,
            "face": language.face(tile),
            "bonus": bonuses[number],
            "value": worths.pop() if len(worths) == 1 else 0,  # an either tile may have two
            "touching": neighbours(number, board.size),
        }

    return {"columns": board.size[1], "squares": [square(n) for n in range(len(tiles))]}


def word_view(word: str, points: int, path: BoardPath, board: GridBoard) -> Json:
    return {"word": word, "points": points, "path": numbered(path, board)}


def numbered(path: BoardPath, board: GridBoard) -> list[int]:
    return [row * board.size[1] + column for row, column in path]


def as_path(numbers: Iterable[int], board: GridBoard) -> BoardPath:
    """The inverse of `numbered`."""
    return tuple(divmod(number, board.size[1]) for number in numbers)
