"""Running a check on the trie of each scenario, and keeping where it passed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from attrs import Factory, define

from boggle.course.assignments.cmu.trie.scenarios import Scenario
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList, faults_of

Check: TypeAlias = Callable[[GradedExample, Scenario], Iterable[Fault]]
"""It is given an example in which `d` is the scenario's trie."""

TESTS = TestList()


@define
class TrieTester:
    exam: Exam
    built: Sequence[Scenario]
    """The scenarios that `insert` gets right."""
    in_place: bool = False  # insert returns nothing
    passed: dict[Check, list[Scenario]] = Factory(dict)

    def build(self, scenario: Scenario) -> GradedExample:
        run = self.exam.run()
        empty = f"Trie.empty(order={scenario.order})" if scenario.order else "Trie.empty()"
        inserts = [f".insert({key!r}, {value!r})" for key, value in scenario.entries]
        run(f"d = {empty}" + ("; d" if self.in_place else "").join(["", *inserts]))
        return run

    def first_fault(self, doing: str, check: Check, scenario: Scenario) -> Fault | None:
        def first() -> Iterable[Fault]:
            return filter(None, [next(iter(check(self.build(scenario), scenario)), None)])

        return next(iter(faults_of(doing, first)), None)

    def each(self, doing: str, check: Check, scenarios: Sequence[Scenario]) -> list[Fault]:
        """A fault for each mistake that the small scenarios show; or else the first large one's.

        One or two entries show one mistake at a time, so it can be named.
        """
        passed = self.passed[check] = []
        faults: dict[str, Fault] = {}
        for scenario in scenarios:
            fault = self.first_fault(doing, check, scenario)
            if fault is None:
                passed.append(scenario)
            elif not fault.outcome and fault.mistake in faults:
                break  # it has met a limit twice, which takes long
            elif len(scenario.entries) <= 2 or not faults:
                faults.setdefault(fault.mistake, fault)
        return list(faults.values())
