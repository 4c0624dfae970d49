"""Where `best` and `prove` run: on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager, suppress
from typing import Any

from boggle.cli.orphans import end_with
from boggle.cli.output import needing_extra
from boggle.engine.cores import core_count
from boggle.errors import BoggleError
from boggle.messages.phrases import printable
from boggle.optimize import workers
from boggle.wordlist import Wordlist

_CONNECT_SECONDS = 5
_MOST_ON_WINDOWS = 61  # Python's limit for a pool of processes


@contextmanager
def processes(jobs: int | None) -> Iterator[tuple[Executor | None, int]]:
    """A pool of processes, and their number. One job needs none: a thread starts sooner."""
    most = _MOST_ON_WINDOWS if sys.platform == "win32" else sys.maxsize
    jobs = jobs or min(core_count(), most)
    if jobs > most:
        raise BoggleError(f"--jobs can be at most {most} on Windows; for more, use --scheduler")
    if jobs == 1:
        yield None, 1
        return
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawning, _start_worker, (os.getpid(),))
    try:
        # Workers inherit the ignoring, so Ctrl-C is this process's alone to handle.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pool, jobs
    except BrokenExecutor:
        raise BoggleError("a worker process died") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _start_worker(parent: int) -> None:
    for sent_to_the_whole_group in signal.SIGINT, signal.SIGTERM:
        signal.signal(sent_to_the_whole_group, signal.SIG_IGN)
    end_with(parent)


@contextmanager
def cluster(
    address: str, wordlist: Wordlist, jobs: int | None, seconds: float
) -> Iterator[tuple[Executor | None, int]]:
    """An executor on a Dask scheduler, and how many tasks keep its workers busy.

    The word list has `seconds` seconds to reach the workers before the work starts regardless.
    """
    with needing_extra("cluster"):
        import distributed

    dask: Any = distributed

    class HoldWordlist(dask.WorkerPlugin):  # type: ignore[misc]
        """The scheduler gives this to each worker once, to those that join later too."""

        def setup(self, worker: object) -> None:
            workers.cache_wordlist(wordlist)

    # Dask and its event loop log tracebacks for what we report, or for tasks that we gave up.
    for logger in "distributed", "distributed.client", "tornado.application":
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    where, name = printable(address), f"boggle-{os.urandom(8).hex()}"
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BoggleError(f"cannot reach a Dask scheduler at {where}: {printable(error)}") from None
    try:
        if not (threads := sum(client.nthreads().values())):
            raise BoggleError(f"the scheduler at {where} has no workers")
        _wait_at_most(seconds, lambda: client.register_plugin(HoldWordlist(), name=name))
        yield client.get_executor(pure=False), jobs or threads
    except ImportError as error:
        raise BoggleError(f"install this package on every worker: {error}") from None
    except (OSError, CancelledError, dask.KilledWorker, dask.client.ClosedClientError) as error:
        reason = printable(error) or "the scheduler went away"
        raise BoggleError(f"the cluster at {where} failed: {reason}") from None
    finally:
        with suppress(Exception):  # the work is over, and its outcome must stand
            _wait_at_most(seconds / 5, lambda: client.unregister_worker_plugin(name))
        with suppress(Exception):
            _wait_at_most(0.3, client.close)


def _wait_at_most(seconds: float, action: Callable[[], object]) -> None:
    """Dask waits on every worker with no time limit, so one that is frozen would hang us."""
    done: Future[object] = Future()

    def run() -> None:
        try:
            done.set_result(action())
        except BaseException as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    if wait([done], seconds).done:
        done.result()
