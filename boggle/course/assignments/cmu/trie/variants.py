"""The tests of other values, labels and orders.

Each runs the checks that passed again, with one thing changed in their scenarios.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from boggle.course.assignments.cmu.trie.operations import looks_up
from boggle.course.assignments.cmu.trie.scenarios import Scenario
from boggle.course.assignments.cmu.trie.tester import TESTS, TrieTester
from boggle.course.kit.parts import Label
from boggle.course.runtime.faults import Fault


def _changed(
    tester: TrieTester, mistake: str, change: Callable[[Scenario], Scenario | None]
) -> list[Fault]:
    trials = [
        (check, changed)
        for check, passed in tester.passed.items()
        for scenario in passed
        if len(scenario.entries) in (1, 2, 4) and (changed := change(scenario))
    ]
    faults = (tester.first_fault("", check, scenario) for check, scenario in trials)
    fault = next(filter(None, faults), None)
    return [evolve(fault, mistake=mistake, share=1)] if fault else []


@TESTS.add(5)
def any_value(tester: TrieTester) -> list[Fault]:
    """0, '' and () are values like any other."""

    def with_zero(scenario: Scenario) -> Scenario | None:
        return scenario.with_value(0) if len(scenario.entries) == 1 else None

    return _changed(tester, "a value such as 0 is taken for no value", with_zero)


@TESTS.add(5)
def empty_key(tester: TrieTester) -> list[Fault]:
    """The key of no labels is a key."""

    def below_a(scenario: Scenario) -> Scenario | None:
        keys = [key for key, _ in scenario.entries]
        if ("a",) not in keys or any(key[0] != "a" for key in keys):
            return None
        return evolve(scenario.with_keys(lambda key: key[1:]), others=(("d",),))

    return _changed(tester, "the empty key cannot hold a value", below_a)


@TESTS.add(15)
def any_labels(tester: TrieTester) -> list[Fault]:
    """Labels are of any ordered type."""
    mistake = "the trie works only when labels are letters"
    numbers = {"a": -1, "b": 0, "c": 9, "d": 40}
    pairs = {"a": (0, 0), "b": (0, 1), "c": (1, 0), "d": (1, 1)}
    return _changed(tester, mistake, lambda s: s.with_labels(numbers.__getitem__)) or _changed(
        tester, mistake, lambda s: s.with_labels(pairs.__getitem__)
    )


@TESTS.add(15)
def order(tester: TrieTester, takes_any_labels: bool) -> list[Fault]:
    """order says which of two labels comes first."""
    trials = {
        "the order that empty is given is not used throughout": partial(
            _backwards, "lambda a, b: (a < b) - (a > b)"
        ),
        "order's result is taken to be -1, 0 or 1, not any number": partial(
            _backwards, "lambda a, b: ord(b) - ord(a)"
        ),
    }
    if takes_any_labels:
        trials["labels are compared with <, even when an order is given"] = partial(_opaque)
    found = (_changed(tester, mistake, change) for mistake, change in trials.items())
    return next(filter(None, found), [])


def _backwards(order: str, scenario: Scenario) -> Scenario:
    """The scenario from z down, which `order` makes the same shape as before."""
    mirrored = scenario.with_labels(lambda label: "zxvt"["abcd".index(label)])
    return evolve(mirrored, order=order, rank=lambda label: -ord(label))


def _opaque(scenario: Scenario) -> Scenario:
    labelled = scenario.with_labels(lambda label: Label("abcd".index(label)))
    return evolve(labelled, order="by_number", rank=lambda label: label.number)


@TESTS.add(5, "lookup of a label that order calls equal")
def order_decides(tester: TrieTester) -> Iterator[Fault]:
    """Labels that order calls equal are the same label."""
    scenario = Scenario(((("a",), 10),), (), "lambda a, b: ord(a.lower()) - ord(b.lower())")
    if tester.passed[looks_up] and (
        wrong := tester.build(scenario).differs("d.lookup(('A',))", 10)
    ):
        yield wrong.fault("labels are matched by == or by hash, not by order")
