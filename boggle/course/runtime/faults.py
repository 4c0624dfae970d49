"""The basic values of grading: a problem has tests, and a fault is charged to one of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve, field, frozen

from boggle.harness.evaluator import GaveUp

WHOLE = ""
"""In place of a test's name: the fault costs the whole problem, whatever the rubric says."""


@frozen
class Test:
    """One requirement. To fail it outright costs `percent` of the problem's points."""

    name: str
    percent: float
    statement: str
    hidden: bool = False
    code: str = ""
    """For a test of the instructor's own: its function, after whatever that needs."""


@frozen
class Fault:
    """One mistake, with Python code whose last line shows it.

    `mistake` is a clause that follows "Right, except that". It holds nothing of the example, so
    that a class's mistakes can be counted. `share` is the part of the test's percent that is lost.
    """

    mistake: str
    example: str = ""
    expected: str = ""
    got: str = ""
    share: float = 1.0
    test: str = WHOLE
    also: Mapping[str, float] = field(factory=dict, hash=False)
    """The other tests that the mistake fails or keeps from running, each with the share lost."""
    outcome: str = ""
    """All that the example's last line did, to tell whether it does so again."""
    doubt: str = ""
    """Why a person must look at the submission, if so."""

    @property
    def shares(self) -> dict[str, float]:
        return _highest(self.also, {self.test: self.share})

    def hiding(self, *tests: str, share: float = 1) -> Fault:
        """The same fault, where it keeps other tests from running.

        They are lost with it, or else making this mistake would be a way to hide others. `share`
        is 0 where the fault's own test costs more than they do.
        """
        return evolve(self, also=_highest(self.also, dict.fromkeys(tests, share)))

    def causing(self, others: Iterable[Fault]) -> Fault:
        """The same fault, with others that it brings about. The student is told of one mistake."""
        return evolve(self, also=_highest(self.also, *(other.shares for other in others)))


@frozen
class Findings:
    """The faults of each problem of a submission. `trouble` is why it was not run, if so."""

    faults: Mapping[str, Sequence[Fault]]
    notes: Sequence[str] = ()
    trouble: str = ""


class CannotLoad(GaveUp):
    """A submission cannot be run at all, and `fault` says why."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.mistake)
        self.fault = fault


def _highest(*shares: Mapping[str, float]) -> dict[str, float]:
    tests = dict.fromkeys(test for some in shares for test in some)
    return {test: max(some.get(test, 0) for some in shares) for test in tests}


def percent_lost(faults: Iterable[Fault], tests: Sequence[Test]) -> float:
    """Each test is lost once, by the highest share that any fault takes of it."""
    percents = {WHOLE: 100.0} | {test.name: test.percent for test in tests}
    shares = _highest(*(fault.shares for fault in faults))
    return sum(percents[test] * share for test, share in shares.items())
