"""Ways to play, as data: dice, size, shortest word, points and timer."""

from boggle.rules.definition import Rules
from boggle.rules.editions import BIG, EDITIONS, STANDARD
from boggle.rules.verdicts import Verdict

__all__ = ["BIG", "EDITIONS", "STANDARD", "Rules", "Verdict"]
