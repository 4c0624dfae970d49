"""A clock and a source of randomness that repeat, so that a game seeded from either does too.

The clock moves on a little at each reading. Sleeping moves it on too, and takes no real time.
"""

from __future__ import annotations

import datetime
import os
import random
import threading
import time
from functools import cache
from typing import Any

from attrs import define

from boggle.harness.watchdog import TimeLimit

_START = 1_767_268_800_123_456_789  # nanoseconds: noon on the first day of 2026
_STEP = 1_234_577  # nanoseconds; a prime, so that readings differ in their last digits too
_LONGEST_SLEEP = 600  # seconds


@define
class _Clock:
    now: int = _START
    slept: float = 0

    def nanoseconds(self) -> int:
        self.now += _STEP
        return self.now

    def seconds(self) -> float:
        return self.nanoseconds() / 1e9

    def sleep(self, seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait(seconds)  # a timer, which must not ring at once
        elif seconds > _LONGEST_SLEEP:
            raise TimeLimit(f"it sleeps for {seconds:g} seconds")
        else:
            self.now += int(seconds * 1e9)
            self.slept += seconds


_clock = _Clock()
_entropy = random.Random()


def restart() -> None:
    """Put the clock, Python's random numbers and the system's back to their start."""
    _replace_sources()
    _clock.now = _START
    _entropy.seed(1)
    random.seed(0)


@cache
def _replace_sources() -> None:
    real_seed, real_monotonic = random.Random.seed, time.monotonic

    def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(generator, _entropy.getrandbits(64) if a is None else a, version)

    def now(kind: type[datetime.datetime], tz: datetime.tzinfo | None = None) -> datetime.datetime:
        return kind.fromtimestamp(_clock.seconds(), tz)

    replacements: dict[object, dict[str, object]] = {
        time: {
            **dict.fromkeys(["time", "perf_counter"], _clock.seconds),
            **dict.fromkeys(["time_ns", "perf_counter_ns", "monotonic_ns"], _clock.nanoseconds),
            "monotonic": lambda: real_monotonic() + _clock.slept,  # real waits are timed by it
            "sleep": _clock.sleep,
        },
        datetime: {"datetime": type("datetime", (datetime.datetime,), {"now": classmethod(now)})},
        os: {"urandom": _entropy.randbytes},
        random.Random: {"seed": seed},
        random: {"_urandom": _entropy.randbytes, "seed": seed.__get__(vars(random)["_inst"])},
    }
    for owner, names in replacements.items():
        for name, value in names.items():
            setattr(owner, name, value)
