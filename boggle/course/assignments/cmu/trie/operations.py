"""The tests of the trie's operations, with letters for labels.

An operation is tried only on scenarios where those that it may rest on were right, so one mistake
fails one test.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from boggle.course.assignments.cmu.trie.scenarios import KeyValue, Scenario
from boggle.course.assignments.cmu.trie.tester import TESTS, TrieTester
from boggle.course.kit.parts import Key
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.examples import Difference, GradedExample
from boggle.course.runtime.judge.testing import crash
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown

_WHOLE_KEYS = "a subtrie keeps the whole keys, not what follows the start"


@TESTS.add(35)
def insert(tester: TrieTester) -> list[Fault]:
    """insert adds or replaces one entry, and keeps the others."""

    def is_lost(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
        lost = tester.first_fault("lookup", _lost_entry, scenario)
        if lost and tester.first_fault("foldl", _all_values, scenario):  # so it is not lookup's
            yield lost

    faults = tester.each("insert", is_lost, tester.built)
    tester.built = tester.passed.pop(is_lost)
    return faults


def _lost_entry(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    for key, value in scenario.below():
        if wrong := run.differs(f"d.lookup({key!r})", value):
            yield wrong.fault(*_insert_mistake(scenario.entries, key, wrong.got))


def _all_values(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    values = [value for _, value in run.evaluate("visited(d)", "")]
    if not all(value in values for _, value in scenario.below()):
        yield Fault("a value is missing")


def _insert_mistake(entries: Sequence[KeyValue], key: Key, got: object) -> tuple[str, float]:
    if got is not None and any(k == key and got == value for k, value in entries):
        return "inserting a key again keeps the old value", 0.4
    keys = [k for k, _ in entries]
    if got is None and len(keys) == 2 and keys[0] == key:
        if key[: len(keys[1])] == keys[1]:
            return "inserting a key drops the longer keys that start with it", 0.7
        if keys[1][: len(key)] == key:
            return "inserting a key erases the value of a key that it starts with", 0.7
        return "insert drops a node's other branches", 1
    return "insert loses an entry", 1


@TESTS.add(30, "insert")
def persistent(tester: TrieTester) -> Iterator[Fault]:
    """insert returns a new trie, and changes no other."""
    run = tester.exam.run(fresh=True)
    if run.evaluate("Trie.empty().insert(('a',), 10)", "a trie") is None:
        tester.in_place = True
        yield run.fault("insert changes the trie in place, and returns nothing", "a trie")
    for view in "{}.lookup({!r})", "visited({})":
        try:
            before = tester.exam.run(fresh=True).value(view.format("Trie.empty()", ("a",)))
            run = tester.exam.run(fresh=True)
            run("Trie.empty().insert(('a',), 10)")
            shared = run.differs(view.format("Trie.empty()", ("a",)), before)
        except ExampleFailed:
            continue  # this view has a test of its own
        if shared:
            tester.exam.fresh = True
            yield shared.fault("all tries share their entries, so empty() is not empty")
        elif not tester.in_place:
            yield from tester.each("", partial(_unchanged, view=view), tester.built[:8])[:1]
            tester.passed.clear()
        return


def _unchanged(run: GradedExample, scenario: Scenario, view: str) -> Iterator[Fault]:
    for key in scenario.entries[0][0], *scenario.others[:3]:
        look = view.format("d", key)
        try:
            before = run.value(look)
            run(f"d.insert({key!r}, 99)")
            changed = run.differs(look, before)
        except ExampleFailed:
            return  # the fault of some other test
        if changed:
            yield changed.fault("insert changes the trie that it is called on")
        run.take_back()


@TESTS.add(25)
def lookup(tester: TrieTester) -> Iterator[Fault]:
    """lookup gives the value that was inserted."""
    for fault in tester.each("lookup", looks_up, tester.built):
        yield fault if tester.passed[looks_up] else fault.hiding("absent_keys", "order_decides")


def looks_up(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    for key, value in scenario.below():
        wrong = run.differs(f"d.lookup({key!r})", value)
        if wrong and wrong.got is True:
            yield wrong.fault("lookup gives True, not the value", 0.5)
        elif wrong:
            yield wrong.fault("lookup does not give the value that was inserted")


@TESTS.add(15)
def absent_keys(tester: TrieTester) -> list[Fault]:
    """lookup gives None for any other key."""
    return tester.each("lookup of an absent key", _finds_no_other, tester.passed[looks_up])


def _finds_no_other(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    starts_first = sorted(scenario.absent(), key=lambda key: key not in scenario.starts())
    for key in filter(None, starts_first):
        wrong = run.differs(f"d.lookup({key!r})", None)
        if wrong and wrong.got is False:
            yield wrong.fault("lookup gives False for an absent key, not None", 0.5)
        elif wrong and key in scenario.starts():
            yield wrong.fault("lookup finds the mere start of a key")
        elif wrong:
            yield wrong.fault("lookup finds a key that was never inserted")


@TESTS.add(25)
def foldl(tester: TrieTester) -> Iterator[Fault]:
    """foldl calls f((key, value), result so far) for each entry."""
    misuse = tester.each("foldl", _calls_f_rightly, tester.built[:3])
    cannot_see = tester.first_fault("foldl", _can_be_seen, tester.built[0])
    if cannot_see:
        tester.passed.update({visits_each: [], _can_be_seen: []})
        fault = [*misuse, cannot_see][0].hiding("foldl", "key_order")
        yield fault.hiding("order", share=0)
        return
    yield from misuse
    yield from tester.each("foldl", visits_each, tester.built)
    tester.each("foldl", _can_be_seen, tester.built)
    if not misuse:
        yield from tester.each("foldl", _passes_the_result_on, tester.passed[_can_be_seen])


def _can_be_seen(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    if not run.evaluate("visited(d)", shown(scenario.below())):
        yield run.fault("foldl never calls f", shown(scenario.below()))


def _calls_f_rightly(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    run("calls = []")
    run("d.foldl(lambda *arguments: calls.append(arguments) or 'so far', 'so far')")
    calls = run.evaluate("calls", "")
    expected = shown([(entry, "so far") for entry in scenario.below()])
    match calls:
        case [] | [((_, _), _), *_]:
            return
        case [("so far", _), *_]:
            yield run.fault("foldl calls f(result, entry), not f(entry, result)", expected, 0.5)
        case [(_, _, _), *_]:
            mistake = "foldl gives f the key and the value apart, not as a pair"
            yield run.fault(mistake, expected, 0.5)
        case _:
            yield run.fault("foldl does not give f (key, value) pairs", expected)


def visits_each(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    expected = scenario.below()
    got = run.evaluate("visited(d)", shown(expected))
    if len(got) != len(expected) or any(entry not in got for entry in expected):
        yield Difference(run, expected, got).fault(*_foldl_mistake(expected, got))


def _foldl_mistake(expected: list[KeyValue], got: list[KeyValue]) -> tuple[str, float]:
    def as_set(entries: Sequence[KeyValue]) -> set[str]:
        return set(map(shown, entries))

    if as_set([entry for entry in got if entry[1] is not None]) == as_set(expected) != as_set(got):
        return "foldl visits nodes that have no value", 0.5
    if len({key for key, _ in got}) < len(got) > len(expected):
        return "insert adds a branch beside the old one, so foldl visits a key twice", 0.6
    if as_set(got) == as_set([(key[::-1], value) for key, value in expected]):
        return "foldl gives each key backwards", 0.5
    if sorted(shown(value) for _, value in got) == sorted(shown(value) for _, value in expected):
        return "foldl gives a part of each key, not the whole key", 0.6
    if len(expected) == 2 and expected[1][0][: len(expected[0][0])] == expected[0][0]:
        if [value for _, value in got] == [expected[0][1]]:
            return "foldl does not go on below a node that has a value", 0.6
        if [value for _, value in got] == [expected[1][1]]:
            return "foldl leaves out a key that another key starts with", 0.6
    return "foldl does not visit each entry once", 1


def _passes_the_result_on(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    count = len(run.value("visited(d)"))
    if wrong := run.differs("d.foldl(lambda entry, count: count + 1, 0)", count):
        yield wrong.fault("foldl does not pass f's result on", 0.5)
    for result in 0, None:
        if count > 1 and (wrong := run.differs(f"d.foldl(lambda entry, _: {result}, 1)", result)):
            yield wrong.fault("foldl loses a result that is 0 or None", 0.2)


@TESTS.add(15)
def key_order(tester: TrieTester) -> Iterator[Fault]:
    """foldl goes in the order of the keys, a prefix first."""
    faults = tester.each("foldl", _goes_in_order, tester.passed[_can_be_seen])
    can_order = any(len(scenario.starts()) > 2 for scenario in tester.passed[_goes_in_order][3:])
    for fault in sorted(faults, key=lambda fault: -fault.share)[:1]:
        yield fault if can_order else fault.hiding("order", share=0)


def _goes_in_order(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    """Each value is an entry's own, so the order shows even if the keys are wrong."""
    entries = scenario.below()
    values = [value for _, value in entries]
    seen = [value for _, value in run.evaluate("visited(d)", shown(entries)) if value in values]
    places = list(dict.fromkeys(values.index(value) for value in seen))
    if places == sorted(places):
        return
    wrong = Difference(run, entries, seen)
    first, last = entries[0][0], entries[-1][0]
    if last[: len(first)] == first:
        yield wrong.fault("foldl visits a key after the keys that start with it", 0.6)
    elif seen == [value for _, value in scenario.entries]:
        yield wrong.fault("foldl goes in the order of insertion, not of the keys")
    elif seen == values[::-1]:
        yield wrong.fault("foldl goes in reverse order")
    else:
        yield wrong.fault("foldl does not go in the order of the keys")


