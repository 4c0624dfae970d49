"""The words that a user asks for on a board: what they earn, and how they are shown."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve

from boggle.board import GridBoard
from boggle.engine.solver import Solver
from boggle.scoring.points import Find
from boggle.wordlist import language_of, spelling_in


def points_with(special: Iterable[str], board: GridBoard, solver: Solver) -> dict[str, int]:
    """The points of each of the board's words, and of the special ones too."""
    finds = finds_of(special, board, solver)
    return solver.points(board) | {word: find.points for word, find in finds.items()}


def finds_of(words: Iterable[str], board: GridBoard, solver: Solver) -> dict[str, Find]:
    """A special word counts even if the list lacks it, or the rules its length."""
    lenient = evolve(solver, rules=evolve(solver.rules, min_length=1, max_length=None))
    finds = {word: lenient.find_of(board, word) for word in words}
    return {word: find for word, find in finds.items() if find}


def shown_as(typed: str, word: str, wordlist: object) -> str:
    """How to show a word that the user typed, where `word` is how tiles spell it.

    Their accents and capital initials stay. Where they typed none, the list's do: `école`.
    """
    if typed.isupper() and len(typed) > 1:
        typed = language_of(wordlist).lower(typed)
    listed = spelling_in(wordlist, word)
    return listed if typed in (word, language_of(wordlist).lower(listed)) else typed
