"""Problem 1: the trie.

An operation is tried only on scenarios where those that it may rest on were right. Other labels,
values and orders are tried only where plain ones were right. So one fault fails one test.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from attrs import define, evolve, field

from boggle.course.cmu import trie_checks
from boggle.course.cmu.trie_scenarios import Scenario, scenarios
from boggle.course.exam import Exam, GradedExample, attempt, crash, same
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.course.kit import Label
from boggle.harness.example import ExampleFailed

Check: TypeAlias = Callable[[GradedExample, Scenario], Fault | None]
Change: TypeAlias = Callable[[Scenario], Scenario | None]

TESTS = (
    Test("insert", 35, "insert adds or replaces one entry, and keeps the others."),
    Test("persistent", 30, "insert returns a new trie, and changes no other."),
    Test("lookup", 25, "lookup gives the value that was inserted."),
    Test("absent_keys", 15, "lookup gives None for any other key."),
    Test("foldl", 25, "foldl calls f((key, value), result so far) for each entry."),
    Test("key_order", 15, "foldl goes in the order of the keys, a prefix first."),
    Test("app", 10, "app calls f((key, value)) for each entry, in that order."),
    Test("sub", 35, "sub gives the entries that start with a key, less the key."),
    Test("no_subtrie", 10, "sub gives None if there are none."),
    Test("any_value", 5, "0, '' and () are values like any other."),
    Test("empty_key", 5, "The key of no labels is a key."),
    Test("any_labels", 15, "Labels are of any ordered type."),
    Test("order", 15, "order says which of two labels comes first."),
    Test("order_decides", 5, "Labels that order calls equal are the same label."),
    Test("real_trie", 35, "It is a tree: sub does not look at every entry."),
)


@define
class _TrieTester:
    """Builds scenarios' tries, and keeps which checks were right on which scenarios."""

    exam: Exam
    in_place: bool = False  # insert returns nothing
    right: list[tuple[Check, Scenario]] = field(factory=list)
    faults: list[Fault] = field(factory=list)

    def build(self, scenario: Scenario) -> GradedExample:
        run = self.exam.run()
        empty = f"Trie.empty(order={scenario.order})" if scenario.order else "Trie.empty()"
        inserts = [f".insert({key!r}, {value!r})" for key, value in scenario.entries]
        run(f"d = {empty}" + ("; d" if self.in_place else "").join(["", *inserts]))
        return run

    def check_one(self, test: str, what: str, check: Check, scenario: Scenario) -> Fault | None:
        return attempt(test, what, lambda: check(self.build(scenario), scenario))

    def passing(
        self, test: str, what: str, check: Check, some: Sequence[Scenario]
    ) -> list[Scenario]:
        """The scenarios on which a check passes. Its first fault is charged."""
        passed, faults = [], []
        for scenario in some:
            fault = self.check_one(test, what, check, scenario)
            if fault is None:
                passed.append(scenario)
                self.right.append((check, scenario))
            else:
                faults.append(fault)
            if len(faults) > 1 and faults[-1].mistake.endswith("does not end"):
                break
        self.faults += faults[:1]
        return passed


def examine(exam: Exam) -> Iterator[Fault]:
    tester = _TrieTester(exam)
    yield from _first_steps(tester)
    built = _well_built(tester, list(scenarios(exam.seed)))
    if not built:
        yield evolve(tester.faults[0], test=WHOLE, share=1)
        return
    _try_operations(tester, built)
    yield from tester.faults
    yield from _other_variants(tester)
    has_sub = any(check in (trie_checks.sub, trie_checks.sub_entries) for check, _ in tester.right)
    if has_sub and all(fault.mistake != trie_checks.SECOND_BRANCH for fault in tester.faults):
        yield from _check_is_a_tree(tester)


def _first_steps(tester: _TrieTester) -> Iterator[Fault]:
    """Find the faults that would spoil every later example, and work round them."""
    run = tester.exam.run(fresh=True)
    if run.evaluate("Trie.empty().insert(('a',), 10)", "a trie") is None:
        tester.in_place = True
        mistake = "insert changes the trie in place, and returns nothing"
        yield run.fault("persistent", mistake, "a trie", "None")
    try:
        wrong = run.differs("Trie.empty().lookup(('a',))", None)
    except ExampleFailed:
        return
    if wrong and same(wrong.got, 10):
        tester.exam.fresh = True
        yield wrong.fault("persistent", "all tries share their entries, so empty() is not empty")


def _well_built(tester: _TrieTester, some: Sequence[Scenario]) -> list[Scenario]:
    """The scenarios that `insert` gets right, according to either `lookup` or `foldl`."""

    def inserts(run: GradedExample, scenario: Scenario) -> Fault | None:
        lost = attempt("insert", "lookup", trie_checks.lost_entry, run, scenario)
        return (
            lost
            if lost and tester.check_one("foldl", "foldl", trie_checks.foldl, scenario)
            else None
        )

    built = tester.passing("insert", "insert", inserts, some)
    tester.right.clear()
    return built


def _try_operations(tester: _TrieTester, built: Sequence[Scenario]) -> None:
    looked_up = tester.passing("lookup", "lookup", trie_checks.lookup, built)
    exact = tester.passing("absent_keys", "lookup of an absent key", trie_checks.absent, looked_up)
    visited = tester.passing("foldl", "foldl", trie_checks.foldl, built)
    folded = tester.passing("foldl", "foldl", trie_checks.foldl_result, visited)
    ordered = tester.passing("key_order", "foldl", trie_checks.key_order, folded)
    if ordered:
        tester.passing("app", "app", trie_checks.app, ordered)
    else:
        tester.passing("app", "app", trie_checks.app_runs, built[:1])
    with_subtries = tester.passing("sub", "sub", trie_checks.sub, looked_up) if looked_up else built
    both = [scenario for scenario in ordered if scenario in with_subtries]
    tester.passing("sub", "sub", trie_checks.sub_entries, both)
    if with_subtries:
        tester.passing("no_subtrie", "sub of an absent key", trie_checks.no_subtrie, with_subtries)
    view, viewable = ("d.lookup({key})", exact) if exact else ("entries(d)", folded)
    tester.passing("persistent", "insert", partial(trie_checks.persistent, view=view), viewable[:8])


