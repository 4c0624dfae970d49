"""Work in short tasks, on any executor. Workers cache the word list, and tasks name it by a key.

Because tasks are short and pure, deadlines, Ctrl-C, checkpoints and lost workers need no support
from the executor.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from boggle.engine.cores import core_count
from boggle.wordlist import Wordlist, as_lines, language_of

T = TypeVar("T")  # what a task starts from
R = TypeVar("R")  # what it gives, which is never None

TASK_SECONDS = 0.25  # seconds of work in one task

_MAX_WORDLISTS = 4

_wordlists: dict[str, Wordlist] = {}  # in this process, oldest first
_lock = threading.Lock()


def fingerprint(wordlist: Wordlist) -> str:
    return sha256(as_lines(wordlist).encode()).hexdigest()


def cache_wordlist(wordlist: Wordlist) -> str:
    """Keep a word list in this process, and return its key."""
    key = f"{fingerprint(wordlist)} {language_of(wordlist)!r}"
    with _lock:
        _wordlists[key] = _wordlists.pop(key, wordlist)
        if len(_wordlists) > _MAX_WORDLISTS:
            del _wordlists[next(iter(_wordlists))]
    return key


def run_task(key: str, wordlist: Wordlist | None, work: Callable[[Wordlist], R]) -> R | None:
    """What a worker runs. None asks for the task again, with the word list that it lacks."""
    if wordlist is not None:
        cache_wordlist(wordlist)
    cached = _wordlists.get(key, wordlist)
    return None if cached is None else work(cached)


@frozen
class TaskPool(Generic[T, R]):
    """The tasks that are running on an executor: at most `width` of them."""

    executor: Executor
    width: int
    wordlist: Wordlist
    key: str
    _running: dict[Future[R | None], tuple[T, Callable[[Wordlist], R]]] = Factory(dict)

    @property
    def running(self) -> list[T]:
        return [start for start, _ in self._running.values()]

    @property
    def idle(self) -> int:
        return self.width - len(self._running)

    def submit(self, start: T, work: Callable[[Wordlist], R]) -> None:
        self._running[self.executor.submit(run_task, self.key, None, work)] = start, work

    def results(self, seconds: float) -> Iterator[tuple[T, R]]:
        """The tasks that have ended, after waiting up to `seconds` for the first."""
        for future in wait(self._running, min(seconds, TASK_SECONDS), FIRST_COMPLETED).done:
            start, work = self._running.pop(future)
            result = future.result()
            if result is None:
                self._running[self.executor.submit(run_task, self.key, self.wordlist, work)] = (
                    start,
                    work,
                )
            else:
                yield start, result

    def cancel(self) -> None:
        for future in self._running:
            future.cancel()


@contextmanager
def task_pool(
    executor: Executor | None, jobs: int | None, wordlist: Wordlist
) -> Iterator[TaskPool[Any, Any]]:
    """`jobs` tasks at a time: by default one for each core, or one thread with no executor."""
    width = jobs or (1 if executor is None else core_count())
    with ExitStack() as stack:
        executor = executor or stack.enter_context(ThreadPoolExecutor(width))
        pool: TaskPool[Any, Any] = TaskPool(executor, width, wordlist, cache_wordlist(wordlist))
        stack.callback(pool.cancel)
        yield pool
