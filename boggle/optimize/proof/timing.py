"""A clock that can time one sample of a proof, which may take only microseconds."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache


@cache
def sample_clock() -> Callable[[], float]:
    """This thread's processor time, unless that moves in coarse steps: 15.6 ms on Windows."""
    start = time.thread_time()
    while (now := time.thread_time()) == start:
        pass
    return time.thread_time if now - start < 0.001 else time.perf_counter


def sample_time() -> float:
    return sample_clock()()
