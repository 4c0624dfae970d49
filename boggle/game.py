"""The rules of a round as immutable values, with no input or output. Private."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum

from attrs import evolve, frozen

from boggle._messages import printable
from boggle._paths import trace
from boggle._tiles import HOLE, face, fold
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
    hints: int = 0  # the next hint: 0 counts by length, n shows n letters; a find goes back to 1

    def enter(self, entry: str) -> tuple[Round, Verdict]:
        """The round after the player enters a word, in any letter case, and the verdict on it."""
        word = fold(entry)
        if len(word) < self.min_length:
            return self, Verdict.TOO_SHORT
        if word in self.found:
            return self, Verdict.ALREADY_FOUND
        if word in self.answers:
            return evolve(
                self, found=(*self.found, word), hints=min(self.hints, 1)
            ), Verdict.ACCEPTED
        return self, Verdict.NOT_IN_DICTIONARY if trace(self.board, word) else Verdict.NOT_ON_BOARD

    def hint(self, everyday: frozenset[str] = frozenset()) -> tuple[Round, str]:
        """First the words left by length. Each further hint shows one more first letter."""
        if not (left := best_first(self.missed, everyday)):
            return self, "No words are left."
        if self.hints == 0:
            lengths = sorted(Counter(map(len, left)).items())
            first, *rest = (f"{count} of {length}" for length, count in lengths)
            text = ", ".join([f"Words left: {first} letters", *rest])
        else:
            starts = (
                word[: min(self.hints, len(word) - 1)].ljust(len(word), "_") for word in left[:5]
            )
            text = "Try: " + "  ".join(starts)
        return evolve(self, hints=self.hints + 1), text

    @property
    def missed(self) -> list[str]:
        return sorted(self.answers.difference(self.found))

    @property
    def percentage(self) -> float:
        """The share of the words that were found. A board with no words leaves none to miss."""
        return 100 * len(self.found) / len(self.answers) if self.answers else 100.0


def best_first(words: Iterable[str], everyday: frozenset[str] = frozenset()) -> list[str]:
    """Everyday words before the others; within each, the longest first."""
    return sorted(words, key=lambda word: (word not in everyday, -len(word), word))


def shared_words(rounds: Sequence[Round]) -> frozenset[str]:
    """The words that two or more players found, which are struck from every list."""
    counts = Counter(word for played in rounds for word in played.found)
    return frozenset(word for word, count in counts.items() if count > 1)


def why_no_path(board: GridBoard, word: str) -> str:
    """The reason why a word that has no path has none."""
    tiles = set().union(*board.rows) - {HOLE}
    if absent := [letter for letter in word if not any(letter in tile for tile in tiles)]:
        return f"there is no {printable(face(absent[0]))} on the board"
    done = next((n for n in range(len(word) - 1, 0, -1) if trace(board, word[:n])), 0)
    start, rest = word[:done].upper(), word[done:]
    if not (fitting := [tile for tile in tiles if rest.startswith(tile)]):
        whole = sorted(face(tile) for tile in tiles if rest[:1] in tile)
        return f"{face(rest[:1])} is only on the tile {' or '.join(whole)}, which is used whole"
    return f"{start} can be spelled, but no unused {face(min(fitting))} follows it"
