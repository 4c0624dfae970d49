"""What a sheet shows of one board: which words count, how they are spelt, and which are special."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from attrs import frozen

from boggle.board import GridBoard, Position
from boggle.engine.solver import Solver, longest
from boggle.game.everyday import everyday_among
from boggle.generate.planted_words import finds_of, points_with
from boggle.listing import alphabetical, several_spellings_in
from boggle.rules import Rules
from boggle.wordlist import spelling_in

_BANK_SIZE = 10  # words, where none is planted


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


def puzzle_of(board: GridBoard, solver: Solver, special: Mapping[str, str]) -> Puzzle:
    """`special` maps words on the board, spelt as on tiles, to how they are shown."""
    finds = finds_of(special, board, solver)
    points = points_with(special, board, solver)

    def answer(word: str) -> Answer:
        text = special.get(word) or each_spelling_in(solver.wordlist, word)
        return Answer(text, len(word), points[word])

    words = alphabetical(sorted(points), solver.wordlist)
    return Puzzle(
        board=board,
        rules=solver.rules,
        answers=list(map(answer, words)),
        marked={answer(word): finds[word].path for word in words if word in finds},
    )


def words_to_bank(board: GridBoard, solver: Solver) -> dict[str, str]:
    """The longest words, for the bank of a board with none planted. In English, everyday ones."""
    words = solver.words(board)
    everyday = sorted(everyday_among(words, solver.wordlist))
    chosen = longest(_BANK_SIZE, everyday or words)
    return {word: each_spelling_in(solver.wordlist, word) for word in chosen}


def each_spelling_in(wordlist: object, word: str) -> str:
    """All of the list's spellings of a word on tiles, as in `papa / papá`."""
    several = several_spellings_in(wordlist, [word])
    return " / ".join(several.get(word) or [spelling_in(wordlist, word)])