@TESTS.add(10)
def app(tester: TrieTester) -> list[Fault]:
    """app calls f((key, value)) for each entry, in that order."""
    if len(tester.passed[_calls_f_rightly]) < len(tester.built[:3]):
        return tester.each("app", _calls_f_at_all, tester.built[:1])  # it may rest on foldl
    return tester.each("app", _applies, tester.passed[_can_be_seen] or tester.built[:1])[:1]


def _calls_f_at_all(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    run("seen = []")
    run("d.app(lambda *entry: seen.append(entry))")
    if not run.evaluate("seen", shown(scenario.below())):
        yield run.fault("app never calls f", shown(scenario.below()))


def _applies(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    run("seen = []")
    run("d.app(lambda entry: seen.append(entry) or len(seen) % 2)")  # what f returns is ignored
    wrong = run.differs("[(tuple(key), value) for key, value in seen]", scenario.below())
    if not wrong:
        return
    if not wrong.got:
        yield wrong.fault("app never calls f")
    elif wrong.got != run.value("visited(d)"):
        is_short = wrong.got == wrong.expected[:1]
        mistake = "stops early, on what f returns" if is_short else "does not do as foldl does"
        yield wrong.fault(f"app {mistake}")


@TESTS.add(35)
def sub(tester: TrieTester) -> Iterator[Fault]:
    """sub gives the entries that start with a key, less the key."""
    looked_up = tester.passed[looks_up]
    faults = tester.each("sub", _looks_up_below, looked_up)
    unproven = tester.passed[_looks_up_below] if looked_up else tester.built
    visited = [scenario for scenario in unproven if scenario in tester.passed[visits_each]]
    faults += tester.each("sub", _visits_below, visited)
    works = tester.passed[_looks_up_below] or tester.passed[_visits_below]
    for fault in sorted(faults, key=lambda fault: -fault.share)[:1]:
        yield fault if works or fault.share < 1 else fault.hiding("real_trie", share=0)


def _starts(run: GradedExample, scenario: Scenario) -> Iterator[Fault | Key]:
    """A few of the keys that have a subtrie. The empty key, as the oddest, is last."""
    empty, *others = scenario.starts()
    for start in *others[:4], empty:
        if run.evaluate(f"d.sub({start!r})", "a trie") is None:
            yield run.fault(_no_trie_mistake(scenario, start), "a trie", 0.5)
        run.take_back()
        yield start


def _no_trie_mistake(scenario: Scenario, start: Key) -> str:
    if not start:
        return "sub of the empty key gives None, not the trie itself"
    if start not in dict(scenario.entries):
        return "sub gives None unless the key has a value"
    return "sub gives None where a key ends"


def _looks_up_below(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    for start in _starts(run, scenario):
        if isinstance(start, Fault):
            yield start
            return
        for rest, value in scenario.below(start):
            try:
                wrong = run.differs(f"d.sub({start!r}).lookup({rest!r})", value)
            except ExampleFailed as failure:
                yield crash("what sub gives is no working trie: its lookup", failure, 0.7)
                return
            if wrong:
                yield wrong.fault(*_sub_mistake(wrong, start, rest))


def _sub_mistake(wrong: Difference, start: Key, rest: Key) -> tuple[str, float]:
    if wrong.run.value(f"d.sub({start!r}).lookup({start + rest!r})") == wrong.expected:
        return _WHOLE_KEYS, 0.6
    if not rest:
        return "a subtrie has lost the value at its root", 0.5
    return "a subtrie has the wrong entries", 1


def _visits_below(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    for start in _starts(run, scenario):
        if isinstance(start, Fault):
            yield start
            return
        expected = scenario.below(start)
        got = run.evaluate(f"visited(d.sub({start!r}))", shown(expected))
        if len(got) != len(expected) or any(entry not in got for entry in expected):
            is_whole = all((start + key, value) in got for key, value in expected)
            mistake = (_WHOLE_KEYS, 0.6) if is_whole else ("a subtrie has the wrong entries", 1)
            yield Difference(run, expected, got).fault(*mistake)
        run.take_back()


@TESTS.add(10)
def no_subtrie(tester: TrieTester) -> list[Fault]:
    """sub gives None if there are none."""
    return tester.each("sub of an absent key", _has_no_subtrie, tester.built)[:1]


def _has_no_subtrie(run: GradedExample, scenario: Scenario) -> Iterator[Fault]:
    for key in scenario.others:
        if key not in scenario.starts() and (wrong := run.differs(f"d.sub({key!r})", None)):
            yield wrong.fault("sub gives a trie where no key starts, not None")


@TESTS.add(35)
def real_trie(tester: TrieTester) -> Iterator[Fault]:
    """A trie is a tree: sub does not look at every entry.

    Two tries that are alike near the root cost the same to go one step down, if they are trees.
    """
    every = "[a + b + c + d for a in 'abc' for b in 'abc' for c in 'abc' for d in 'abc']"
    run = tester.exam.run()
    try:
        for name, keys in ("few", "['aaaa', 'baaa', 'bbaa', 'bcaa', 'caaa']"), ("many", every):
            run(f"{name} = Trie.empty()")
            added = f"{name}.insert(tuple(key), 1)"
            run(f"for key in {keys}: {added if tester.in_place else f'{name} = {added}'}")
        if len(run.value("visited(many)") if tester.passed[visits_each] else []) > 81:
            return  # branches that are there twice would be charged again
        few, many = run.evaluate("[steps(few.sub, ('b',)), steps(many.sub, ('b',))]", "")
    except ExampleFailed:
        return  # another test has this fault
    if many > 3 * few + 10:
        mistake = "sub looks at every entry, as in a flat table and not a tree"
        yield run.fault(mistake, "about as many steps for both")
