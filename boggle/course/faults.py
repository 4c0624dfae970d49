"""The basic values of grading: a problem has tests, and a fault is charged to one of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from boggle.course.exam import Exam

WHOLE = ""
"""In place of a test's name: the fault costs the whole problem, whatever the rubric says."""

BY_HAND = "the grader cannot read its results, so it needs a look by hand"
"""The mistake that is named when no other can be. The class's table points it out."""


@frozen
class Test:
    """One requirement. To fail it outright costs `percent` of the problem's points."""

    name: str
    percent: float
    statement: str
    hidden: bool = False


@frozen
class Fault:
    """One mistake, with Python code whose last line shows it.

    `mistake` is a clause that follows "Right, except that". It holds nothing of the example, so
    that a class's mistakes can be counted. `share` is the part of the test's percent that is lost.
    """

    test: str
    mistake: str
    example: str = ""
    expected: str = ""
    got: str = ""
    share: float = 1.0


@frozen(kw_only=True)
class Problem:
    key: str
    title: str
    points: float
    extra: bool = False
    tests: tuple[Test, ...]
    subject: str
    """The name that the student defines."""
    examine: Callable[[Exam], Iterable[Fault]]
    smoke_calls: tuple[str, ...]
    """Statements that call all that the student must write, to see whose code runs."""
    forbidden_modules: tuple[str, ...]
    """The modules of this package that would solve the problem."""
    may_use_trie: bool = False
    """Whether a solution may well keep things in the student's own trie."""
