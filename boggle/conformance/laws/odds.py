"""What fair shakes of some dice give, and how many shakes it takes to be sure of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from math import ceil, comb, log, log1p, prod

from attrs import frozen

from boggle.conformance.parts import face_of
from boggle.dice.rolls import Dice, dice_in_play
from boggle.letters.tiles import HOLE
from boggle.rules import Rules

_RISK = 1e-9  # that a correct implementation fails a law


@frozen
class Odds:
    dice: Dice  # all that are in play, with their faces as `parts.faces` gives them
    squares: int

    @classmethod
    def of(cls, rules: Rules) -> Odds:
        dice = dice_in_play(rules.dice, rules.size)
        return cls(tuple(tuple(map(face_of, die)) for die in dice), prod(rules.size))

    @property
    def faces(self) -> set[str]:
        return set().union(*self.dice)

    @property
    def markers(self) -> tuple[list[str], list[str]]:
        """The faces by which two dice are best known: those that the fewest other dice have."""
        having = Counter(face for die in self.dice for face in set(die) - {HOLE})

        def rarest(die: tuple[str, ...]) -> list[str]:
            fewest = min(having[face] for face in die if face != HOLE)
            return sorted({face for face in die if having[face] == fewest})

        marks = sorted(rarest(die) for die in self.dice if set(die) != {HOLE})
        first, *others = sorted(marks, key=lambda faces: (having[faces[0]], -len(faces)))
        return first, next((faces for faces in others if faces != first), first)

    def on_a_square(self, faces: Collection[str]) -> float:
        """The chance that a given square shows one of the faces."""
        return sum(_share(faces, die) for die in self.dice) / len(self.dice)

    def on_a_board(self, faces: Collection[str]) -> float:
        """A lower bound on the chance that a board shows one of the faces."""
        return max(_share(faces, die) for die in self.dice) * self.squares / len(self.dice)

    def shakes_to_see(self, face: str) -> int:
        return _trials(self.on_a_board({face}), len(self.faces))

    def shakes_to_fill(self, faces: Collection[str]) -> int:
        """Enough for each square to show one of the faces."""
        return _trials(self.on_a_square(faces), self.squares)

    def shakes_to_meet(self, times: int) -> int:
        """Enough for both markers to be on one board about that many times."""
        return ceil(times / prod(map(self.on_a_board, self.markers)))

    def never_repeat(self, shakes: int) -> bool:
        """Whether that many boards are sure to differ."""
        likeliest = sorted(max(Counter(die).values()) / len(die) for die in self.dice)
        return comb(shakes, 2) * prod(likeliest[-self.squares :]) < _RISK


def _share(faces: Collection[str], die: tuple[str, ...]) -> float:
    return sum(face in faces for face in die) / len(die)


def _trials(chance: float, events: int) -> int:
    """Enough for each of the events to happen, if each has this chance in a trial."""
    return ceil(log(_RISK / events) / log1p(-chance)) if chance < 1 else 1
