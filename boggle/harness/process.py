"""Running other people's code in a child process. That limits accidents. It is not a sandbox.

A child's work is a module's `main`, which yields records. Each is appended to a file at once, so
the parent has all that was done before a crash. In another file the child keeps which call it is
in, so the parent can end a call that nothing in the child can, such as a loop in C.
"""

from __future__ import annotations

import json
import mmap
import os
import signal
import struct
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, Literal, NoReturn, TypeAlias

from attrs import frozen

from boggle.harness.orphans import end_with
from boggle.harness.system import kill_children_of, usage_of

Record: TypeAlias = dict[str, Any]

STUCK = 124
"""The exit status of a child that gives up on a call."""

_JOB, _RECORDS, _CALL = "job.json", "records.jsonl", "call"
_CALL_FIELDS = struct.Struct("qQd")  # the process's id, the call's label, and its deadline
_CHILD = """
import sys
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])  # another release may be installed
from boggle.harness.process import child_main
child_main(sys.argv[2])
"""
# What would make the same code behave otherwise from one run, or one person's shell, to the next.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": "", "PYTHONWARNINGS": ""}

_call_file: mmap.mmap | None = None  # in a child


@frozen
class Ending:
    """How a child ended, and the label of the call that it was in, or 0."""

    cause: Literal["exit", "time", "memory", "wall clock"]
    text: str
    label: int = 0


def run_child(
    module: str,
    arguments: Sequence[object],
    scratch: str,
    stop: threading.Event,
    *,
    seconds: float,
    memory: int,
) -> tuple[list[Record], Ending]:
    """Run a child, and all that it starts, to the end. `seconds` are by the wall clock."""
    Path(scratch, _RECORDS).write_bytes(b"")
    Path(scratch, _CALL).write_bytes(_CALL_FIELDS.pack(0, 0, inf))
    Path(scratch, _JOB).write_text(json.dumps([module, os.getpid(), arguments]), "ascii")
    # -P keeps the working folder off the path, where a student's boggle.py would hide this package.
    command = [sys.executable, "-P", "-B", "-X", "utf8", "-c", _CHILD]
    command += [str(Path(__file__).parents[2]), scratch]
    environment = os.environ | _ENVIRONMENT | {"TMPDIR": scratch}
    quiet = subprocess.DEVNULL
    with (
        _mapped(scratch) as call,
        subprocess.Popen(
            command,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            env=environment,
            start_new_session=True,
        ) as child,
    ):
        deadline = monotonic() + seconds
        ending = None
        try:
            while not ending:
                if stop.wait(0.02) or monotonic() > deadline:
                    ending = Ending("wall clock", f"the time limit of {seconds:g} s ran out")
                else:
                    ending = _exit(child.poll(), call) or _over_a_limit(call, memory)
        finally:
            _kill(child)
    return _records(Path(scratch, _RECORDS)), ending


def _mapped(scratch: str) -> mmap.mmap:
    with open(Path(scratch, _CALL), "r+b") as file:
        return mmap.mmap(file.fileno(), 0)


def _exit(status: int | None, call: mmap.mmap) -> Ending | None:
    if status is None:
        return None
    _, label, _ = _CALL_FIELDS.unpack(call)
    if status == STUCK:
        return Ending("time", "the process used up its processor time", label)
    how = f"crashed (signal {-status})" if status < 0 else f"exited (status {status})"
    return Ending("exit", f"the process {how}", label)


def _over_a_limit(call: mmap.mmap, memory: int) -> Ending | None:
    announced = call[:]
    pid, label, deadline = _CALL_FIELDS.unpack(announced)
    if not pid:  # which in a virtual environment on Windows is our child's child
        return None
    used, size = usage_of(pid)
    if size > memory:
        return Ending("memory", f"the process used over {memory // 2**20} MiB of memory", label)
    if used > deadline and call[:] == announced:
        return Ending("time", "the process used up its processor time", label)
    return None


def _kill(child: subprocess.Popen[bytes]) -> None:
    """End a child and whatever it has started."""
    if sys.platform == "win32":
        kill_children_of(child.pid)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()


def _records(path: Path) -> list[Record]:
    """The records up to the first that is damaged."""
    records = []
    with suppress(OSError, ValueError):
        for line in path.read_bytes().splitlines():
            records.append(json.loads(line))
    return records


def child_main(scratch: str) -> NoReturn:
    global _call_file
    module, parent, arguments = json.loads(Path(scratch, _JOB).read_bytes())
    _call_file = _mapped(scratch)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        end_with(parent)
    announce_call(0, inf)
    with open(Path(scratch, _RECORDS), "a", encoding="utf-8", buffering=1) as records:
        for record in import_module(module).main(*arguments):
            records.write(json.dumps(record) + "\n")
    os._exit(0)  # the code under test may have left threads running


def announce_call(label: int, deadline: float) -> None:
    """Tell the parent which call we are in, and at what processor time it is to end us."""
    if _call_file:
        _call_file[:] = _CALL_FIELDS.pack(os.getpid(), label, deadline)


def set_limit(name: str, size: int) -> None:
    """Have the system refuse more than `size` of a resource, where it can."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(getattr(resource, name), (size, size))
