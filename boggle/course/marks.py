"""From faults to marks, and the sentences that explain them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from boggle.course.faults import WHOLE, Fault, Problem, percent_lost
from boggle.course.submissions import Student
from boggle.errors import printable

ALSO = "Because of this, these fail too or cannot be tested"

# A sentence that starts with a name from the student's code keeps that name's letter case.
_NAME_FIRST = re.compile(
    r"(insert|lookup|foldl|app|sub|show|shake|play|solve|init|order|[a-z](?= =| is)|\w+_\w+)\b"
    r"|words (returns|shakes|works)"
)


@frozen
class Charge:
    fault: Fault
    cost: float
    hidden: bool = False
    also: tuple[str, ...] = ()
    """The statements of the other tests that the fault fails, less any that are hidden."""


@frozen
class Mark:
    problem: Problem
    charges: tuple[Charge, ...]

    @property
    def score(self) -> float:
        return round(self.problem.points - sum(charge.cost for charge in self.charges), 2) + 0.0

    def sentence(self, charge: Charge) -> str:
        """The mistake, as the student reads it."""
        mistake = charge.fault.mistake
        if len(self.charges) == 1 and self.score >= self.problem.points / 2 > 0:
            return f"Right, except that {mistake}{_stop(mistake)}"
        return f"{_capitalised(mistake)}{_stop(mistake)}"

    def for_the_student(self) -> Mark:
        """The same mark, without what a hidden test found."""
        unsaid = Fault("a hidden test fails", test="hidden")
        charges = (evolve(c, fault=unsaid, also=()) if c.hidden else c for c in self.charges)
        return Mark(self.problem, tuple(charges))


@frozen
class Grade:
    students: tuple[Student, ...]
    origin: str
    marks: tuple[Mark, ...]
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    """What the instructor must see, whichever format the grades are written in."""

    @property
    def total(self) -> float:
        return round(sum(mark.score for mark in self.marks), 2)

    @property
    def trouble(self) -> Fault | None:
        """The one fault that costs every problem, if there is such."""
        faults = {charge.fault for mark in self.marks for charge in mark.charges}
        everywhere = all(mark.charges for mark in self.marks)
        return faults.pop() if everywhere and len(faults) == 1 else None


def mark(problem: Problem, faults: Sequence[Fault]) -> Mark:
    """The costliest fault is charged first, and charges stop at the problem's points."""
    tests = {test.name: test for test in problem.tests}

    def lost(*some: Fault) -> float:
        return round(problem.points * min(100, percent_lost(some, problem.tests)) / 100, 2)

    def percent(fault: Fault) -> float:
        return percent_lost([fault], problem.tests)

    graded = sorted(filter(percent, faults), key=percent, reverse=True)
    charges = []
    for count, fault in enumerate(graded):
        cost = round(lost(*graded[: count + 1]) - lost(*graded[:count]), 2)
        if fault.test == WHOLE:
            charges.append(Charge(fault, cost))
            continue
        others = [tests[name] for name in fault.also if name != fault.test]
        also = tuple(test.statement for test in others if test.percent and not test.hidden)
        charges.append(Charge(fault, cost, tests[fault.test].hidden, also))
    return Mark(problem, tuple(charges))


def commonest(grades: Sequence[Grade]) -> list[tuple[int, str, str]]:
    """(how many students, which problem, the mistake), the commonest first."""
    counts = Counter[tuple[str, str]]()
    for grade in grades:
        made = [(mark.problem.key, c.fault.mistake) for mark in grade.marks for c in mark.charges]
        for mistake in [("all", grade.trouble.mistake)] if grade.trouble else dict.fromkeys(made):
            counts[mistake] += len(grade.students)
    return [(count, key, mistake) for (key, mistake), count in counts.most_common()]


def number(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def evidence(charge: Charge) -> list[str]:
    """The lines after the sentence: the example, indented, and what it should and did give."""
    fault = charge.fault
    lines = [f"    {line}" for line in fault.example.splitlines()]
    if fault.expected:
        lines.append(f"expected: {fault.expected}")
    if fault.got:
        lines.append(f"got:      {fault.got}")
    if charge.also:
        lines += [f"{ALSO}:", *(f"    {statement}" for statement in charge.also)]
    return [printable(line) for line in lines]


def _capitalised(clause: str) -> str:
    return clause if _NAME_FIRST.match(clause) else clause[:1].upper() + clause[1:]


def _stop(clause: str) -> str:
    return "" if clause.endswith("?") else "."
