"""One player's round on one board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Mapping

from attrs import evolve, field, frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.engine.grids import as_grid_board
from boggle.engine.solver import Solver
from boggle.engine.squares import Path
from boggle.letters.spelling import fold
from boggle.rules import Rules, Verdict, percentage

_HINTED = 5  # words in one hint


@frozen
class Ruling:
    """The verdict on one entry. Only an accepted word has points and a path."""

    word: str
    verdict: Verdict
    points: int = 0
    path: Path = ()


@frozen
class Hint:
    """Either how many words are left of each length, or how some of them start."""

    counts: tuple[tuple[int, int], ...] = ()  # (length, words)
    starts: tuple[tuple[str, int], ...] = ()  # (first letters, length)


@frozen
class Round:
    """Invariant: `found` holds distinct `answers`, in the order in which they were entered."""

    board: GridBoard
    answers: Mapping[str, Ruling] = field(repr=False, hash=False)  # in alphabetical order
    _solver: Solver = field(repr=False)
    found: tuple[str, ...] = ()
    _hints: int = 0  # the next hint: 0 counts by length, n shows n letters; a find goes back to 1

    def enter(self, entry: str) -> tuple[Round, Ruling]:
        """The round after the player enters a word, in any letter case, and the ruling on it."""
        word = fold(entry)
        verdict = self._solver.judge(self.board, word, self.answers, self.found)
        if verdict is not Verdict.ACCEPTED:
            return self, Ruling(word, verdict)
        after = evolve(self, found=(*self.found, word), hints=min(self._hints, 1))
        return after, self.answers[word]

    def hint(self, everyday: Container[str] = ()) -> tuple[Round, Hint]:
        """First the words left by length. Each further hint shows one more first letter.

        It never shows a whole word, and it prefers `everyday` ones. With none left, it is empty.
        """
        left = best_first(self.missed, everyday)
        if self._hints == 0:
            hint = Hint(counts=tuple(sorted(Counter(map(len, left)).items())))
        else:
            starts = [(word[:-1][: self._hints], len(word)) for word in left[:_HINTED]]
            hint = Hint(starts=tuple(starts))
        return evolve(self, hints=self._hints + 1), hint

    @property
    def rules(self) -> Rules:
        return self._solver.rules

    @property
    def points(self) -> int:
        return points_of(self, self.found)

    @property
    def missed(self) -> tuple[str, ...]:
        """The answers that have not been found, in alphabetical order."""
        found = set(self.found)
        return tuple(word for word in self.answers if word not in found)

    @property
    def percentage(self) -> float:
        return percentage(len(self.found), len(self.answers))


def deal(board: BoardProtocol, solver: Solver) -> Round:
    """A round in which nothing has been entered yet."""
    grid = as_grid_board(board)
    answers = {
        word: Ruling(word, Verdict.ACCEPTED, solver.rules.score(word), path)
        for word, path in solver.paths(grid).items()
    }
    return Round(grid, answers, solver)


def points_of(played: Round, words: Iterable[str]) -> int:
    """What some of a round's answers earn."""
    return sum(played.answers[word].points for word in words)


def best_first(words: Iterable[str], everyday: Container[str] = ()) -> list[str]:
    """Everyday words before the others; within each, the longest first."""
    return sorted(words, key=lambda word: (word not in everyday, -len(word), word))
