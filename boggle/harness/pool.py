"""Running a job for each of many items, on threads that stop when we are interrupted."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def run_all(
    job: Callable[[A, threading.Event], B],
    items: Sequence[A],
    jobs: int,
    on_result: Callable[[int, B], object] = lambda index, result: None,
) -> list[B]:
    """`job(item, stop)` for each item. `stop` is set if we are interrupted or told to end."""
    stop = threading.Event()
    with _exiting_on_signals(), ThreadPoolExecutor(jobs) as pool:
        try:
            futures = {pool.submit(job, item, stop): index for index, item in enumerate(items)}
            waiting = set(futures)
            while waiting:  # with a timeout, since on Windows Ctrl-C does not end a wait
                done, waiting = wait(waiting, 0.5, FIRST_COMPLETED)
                for future in sorted(done, key=lambda future: future.exception() is not None):
                    on_result(futures[future], future.result())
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
