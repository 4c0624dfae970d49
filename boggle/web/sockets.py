"""Keeps the server's sockets within the system's limit on open files.

uvicorn waits without end for a request that was begun, or never begun, and counts no sockets.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import ClassVar

import h11
from attrs import evolve
from uvicorn.protocols.http.h11_impl import H11Protocol

from boggle.web.limits import Limits

ACCEPTED_AT_ONCE = 32
_PAGE_SOCKETS = 250  # beside the rooms' connections: a browser loads a page over six
# asyncio may accept four batches before the first is counted and others are closed for it.
_OTHER_FILES = 4 * ACCEPTED_AT_ONCE + 100


def within_file_limit(limits: Limits) -> Limits:
    """Raise this process's limit on open files. If it stays too low, allow fewer connections."""
    wanted = limits.connections + _PAGE_SOCKETS + _OTHER_FILES
    with suppress(ImportError):  # Windows has no such limit on sockets
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
        return evolve(limits, connections=max(1, limits.connections - (wanted - files)))
    return limits


def http_protocol(limits: Limits) -> type[asyncio.Protocol]:
    """The class of one server's HTTP connections."""
    return type("HttpConnection", (_HttpConnection,), {"limits": limits, "oldest_first": {}})


class _HttpConnection(H11Protocol):
    """It is closed if it is silent for too long; or sooner, if a newer one needs its place."""

    limits: ClassVar[Limits]
    oldest_first: ClassVar[dict[_HttpConnection, asyncio.TimerHandle]]  # with their next checks

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._check_later()
        if len(self.connections) > self.limits.connections + _PAGE_SOCKETS:
            next(each for each in self.oldest_first if not each._is_being_served())._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_checking()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_checking()  # from here on, pings show whether the page is there
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if self in self.oldest_first:
            self._check_later()
        super().on_response_complete()

    def shutdown(self) -> None:
        self._drop()

    def _is_being_served(self) -> bool:
        has_request = self.conn.their_state in (h11.DONE, h11.MUST_CLOSE)
        return has_request and self.conn.our_state is h11.SEND_RESPONSE

    def _check(self, unsent_before: int) -> None:
        if self._is_being_served() or self.transport.get_write_buffer_size() < unsent_before:
            self._check_later()
        else:
            self._drop()

    def _check_later(self) -> None:
        self._stop_checking()
        unsent = self.transport.get_write_buffer_size()
        check = self.loop.call_later(self.limits.silent_seconds, self._check, unsent)
        self.oldest_first[self] = check

    def _stop_checking(self) -> None:
        if check := self.oldest_first.pop(self, None):
            check.cancel()

    def _drop(self) -> None:
        self._stop_checking()
        self.connections.discard(self)
        self.transport.abort()