def _other_variants(tester: _TrieTester) -> Iterator[Fault]:
    """Run each check that passed on its scenario again, with one thing changed."""
    right = [pair for pair in tester.right if len(pair[1].entries) in (1, 2, 4)]
    failed = set()
    for test, mistake, change in _VARIANTS:
        if test in failed or (change is _opaque and "any_labels" in failed):
            continue
        # A third of them is enough to find a fault. Then all are tried, for the smallest example.
        fault = _first_fault(tester, change, right[::3]) and _first_fault(tester, change, right)
        if fault:
            failed.add(test)
            yield evolve(fault, test=test, mistake=mistake, share=1)
    looks_up = any(check is trie_checks.lookup for check, _ in tester.right)
    if looks_up and not failed & {"order", "any_labels"}:
        yield from _equal_labels(tester)


def _first_fault(
    tester: _TrieTester, change: Change, trials: Sequence[tuple[Check, Scenario]]
) -> Fault | None:
    changed = ((check, change(scenario)) for check, scenario in trials)
    faults = (
        tester.check_one(WHOLE, "", check, scenario) for check, scenario in changed if scenario
    )
    return next(filter(None, faults), None)


def _without_a(scenario: Scenario) -> Scenario | None:
    """The subtrie at "a", if that is all of the trie and has a value at its root."""
    keys = [key for key, _ in scenario.entries]
    if ("a",) not in keys or any(key[0] != "a" for key in keys):
        return None
    return evolve(scenario.with_keys(lambda key: key[1:]), others=(("d",),))


def _ordered(order: str, scenario: Scenario) -> Scenario:
    """The scenario from z down, which `order` makes the same shape as before."""
    mirrored = scenario.with_labels(lambda label: "zxvt"["abcd".index(label)])
    return evolve(mirrored, order=order, rank=lambda label: -ord(label))


def _opaque(scenario: Scenario) -> Scenario:
    labelled = scenario.with_labels(lambda label: Label("abcd".index(label)))
    return evolve(labelled, order="by_number", rank=lambda label: label.number)


def _numbered(scenario: Scenario) -> Scenario:
    return scenario.with_labels({"a": -1, "b": 0, "c": 9, "d": 40}.__getitem__)


def _paired(scenario: Scenario) -> Scenario:
    return scenario.with_labels(lambda label: divmod("abcd".index(label), 2))


_LETTERS_ONLY = "the trie works only when labels are letters"
_VARIANTS: list[tuple[str, str, Change]] = [
    ("any_value", "a value such as 0 is taken for no value", lambda s: s.with_value(0)),
    ("empty_key", "the empty key cannot hold a value", _without_a),
    ("any_labels", _LETTERS_ONLY, _numbered),
    ("any_labels", _LETTERS_ONLY, _paired),
    (
        "order",
        "the order that empty is given is not used throughout",
        partial(_ordered, "lambda a, b: (a < b) - (a > b)"),
    ),
    (
        "order",
        "order's result is taken to be -1, 0 or 1, not any number",
        partial(_ordered, "lambda a, b: ord(b) - ord(a)"),
    ),
    ("order", "labels are compared with <, even when an order is given", _opaque),
]


def _equal_labels(tester: _TrieTester) -> Iterator[Fault]:
    scenario = Scenario(((("a",), 10),), (), "lambda a, b: ord(a.lower()) - ord(b.lower())")
    try:
        wrong = tester.build(scenario).differs("d.lookup(('A',))", 10)
    except ExampleFailed as failure:
        yield crash("order_decides", "lookup of a label that order calls equal", failure)
    else:
        if wrong:
            yield wrong.fault("order_decides", "labels are matched by == or by hash, not by order")


def _check_is_a_tree(tester: _TrieTester) -> Iterator[Fault]:
    """Two tries that are alike near the root cost the same to go one step down, if trees."""
    every = "[a + b + c + d for a in 'abc' for b in 'abc' for c in 'abc' for d in 'abc']"
    run = tester.exam.run()
    try:
        for name, keys in ("few", "['aaaa', 'baaa', 'bbaa', 'bcaa', 'caaa']"), ("many", every):
            run(f"{name} = Trie.empty()")
            insert = f"{name}.insert(tuple(key), 1)"
            step = insert if tester.in_place else f"{name} = {insert}"
            run(f"for key in {keys}: {step}")
        few, many = run.evaluate("steps(few.sub, ('b',)), steps(many.sub, ('b',))", "")
    except ExampleFailed:
        return  # another test has this fault
    if many > 3 * few + 10:
        mistake = "sub looks at every entry, as in a flat table and not a tree"
        yield run.fault("real_trie", mistake, "about as many steps for both", f"{few} {many}")


PROBLEM = Problem(
    key="problem1",
    title="Tries",
    points=30,
    tests=TESTS,
    subject="Trie",
    examine=examine,
    smoke_calls=(
        "d = Trie.empty().insert(('a',), 1)",
        "d.lookup(('a',))",
        "d.sub(('a',))",
        "entries(d)",
        "d.app(id)",
    ),
    forbidden_modules=("boggle.trie", "boggle.wordlist"),
)
