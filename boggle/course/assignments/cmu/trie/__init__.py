"""Problem 1: the trie."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve

from boggle.course.assignments.cmu.trie import operations, variants
from boggle.course.assignments.cmu.trie.scenarios import scenarios
from boggle.course.assignments.cmu.trie.tester import TESTS, TrieTester
from boggle.course.runtime.faults import WHOLE, Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import as_one
from boggle.course.runtime.problems import Problem


def examine(exam: Exam) -> Iterator[Fault]:
    tester = TrieTester(exam, list(scenarios(exam.seed)))
    yield from operations.persistent(tester)  # first, since it finds how tries must be built
    lost = operations.insert(tester)
    if not tester.built:
        yield evolve(lost[0], test=WHOLE, share=1)
        return
    yield from lost
    yield from operations.lookup(tester)
    yield from operations.absent_keys(tester)
    folding = operations.foldl(tester)
    yield from operations.key_order(tester)
    applying = operations.app(tester)
    # A foldl that misuses its f makes the f of any app that rests on it fail.
    rests_on_it = folding and applying and applying[0].got.startswith(("TypeError", "ValueError"))
    yield from [*as_one(folding[:1], applying), *folding[1:]] if rests_on_it else folding + applying
    yield from operations.sub(tester)
    yield from operations.no_subtrie(tester)
    yield from operations.real_trie(tester)
    yield from variants.any_value(tester)
    yield from variants.empty_key(tester)
    letters_only = variants.any_labels(tester)
    yield from letters_only
    yield from as_one(variants.order(tester, not letters_only), variants.order_decides(tester))


PROBLEM = Problem(
    key="problem1",
    number=1,
    title="Tries",
    points=30,
    tests=tuple(TESTS),
    subject="Trie",
    stand_in="Table",
    examine=examine,
    smoke_calls=(
        "d = Trie.empty().insert(('a',), 1)",
        "d.lookup(('a',))",
        "d.sub(('a',))",
        "visited(d)",
        "d.app(id)",
    ),
    forbidden_modules=("boggle.trie", "boggle.wordlist"),
    state_test="persistent",
)
