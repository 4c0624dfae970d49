"""The two assignments."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import frozen

from boggle.course.assignments.berkeley import errors, results, speed
from boggle.course.assignments.cmu import board, finder, game, generator, play, trie
from boggle.course.runtime.faults import Problem

STARTERS = PYTHON_STARTER, JAVA_STARTER = "homework.py", "Boggle.java"
CHECKER = "check.pyz"


@frozen
class Assignment:
    title: str
    problems: tuple[Problem, ...]

    def problem(self, key: str) -> Problem:
        return next(problem for problem in self.problems if problem.key == key)

    @property
    def names(self) -> list[str]:
        """What a student defines."""
        return list(dict.fromkeys(problem.subject for problem in self.problems))


ASSIGNMENTS: Mapping[str, Assignment] = {
    "cmu": Assignment(
        "Boggle from parts",
        tuple(module.PROBLEM for module in (trie, generator, board, finder, game, play)),
    ),
    "berkeley": Assignment("A Boggle solver", (results.PROBLEM, errors.PROBLEM, speed.PROBLEM)),
}
