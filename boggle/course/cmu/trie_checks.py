"""A check of each trie operation on one scenario, which names the mistake where it can.

Each takes a run in which `d` is the scenario's trie.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from boggle.course.cmu.trie_scenarios import KeyValue, Scenario
from boggle.course.exam import Difference, GradedExample, crash, same
from boggle.course.faults import Fault
from boggle.course.kit import Key
from boggle.harness.example import ExampleFailed, shown

SECOND_BRANCH = "insert adds a branch beside the old one, so foldl visits a key twice"
_WHOLE_KEYS = "a subtrie keeps the whole keys, not what follows the start"


def lookup(run: GradedExample, scenario: Scenario) -> Fault | None:
    for key, value in scenario.below():
        wrong = run.differs(f"d.lookup({key!r})", value)
        if wrong and wrong.got is True:
            return wrong.fault("lookup", "lookup gives True, not the value", 0.5)
        if wrong:
            return wrong.fault("lookup", "lookup does not give the value that was inserted")
    return None


def lost_entry(run: GradedExample, scenario: Scenario) -> Fault | None:
    """As `lookup`, where `foldl` agrees that the trie is not as it should be."""
    for key, value in scenario.below():
        wrong = run.differs(f"d.lookup({key!r})", value)
        if wrong:
            return wrong.fault("insert", *_insert_mistake(scenario.entries, key, wrong.got))
    return None


def _insert_mistake(entries: Sequence[KeyValue], key: Key, got: object) -> tuple[str, float]:
    if got is not None and any(k == key and same(got, value) for k, value in entries):
        return "inserting a key again keeps the old value", 0.4
    keys = [k for k, _ in entries]
    if got is None and len(keys) == 2 and keys[0] == key:
        if key[: len(keys[1])] == keys[1]:
            return "inserting a key drops the longer keys that start with it", 0.7
        if keys[1][: len(key)] == key:
            return "inserting a key erases the value of a key that it starts with", 0.7
        return "insert drops a node's other branches", 1
    return "insert loses an entry", 1


def absent(run: GradedExample, scenario: Scenario) -> Fault | None:
    for key in filter(None, scenario.absent()):
        wrong = run.differs(f"d.lookup({key!r})", None)
        if not wrong:
            continue
        if wrong.got is False:
            return wrong.fault("absent_keys", "lookup gives False for an absent key, not None", 0.5)
        if key in scenario.starts():
            return wrong.fault("absent_keys", "lookup finds the mere start of a key")
        return wrong.fault("absent_keys", "lookup finds a key that was never inserted")
    return None


def foldl(run: GradedExample, scenario: Scenario) -> Fault | None:
    """The entries, in any order."""
    run("calls = []")
    run("d.foldl(lambda *arguments: calls.append(arguments) or 'so far', 'so far')")
    calls = run.value("calls")
    for _ in range(2):
        run.take_back()
    if calls and all(len(call) == 2 and same(call[0], "so far") for call in calls):
        return _bad_call(run, "foldl calls f(result, entry), not f(entry, result)", scenario)
    if any(len(call) == 3 for call in calls):
        return _bad_call(run, "foldl gives f the key and the value apart, not as a pair", scenario)
    expected = scenario.below()
    got = _entries(calls)
    if got is None:
        return _bad_call(run, "foldl does not give f (key, value) pairs", scenario)
    if len(got) == len(expected) and all(entry in got for entry in expected):
        return None
    wrong = run.differs("entries(d)", expected) or Difference(run, expected, got)
    return wrong.fault("foldl", *_foldl_mistake(expected, got))


def _entries(calls: Sequence[Any]) -> list[KeyValue] | None:
    try:
        return [(tuple(key), value) for (key, value), _ in calls]
    except (TypeError, ValueError):
        return None


def _bad_call(run: GradedExample, mistake: str, scenario: Scenario) -> Fault:
    run("d.foldl(print, 'so far')")
    expected = f"{scenario.below()[0]!r} so far"
    return run.fault("foldl", mistake, expected, run.printed.strip()[:300], 0.5)


def _foldl_mistake(expected: list[KeyValue], got: list[KeyValue]) -> tuple[str, float]:
    if [entry for entry in got if entry[1] is not None] == expected:
        return "foldl visits nodes that have no value", 0.5
    if len({key for key, _ in got}) == len(expected) < len(got):
        return SECOND_BRANCH, 0.6
    if got == [(key[::-1], value) for key, value in expected]:
        return "foldl gives each key backwards", 0.5
    if [value for _, value in got] == [value for _, value in expected]:
        return "foldl gives a part of each key, not the whole key", 0.6
    if got == expected[:1] and all(key[: len(got[0][0])] == got[0][0] for key, _ in expected):
        return "foldl does not go on below a node that has a value", 0.6
    if got == expected[1:] and got and got[0][0][: len(expected[0][0])] == expected[0][0]:
        return "foldl leaves out a key that another key starts with", 0.6
    return "foldl does not visit each entry once", 1


def foldl_result(run: GradedExample, scenario: Scenario) -> Fault | None:
    count = len(scenario.below())
    wrong = run.differs("d.foldl(lambda entry, count: count + 1, 0)", count)
    if wrong:
        return wrong.fault("foldl", "foldl does not pass f's result on", 0.7)
    for result in 0, None:
        wrong = run.differs(f"d.foldl(lambda entry, result: {result}, 1)", result)
        if wrong:
            return wrong.fault("foldl", "foldl loses a result that is 0 or None", 0.2)
    return None


def key_order(run: GradedExample, scenario: Scenario) -> Fault | None:
    wrong = run.differs("entries(d)", scenario.below())
    if not wrong:
        return None
    first, last = wrong.expected[0][0], wrong.expected[-1][0]
    if last[: len(first)] == first:
        return wrong.fault("key_order", "foldl visits a key after the keys that start with it", 0.6)
    if wrong.got == list(dict(scenario.entries).items()):
        return wrong.fault("key_order", "foldl goes in the order of insertion, not of the keys")
    if wrong.got == wrong.expected[::-1]:
        return wrong.fault("key_order", "foldl goes in reverse order")
    return wrong.fault("key_order", "foldl does not go in the order of the keys")


def app(run: GradedExample, scenario: Scenario) -> Fault | None:
    run("seen = []")
    run("d.app(lambda entry: seen.append(entry) or len(seen) % 2)")  # what f returns is ignored
    wrong = run.differs("[(tuple(key), value) for key, value in seen]", scenario.below())
    if not wrong:
        return None
    if not wrong.got:
        return wrong.fault("app", "app never calls f")
    if wrong.got == wrong.expected[:1]:
        return wrong.fault("app", "app stops early, on what f returns", 0.5)
    return wrong.fault("app", "app does not visit the entries as foldl does")


def app_runs(run: GradedExample, scenario: Scenario) -> Fault | None:
    """All that can be asked of `app` when `foldl`, on which it may rest, is wrong."""
    try:
        run("d.app(lambda *entry: None)")
    except ExampleFailed as failure:
        if isinstance(failure.cause, NotImplementedError | AttributeError):
            raise
    return None


def no_subtrie(run: GradedExample, scenario: Scenario) -> Fault | None:
    for key in scenario.others:
        wrong = key not in scenario.starts() and run.differs(f"d.sub({key!r})", None)
        if wrong:
            return wrong.fault("no_subtrie", "sub gives a trie where no key starts, not None")
    return None


def sub(run: GradedExample, scenario: Scenario) -> Fault | None:
    """The subtries, as `lookup` sees them."""
    for start in _starts(scenario):
        if run.evaluate(f"d.sub({start!r})", "a trie") is None:
            return run.fault("sub", _no_trie_mistake(scenario, start), "a trie", "None", 0.5)
        run.take_back()
        for rest, value in scenario.below(start):
            try:
                wrong = run.differs(f"d.sub({start!r}).lookup({rest!r})", value)
            except ExampleFailed as failure:
                return crash("sub", "what sub gives is no working trie: its lookup", failure, 0.7)
            if wrong:
                return wrong.fault("sub", *_sub_mistake(wrong, start, rest))
    return None


def sub_entries(run: GradedExample, scenario: Scenario) -> Fault | None:
    """The subtries, as `foldl` sees them."""
    for start in _starts(scenario):
        wrong = run.differs(f"entries(d.sub({start!r}))", scenario.below(start))
        if wrong and wrong.got == [(start + key, value) for key, value in wrong.expected]:
            return wrong.fault("sub", _WHOLE_KEYS, 0.6)
        if wrong:
            return wrong.fault("sub", "a subtrie has the wrong entries")
    return None


def _starts(scenario: Scenario) -> list[Key]:
    """A few of the keys that have a subtrie. The empty key, as the oddest, is last."""
    empty, *others = scenario.starts()
    return [*others[:4], empty]


def _no_trie_mistake(scenario: Scenario, start: Key) -> str:
    if not start:
        return "sub of the empty key gives None, not the trie itself"
    if start not in dict(scenario.entries):
        return "sub gives None unless the key has a value"
    return "sub gives None where a key ends"


def _sub_mistake(wrong: Difference, start: Key, rest: Key) -> tuple[str, float]:
    if same(wrong.run.value(f"d.sub({start!r}).lookup({start + rest!r})"), wrong.expected):
        return _WHOLE_KEYS, 0.6
    if not rest:
        return "a subtrie has lost the value at its root", 0.5
    return "a subtrie has the wrong entries", 1


def persistent(run: GradedExample, scenario: Scenario, view: str) -> Fault | None:
    """`view` is an expression that shows what `d` has at `key`."""
    for key in scenario.entries[0][0], *scenario.others[:3]:
        look = view.format(key=repr(key))
        before = run.value(look)
        run(f"d.insert({key!r}, 99)")
        after = run.evaluate(look, shown(before))
        if not same(after, before):
            mistake = "insert changes the trie that it is called on"
            return run.fault("persistent", mistake, shown(before), shown(after))
        for _ in range(2):
            run.take_back()
    return None
