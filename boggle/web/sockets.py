"""Keeps the server's sockets within the system's limit on open files."""

from __future__ import annotations

from contextlib import suppress

from attrs import evolve

from boggle.web.limits import Limits

ACCEPTED_AT_ONCE = 32
PAGE_SOCKETS = 250  # beside the rooms' connections: a browser loads a page over six
# asyncio may accept four batches before the first is counted and others are closed for it.
_OTHER_FILES = 4 * ACCEPTED_AT_ONCE + 100


def within_file_limit(limits: Limits) -> Limits:
    """Raise this process's limit on open files. If it stays too low, allow fewer connections."""
    wanted = limits.connections + PAGE_SOCKETS + _OTHER_FILES
    with suppress(ImportError):  # Windows has no such limit on sockets
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
        return evolve(limits, connections=max(1, limits.connections - (wanted - files)))
    return limits
