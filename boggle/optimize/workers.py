"""Work in short legs, on any executor. A leg names its word list by a key, and workers keep it.

Because legs are short and pure, deadlines, Ctrl-C, checkpoints and lost workers need nothing from
the executor.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from typing import Any, Generic, TypeVar

from attrs import Factory, frozen

from boggle.wordlist import Wordlist, as_lines, language_of

T = TypeVar("T")  # what a leg starts from
R = TypeVar("R")  # what it gives, which is never None

LEG = 0.25  # seconds of work in one task

_MOST_HELD = 4

_held: dict[str, Wordlist] = {}  # in this process, oldest first
_lock = threading.Lock()


def fingerprint(wordlist: Wordlist) -> str:
    return sha256(as_lines(wordlist).encode()).hexdigest()


def hold(wordlist: Wordlist) -> str:
    """Keep a word list in this process, and return its key."""
    key = f"{fingerprint(wordlist)} {language_of(wordlist)!r}"
    with _lock:
        _held[key] = _held.pop(key, wordlist)
        if len(_held) > _MOST_HELD:
            del _held[next(iter(_held))]
    return key


def leg(key: str, wordlist: Wordlist | None, work: Callable[[Wordlist], R]) -> R | None:
    """What a worker runs. None asks for the task again, with the word list that it lacks."""
    if wordlist is not None:
        hold(wordlist)
    held = _held.get(key, wordlist)
    return None if held is None else work(held)


@frozen
class Legs(Generic[T, R]):
    """The legs that are out on an executor: `width` of them, when none is idle."""

    executor: Executor
    width: int
    wordlist: Wordlist
    key: str
    _out: dict[Future[R | None], tuple[T, Callable[[Wordlist], R]]] = Factory(dict)

    @property
    def running(self) -> list[T]:
        return [start for start, _ in self._out.values()]

    @property
    def idle(self) -> int:
        return self.width - len(self._out)

    def submit(self, start: T, work: Callable[[Wordlist], R]) -> None:
        self._out[self.executor.submit(leg, self.key, None, work)] = start, work

    def results(self, seconds: float) -> Iterator[tuple[T, R]]:
        """The legs that have ended, after a wait of at most so long for the first."""
        for future in wait(self._out, min(seconds, LEG), FIRST_COMPLETED).done:
            start, work = self._out.pop(future)
            result = future.result()
            if result is None:
                self._out[self.executor.submit(leg, self.key, self.wordlist, work)] = start, work
            else:
                yield start, result

    def cancel(self) -> None:
        for future in self._out:
            future.cancel()


@contextmanager
def legs_on(
    executor: Executor | None, jobs: int | None, wordlist: Wordlist
) -> Iterator[Legs[Any, Any]]:
    """`jobs` legs at a time: by default one for each core, or one thread with no executor."""
    width = jobs or (1 if executor is None else os.cpu_count() or 1)
    with ExitStack() as stack:
        pool = executor or stack.enter_context(ThreadPoolExecutor(width))
        legs: Legs[Any, Any] = Legs(pool, width, wordlist, hold(wordlist))
        stack.callback(legs.cancel)
        yield legs
