"""Which faults count for hidden tests, which are run apart from the visible ones."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from attrs import evolve

from boggle.course.runtime.faults import WHOLE, Fault


def of_hidden_tests(
    found: Sequence[Fault], hidden: Collection[str], visible: Sequence[Fault] = ()
) -> Iterator[Fault]:
    """What was `found` on the hidden examples, as faults that a student is not shown.

    A fault of any other test counts only for the hidden tests that it keeps from running, and only
    if the `visible` faults have not lost those already.
    """
    for fault in found:
        if fault.test in hidden:
            yield fault
            continue
        shares = dict.fromkeys(hidden, 1.0) if fault.test == WHOLE else fault.shares
        lost = {
            test: share
            for test, share in shares.items()
            if test in hidden and share > max([0, *(one.shares.get(test, 0) for one in visible)])
        }
        if first := next(iter(lost), None):
            yield evolve(fault, test=first, share=lost.pop(first), also=lost)


def has_lost_all(faults: Sequence[Fault]) -> bool:
    """Then there is nothing left for more tests to take."""
    return any(fault.test == WHOLE for fault in faults)
