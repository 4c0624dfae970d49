"""What only the system knows about another process.

psutil is compiled, so the students' checker cannot carry it. Without it, only Linux tells us.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def _has_psutil() -> bool:
    return find_spec("psutil") is not None


def usage_of(pid: int) -> tuple[float, int]:
    """A process's processor time and its bytes of memory. Zeros, if they cannot be had."""
    if _has_psutil():
        import psutil  # which a child has no need of

        with suppress(psutil.Error):  # it has just ended
            process = psutil.Process(pid)
            return sum(process.cpu_times()[:2]), process.memory_info().rss
    elif sys.platform == "linux":
        with suppress(OSError):
            # As `man 5 proc` numbers them, these fields start at the third.
            fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
            return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE")
    return 0, 0


def kill_children_of(pid: int) -> None:
    if _has_psutil():
        import psutil

        with suppress(psutil.Error):
            for process in psutil.Process(pid).children(recursive=True):
                process.kill()
