"""The problems, in their order."""

from boggle.course import kit
from boggle.course.assignments.cmu import board, finder, game, generator, play, trie
from boggle.course.runtime.problems import Assignment

ASSIGNMENT = Assignment(
    name="cmu",
    title="Boggle from parts",
    problems=tuple(module.PROBLEM for module in (trie, generator, board, finder, game, play)),
    kit=kit,
    module=__name__,
)
