"""From a board to a puzzle: which words count, how they are spelt, and which are special."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from attrs import evolve

from boggle.board import GridBoard
from boggle.engine.solver import Solver, longest
from boggle.formats.sheet.puzzle import Answer, Puzzle
from boggle.formats.words import load_wordlist
from boggle.scoring.points import Find
from boggle.wordlist import language_of, spelling_in

_BANKED = 10  # words, where none is planted


def puzzle_of(board: GridBoard, solver: Solver, special: Mapping[str, str]) -> Puzzle:
    """`special` maps words on the board, spelt as on tiles, to how they are shown."""
    finds = _finds(board, solver, special)
    points = points_with(special, board, solver)

    def answer(word: str) -> Answer:
        text = special.get(word) or spelling_in(solver.wordlist, word)
        return Answer(text, len(word), points[word])

    words = sorted(points, key=language_of(solver.wordlist).sort_key)
    return Puzzle(
        board=board,
        rules=solver.rules,
        answers=list(map(answer, words)),
        marked={answer(word): finds[word].path for word in words if word in finds},
    )


def points_with(special: Iterable[str], board: GridBoard, solver: Solver) -> dict[str, int]:
    """The points of each of the board's words, and of the special ones too."""
    finds = _finds(board, solver, special)
    return solver.points(board) | {word: find.points for word, find in finds.items()}


def _finds(board: GridBoard, solver: Solver, words: Iterable[str]) -> dict[str, Find]:
    """A special word counts even if the list lacks it, or the rules its length."""
    lenient = evolve(solver, rules=evolve(solver.rules, min_length=1, max_length=None))
    finds = {word: lenient.find_of(board, word) for word in words}
    return {word: find for word, find in finds.items() if find}


def words_to_bank(board: GridBoard, solver: Solver) -> dict[str, str]:
    """The longest words, for the bank of a board with none planted. In English, everyday ones."""
    words = solver.words(board)
    if language_of(solver.wordlist).code in ("", "en"):
        common = load_wordlist("common")
        words = tuple(word for word in words if word in common) or words
    return {word: spelling_in(solver.wordlist, word) for word in longest(_BANKED, words)}


def shown_as(typed: str, word: str, wordlist: object) -> str:
    """How to show a word that the user typed, where `word` is how tiles spell it.

    Their accents and capital initials stay. Where they typed none, the list's do: `école`.
    """
    if typed.isupper() and len(typed) > 1:
        typed = language_of(wordlist).lower(typed)
    listed = spelling_in(wordlist, word)
    return listed if typed in (word, language_of(wordlist).lower(listed)) else typed
