"""The problems, in their order."""

from boggle.course import kit
from boggle.course.assignments.berkeley import errors, results, speed
from boggle.course.runtime.problems import Assignment

ASSIGNMENT = Assignment(
    name="berkeley",
    title="A Boggle solver",
    problems=tuple(module.PROBLEM for module in (results, errors, speed)),
    kit=kit,
    module=__name__,
)
