"""Ending a call that does not end by itself, in a way that a loaded machine cannot change.

A call is charged for the processor time that it uses, and for the time that it chooses to sleep.
Waiting for its turn on a core costs nothing.
"""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar

from attrs import define

_TICK = 0.05  # seconds between looks at the clock


current_watchdog: ContextVar[AbstractContextManager[None]] = ContextVar(
    "current_watchdog",
    default=nullcontext(),  # noqa: B039 - it has no state
)
"""What other people's code runs inside. It may raise `TimeLimit` there."""


class TimeLimit(BaseException):
    """Not an `Exception`, so that the code under test does not catch it by accident."""


@define
class Watchdog:
    """Times the call inside `with`. `seconds` is what the next call may take."""

    seconds: float
    has_fired: bool = False
    _began: float | None = None  # processor time; None between calls
    _slept: float = 0.0
    _last_used: float = 0.0
    _last_waits: int = 0

    def start(self) -> None:
        """Take over this process's alarm. Without that, no call is ever ended."""
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(signal.SIGALRM, self._tick)
            signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)

    def __enter__(self) -> None:
        self._slept = 0.0
        self._began = time.process_time()

    def __exit__(self, *_: object) -> None:
        self._began = None

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        before, self.seconds = self.seconds, seconds
        try:
            yield
        finally:
            self.seconds = before

    def _tick(self, *_: object) -> None:
        import resource

        used = time.process_time()
        waits = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw  # how often we gave up a core
        if used - self._last_used < _TICK / 20 and waits > self._last_waits:
            self._slept += _TICK
        self._last_used, self._last_waits = used, waits
        last_resort = 2 * self.seconds + 3
        with suppress(ValueError):  # no signal is handled during a loop in C, so this limit ends it
            hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
            resource.setrlimit(resource.RLIMIT_CPU, (int(used + last_resort), hard))
        if self._began is None:
            return
        spent = used - self._began + self._slept
        if spent > last_resort:  # the code catches every exception
            os.kill(os.getpid(), signal.SIGXCPU)
        if spent > self.seconds:
            self.has_fired = True
            raise TimeLimit("no answer in the time allowed; is there an endless loop?")
