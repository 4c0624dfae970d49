"""Checking a target in a process of its own. That contains accidents; it is no sandbox."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from boggle.conformance import LAWS
from boggle.conformance.result import Result

# -P keeps the working folder off the path, where a student's boggle.py would hide this package.
_CHILD = """
import json, sys
sys.path.append(sys.argv[1])
from boggle.conformance.child import main
main(*json.loads(sys.argv[2]))
"""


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
    kind: str, target: str, seed: int, unit: bool, seconds: float, stop: threading.Event
) -> Report:
    with tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "results.jsonl")
        path.touch()
        ending = _run([str(path), kind, target, seed, unit, seconds], folder, seconds, stop)
        records = [json.loads(line) for line in path.read_text("utf-8").split("\n")[:-1]]
    results = [Result(**record) for record in records if "error" not in record]
    unchecked = LAWS[kind][len(results) :]
    if not unchecked:
        return Report(target, tuple(results), None)
    where = f"in the law {unchecked[0].name}" if results else "while loading, or in the first law"
    error = records[0]["error"] if len(records) > len(results) else f"{ending} {where}"
    results += [
        Result(law.name, law.statement, False, got=f"not checked: {error}") for law in unchecked
    ]
    return Report(target, tuple(results), error)


def _run(arguments: list[object], folder: str, seconds: float, stop: threading.Event) -> str:
    """Run the child and all that it starts to their end, and say how that came."""
    root, quiet = str(Path(__file__).parents[2]), subprocess.DEVNULL
    command = [sys.executable, "-P", "-B", "-c", _CHILD, root, json.dumps(arguments)]
    environment = os.environ | {"TMPDIR": folder, "PYTHONHASHSEED": "0"}
    deadline = time.monotonic() + seconds
    with subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
    ) as child:
        while child.poll() is None and time.monotonic() < deadline and not stop.wait(0.02):
            pass
        status = child.poll()
        child.kill()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
    if status is None:
        return f"the time limit of {seconds:g} s ran out"
    return (
        f"the process crashed (signal {-status})"
        if status < 0
        else f"the process exited (status {status})"
    )
