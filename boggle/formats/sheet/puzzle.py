"""What a sheet shows of one board."""

from __future__ import annotations

from typing import NamedTuple

from attrs import frozen

from boggle.board import GridBoard, Position
from boggle.rules import Rules


class Answer(NamedTuple):
    text: str  # as people spell it
    length: int  # in the letters that tiles spell it with
    points: int


@frozen(kw_only=True)
class Puzzle:
    board: GridBoard
    rules: Rules
    answers: list[Answer]  # in alphabetical order
    marked: dict[Answer, tuple[Position, ...]]  # the special ones, in order, each with its path

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)
