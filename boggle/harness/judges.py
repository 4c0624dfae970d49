"""Judges, each in a process of its own, so that they share the cores and can be stopped.

A job is a module's `judge`, which yields records. Each is sent at once, so we have all that was
done before a limit was met. A judge runs only our code, and so takes one job after another.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import CancelledError
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Any, Self, TypeAlias

from attrs import Factory, define

from boggle.errors import BoggleError
from boggle.harness.child import Child, ChildEnded, Ending
from boggle.harness.launching import python_command, take_the_pipes
from boggle.harness.outcomes import described

Record: TypeAlias = dict[str, Any]

_MEMORY = 2**30
# The checks go through sets, and their asserts must run.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": "", "PYTHONWARNINGS": ""}


@define
class Judges:
    """`folder` is for their temporary files, and must last until they are closed."""

    folder: Path
    _idle: list[Child] = Factory(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._idle:
            self._idle.pop().close()

    def run(
        self, module: str, job: Mapping[str, object], stop: threading.Event, seconds: float
    ) -> tuple[list[Record], Ending | None]:
        """The records, and why the job is unfinished if it is. `seconds` are by the wall clock.

        A failure of the computer's is raised, since it must never become anyone's mark.
        """
        deadline = monotonic() + seconds
        late = Ending("wall clock", f"the time limit of {seconds:g} s ran out")
        judge = self._free_judge()
        judge.other_limit = lambda: late if stop.is_set() or monotonic() > deadline else None
        records: list[Record] = []
        try:
            judge.send(json.dumps([module, job]))
            while isinstance(record := json.loads(judge.receive()), dict):
                records.append(record)
        except ChildEnded as ended:
            if stop.is_set():
                raise CancelledError from None
            if ended.ending.cause == "exit" and not records:
                raise BoggleError(f"the judge could not start: {ended}") from None
            return records, ended.ending
        if record is None and judge.size < _MEMORY // 4:  # or the next job would have less room
            judge.other_limit = lambda: None
            self._idle.append(judge)
        else:
            judge.close()
        if record is None:
            return records, None
        is_ours, text = record
        if is_ours:
            raise BoggleError(text)
        return records, Ending("misconduct", f"its results could not be judged: {text}")

    def _free_judge(self) -> Child:
        try:
            return self._idle.pop()
        except IndexError:
            # The working folder stays off the path, where a student's file could hide a module.
            others = [e for e in sys.path if os.path.abspath(e) != os.getcwd()]
            path = [os.path.dirname(os.__file__), str(Path(__file__).parents[2]), *others]
            command = python_command(__name__, path)
            environment = os.environ | _ENVIRONMENT | {"TMPDIR": str(self.folder)}
            return Child({"args": command, "env": environment}, _MEMORY)


def main() -> None:
    """A job ends with None; or with whether its failure is ours, and what that was."""
    jobs, send = take_the_pipes()
    for module, job in jobs:
        judge = import_module(module).judge
        send({})  # so that whatever goes wrong from here on is this job's alone
        try:
            for record in judge(**job):
                send(record)
        except (BoggleError, OSError) as error:
            send([True, str(error)])
        except Exception as error:
            send([False, described(error)])
        else:
            send(None)
