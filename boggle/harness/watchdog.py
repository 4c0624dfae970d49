"""Ending a call that does not end by itself, in the same way on every system and under any load.

A call is late when it has used up its processor time, or has waited that long with nothing to do.
Waiting for its turn on a core costs nothing, since the call then still makes some progress.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from math import inf
from time import process_time, sleep, thread_time  # by name, since a grader replaces the clock

from attrs import define

STUCK = 124
"""The exit status of a process that gives up on a call."""
GRACE = 3
"""Seconds for a late call to let itself be ended."""

_TICK = 0.05  # seconds between looks at the clock
_IDLE = 0.01  # a call that uses less of a core than this is waiting


class TimeLimit(BaseException):
    """Not an `Exception`, so that the code under test does not catch it by accident."""

    def __init__(self, why: str = "no answer in the time allowed; is there an endless loop?"):
        super().__init__(why)


class TooManyCalls(TimeLimit):
    """A limit that was met by counting, and so at once."""


@define
class _TimedCall:
    began: float  # in processor time
    seconds: float
    used_when_busy: float | None = None  # the processor time when it was last seen working
    waited: float = 0.0
    late_ticks: int = 0

    def is_late(self, now: float, used: float) -> bool:
        """Count one tick. `used` is `now` less the watchdog's own processor time."""
        patience = max(self.seconds, 1)
        if self.used_when_busy is None or used - self.used_when_busy > _IDLE * patience:
            self.used_when_busy, self.waited = used, 0.0
        self.waited += _TICK
        return now - self.began > self.seconds or self.waited > patience


@define
class Watchdog:
    """Times the call inside `with`. `seconds` is what the next call may take."""

    seconds: float
    is_over_another_limit: Callable[[], bool] = lambda: False
    _call: _TimedCall | None = None

    def __enter__(self) -> None:
        self._call = _TimedCall(process_time(), self.seconds)

    def __exit__(self, *_: object) -> None:
        self._call = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Inside a call, while it waits for a process that keeps to the limit by itself."""
        self._call = None
        try:
            yield
        finally:
            self.__enter__()

    def _watch(self) -> None:
        while True:
            sleep(_TICK)
            self._tick()

    def _tick(self) -> None:
        call, now = self._call, process_time()
        if call and (call.is_late(now, now - thread_time()) or self.is_over_another_limit()):
            call.late_ticks += 1
            if call.late_ticks * _TICK > GRACE:  # it catches every exception, or hears no signal
                os._exit(STUCK)
            _interrupt_main_thread()

    def _end_call(self, _: int, frame: object) -> None:
        """The signal's handler. By now a late call may have ended, and another begun."""
        is_leaving = getattr(frame, "f_code", None) is Watchdog.__exit__.__code__
        if self._call and self._call.late_ticks and not is_leaving:
            raise TimeLimit


@cache
def running_watchdog() -> Watchdog:
    """This process's one watchdog. The first call must be from the main thread."""
    watchdog = Watchdog(inf)
    signal.signal(_SIGNAL, watchdog._end_call)
    threading.Thread(target=watchdog._watch, daemon=True).start()
    return watchdog


if sys.platform == "win32":
    _SIGNAL = signal.SIGINT  # the only one that wakes a sleeping thread there

    def _interrupt_main_thread() -> None:
        signal.raise_signal(_SIGNAL)
else:
    _SIGNAL = signal.SIGXCPU

    def _interrupt_main_thread() -> None:
        signal.pthread_kill(threading.main_thread().ident or 0, _SIGNAL)
