"""From faults to marks, and the sentences that explain them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from boggle.course.faults import WHOLE, Fault, Problem
from boggle.course.submissions import Student
from boggle.errors import printable

_KEEP_THEIR_CASE = ("insert", "lookup", "foldl", "app", "sub", "show", "shake", "play", "solve")


@frozen
class Charge:
    fault: Fault
    cost: float
    hidden: bool = False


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
        unsaid = Fault("hidden", "a hidden test fails")
        charges = (evolve(c, fault=unsaid) if c.hidden else c for c in self.charges)
        return Mark(self.problem, tuple(charges))


@frozen
class Grade:
    students: tuple[Student, ...]
    origin: str
    marks: tuple[Mark, ...]
    notes: tuple[str, ...] = ()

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

    def percent(fault: Fault) -> float:
        return 100 if fault.test == WHOLE else tests[fault.test].percent * fault.share

    charges = []
    left = problem.points
    for fault in sorted(filter(percent, faults), key=percent, reverse=True):
        cost = min(left, round(problem.points * percent(fault) / 100, 2))
        charges.append(Charge(fault, cost, fault.test != WHOLE and tests[fault.test].hidden))
        left = round(left - cost, 2)
    return Mark(problem, tuple(charges))


def commonest(grades: Sequence[Grade]) -> list[tuple[int, str, str]]:
    """(how many students, which problem, the mistake), the commonest first."""
    counts = Counter[tuple[str, str]]()
    for grade in grades:
        made = [(mark.problem.key, c.fault.mistake) for mark in grade.marks for c in mark.charges]
        for mistake in [("all", grade.trouble.mistake)] if grade.trouble else made:
            counts[mistake] += len(grade.students)
    return [(count, key, mistake) for (key, mistake), count in counts.most_common()]


def number(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def evidence(fault: Fault) -> list[str]:
    """The lines after the sentence: the example, indented, and what it should and did give."""
    lines = [f"    {line}" for line in fault.example.splitlines()]
    if fault.expected:
        lines.append(f"expected: {fault.expected}")
    if fault.got:
        lines.append(f"got:      {fault.got}")
    return [printable(line) for line in lines]


def _capitalised(clause: str) -> str:
    first = clause.partition(" ")[0].removesuffix("'s")
    is_code = first in (*_KEEP_THEIR_CASE, "init", "order", "q") or "_" in first
    is_code = is_code or clause.startswith("words returns")
    return clause if is_code else clause[:1].upper() + clause[1:]


def _stop(clause: str) -> str:
    return "" if clause.endswith("?") else "."
