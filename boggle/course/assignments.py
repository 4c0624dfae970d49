"""The two assignments."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import frozen

from boggle.course.faults import Problem
from boggle.course.problems import board, errors, finder, game, generator, play, solver, speed, trie

STARTER = "homework.py"


@frozen
class Assignment:
    title: str
    problems: tuple[Problem, ...]

    @property
    def names(self) -> list[str]:
        """What a student defines."""
        return list(dict.fromkeys(problem.subject for problem in self.problems))


ASSIGNMENTS: Mapping[str, Assignment] = {
    "cmu": Assignment(
        "Boggle from parts",
        tuple(module.PROBLEM for module in (trie, generator, board, finder, game, play)),
    ),
    "berkeley": Assignment("A Boggle solver", (solver.PROBLEM, errors.PROBLEM, speed.PROBLEM)),
}
