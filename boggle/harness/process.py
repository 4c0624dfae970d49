"""Running other people's code in child processes. That limits accidents. It is not a sandbox.

A child's work is a module's `main`, which yields records. Each is appended to a file at once, so
the parent has all that was done before a crash.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn, TypeAlias, TypeVar

A = TypeVar("A")
B = TypeVar("B")
Record: TypeAlias = dict[str, Any]

_CHILD = """
import json, sys
sys.path.append(sys.argv[1])
from boggle.harness.process import child_main
child_main(*json.loads(sys.argv[2]))
"""


def run_all(
    job: Callable[[A, threading.Event], B],
    items: Sequence[A],
    jobs: int,
    advance: Callable[[], object] = lambda: None,
) -> list[B]:
    """`job(item, stop)` for each item. `stop` is set if we are interrupted or told to end."""
    stop = threading.Event()
    with _exiting_on_signals(), ThreadPoolExecutor(jobs) as pool:
        try:
            futures = [pool.submit(job, item, stop) for item in items]
            for future in as_completed(futures):
                future.result()
                advance()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack as Ctrl-C does, so that children are ended."""

    def leave(number: int, _: object) -> None:
        sys.exit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    caught = [
        number
        for number in numbers
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) == signal.SIG_DFL  # keep what nohup has set
    ]
    for number in caught:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def run_child(
    module: str, arguments: Sequence[object], scratch: str, seconds: float, stop: threading.Event
) -> tuple[list[Record], str]:
    """Run a child, and all that it starts, to the end. Gives its records, and how it ended."""
    path = Path(scratch, "records.jsonl")
    path.write_bytes(b"")
    job_json = json.dumps([module, str(path), os.getpid(), arguments])
    # -P keeps the working folder off the path, where a student's boggle.py would hide this package.
    command = [sys.executable, "-P", "-B", "-c", _CHILD, str(Path(__file__).parents[2]), job_json]
    environment = os.environ | {"TMPDIR": scratch, "PYTHONHASHSEED": "0"}
    quiet = subprocess.DEVNULL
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
    return _records(path), _ending(status, seconds)


def _records(path: Path) -> list[Record]:
    """The records up to the first that is damaged."""
    records = []
    with suppress(OSError, ValueError):
        for line in path.read_bytes().splitlines():
            records.append(json.loads(line))
    return records


def _ending(status: int | None, seconds: float) -> str:
    if status is None:
        return f"the time limit of {seconds:g} s ran out"
    if sys.platform != "win32" and status == -signal.SIGXCPU:
        return "the process used up its processor time"
    if status < 0:
        return f"the process crashed (signal {-status})"
    return f"the process exited (status {status})"


def child_main(module: str, path: str, parent: int, arguments: Sequence[object]) -> NoReturn:
    if sys.platform != "win32":
        threading.Thread(target=_end_with, args=[parent], daemon=True).start()
    with open(path, "a", encoding="utf-8", buffering=1) as records:
        for record in import_module(module).main(*arguments):
            print(json.dumps(record), file=records)
    os._exit(0)  # the code under test may have left threads running


def _end_with(parent: int) -> None:
    """A parent that is killed outright cannot end us, so we watch for that."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.killpg(os.getpid(), signal.SIGKILL)


def limit_memory(size: int) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))
