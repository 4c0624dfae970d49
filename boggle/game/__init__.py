"""A round and its referee, to build a game on: immutable values, which print nothing."""

from boggle.game.obstacles import Obstacle, why_no_path
from boggle.game.refereeing import Outcome, Standing, referee
from boggle.game.round import Hint, Round, Ruling
from boggle.rules import Verdict

__all__ = [
    "Hint",
    "Obstacle",
    "Outcome",
    "Round",
    "Ruling",
    "Standing",
    "Verdict",
    "referee",
    "why_no_path",
]
