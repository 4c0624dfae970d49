"""Checking a target in a process of its own. That limits accidents. It is not a sandbox."""

from __future__ import annotations

import tempfile
import threading

from attrs import frozen

from boggle.conformance.catalogue import LAWS
from boggle.conformance.result import Result
from boggle.harness.process import run_child

_MEMORY = 4 * 2**30


@frozen
class Report:
    """A result for every law. `error` says why the last of them could not be run, if any."""

    target: str
    results: tuple[Result, ...]
    error: str | None

    @property
    def score(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def passed(self) -> bool:
        return self.score == len(self.results)


def check_target(
    target: str,
    stop: threading.Event,
    *,
    kind: str,
    seed: int,
    unit: bool,
    ml: bool,
    seconds: float,
) -> Report:
    with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
        arguments = [kind, target, seed, unit, ml, seconds, _MEMORY]
        records, ending = run_child(
            "boggle.conformance.child", arguments, folder, stop, seconds=seconds, memory=2 * _MEMORY
        )
    results = [Result(**record) for record in records if "error" not in record]
    unchecked = LAWS[kind][len(results) :]
    if not unchecked:
        return Report(target, tuple(results), None)
    where = f"in the law {unchecked[0].name}" if results else "while loading, or in the first law"
    error = records[0]["error"] if len(records) > len(results) else f"{ending.text} {where}"
    results += [
        Result(law.name, law.statement, False, got=f"not checked: {error}") for law in unchecked
    ]
    return Report(target, tuple(results), error)
