"""One round of the game as an immutable value, with no input or output. Private."""

from __future__ import annotations

from enum import Enum

from attrs import evolve, frozen

from boggle._paths import trace
from boggle._tiles import fold
from boggle.board import GridBoard

__all__: list[str] = []


class Verdict(Enum):
    ACCEPTED = "accepted"
    TOO_SHORT = "too short"
    ALREADY_FOUND = "already found"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_DICTIONARY = "not in the dictionary"


@frozen
class Round:
    """Invariant: `found` holds distinct `answers`, in the order in which they were entered."""

    board: GridBoard
    answers: frozenset[str]
    min_length: int
    found: tuple[str, ...] = ()

    def enter(self, entry: str) -> tuple[Round, Verdict]:
        """The round after the player enters a word, in any letter case, and the verdict on it."""
        word = fold(entry)
        if len(word) < self.min_length:
            return self, Verdict.TOO_SHORT
        if word in self.found:
            return self, Verdict.ALREADY_FOUND
        if word in self.answers:
            return evolve(self, found=(*self.found, word)), Verdict.ACCEPTED
        return self, Verdict.NOT_IN_DICTIONARY if trace(self.board, word) else Verdict.NOT_ON_BOARD

    @property
    def missed(self) -> list[str]:
        return sorted(self.answers.difference(self.found))

    @property
    def percentage(self) -> float:
        """The share of the words that were found. A board with no words leaves none to miss."""
        return 100 * len(self.found) / len(self.answers) if self.answers else 100.0
