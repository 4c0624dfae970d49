"""Closes HTTP connections that say nothing.

uvicorn waits without end for a request that was begun, or never begun, and counts no sockets.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import cast

from attrs import define
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boggle.web.limits import Limits
from boggle.web.sockets import PAGE_SOCKETS


class Watchman:
    """Closes an HTTP connection that is silent for too long; or sooner, for a newer one.

    It knows a connection only through asyncio's interface and ASGI's, and none of uvicorn's own.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open: set[asyncio.Transport] = set()  # WebSockets too; some may have closed
        self._watched: dict[object, _Watched] = {}  # by the peer's address, the oldest first

    def protocol(self, inner: Callable[..., asyncio.Protocol]) -> Callable[..., asyncio.Protocol]:
        """What makes the server's connections, given what makes uvicorn's."""
        return lambda **arguments: _Relay(inner(**arguments), self)

    def around(self, app: ASGIApp) -> ASGIApp:
        """The app, made to tell when a request waits for the server, and not for its sender."""

        async def watched_app(scope: Scope, receive: Receive, send: Send) -> None:
            peer = scope["client"]
            watched = self._watched.get(peer)
            if watched is None or scope["type"] == "websocket":
                self.forget(peer)  # from here on, pings show whether the page is there
                return await app(scope, receive, send)

            async def watched_receive() -> Message:
                watched.is_being_served = False
                message = await receive()
                watched.is_being_served = True
                return message

            async def watched_send(message: Message) -> None:
                watched.is_being_served = False
                self._check_later(peer)
                await send(message)

            watched.is_being_served = True
            try:
                await app(scope, watched_receive, watched_send)
            finally:
                watched.is_being_served = False

        return watched_app

    def watch(self, peer: object, transport: asyncio.Transport) -> None:
        self.forget(peer)
        self._open.add(transport)
        self._watched[peer] = _Watched(transport)
        self._check_later(peer)
        if len(self._open) > self._limits.connections + PAGE_SOCKETS:
            self._open = {each for each in self._open if not each.is_closing()}
        if len(self._open) > self._limits.connections + PAGE_SOCKETS:
            self._drop(next(key for key, each in self._watched.items() if not each.is_being_served))

    def forget(self, peer: object) -> None:
        watched = self._watched.pop(peer, None)
        if watched and watched.next_check:
            watched.next_check.cancel()

    def drop_all(self) -> None:
        for peer in list(self._watched):
            self._drop(peer)

    def _check_later(self, peer: object) -> None:
        if watched := self._watched.get(peer):
            self.forget(peer)
            self._watched[peer] = watched
            unsent = watched.transport.get_write_buffer_size()
            wait = asyncio.get_running_loop().call_later
            watched.next_check = wait(self._limits.silent_seconds, self._check, peer, unsent)

    def _check(self, peer: object, unsent_before: int) -> None:
        watched = self._watched[peer]
        is_sending = watched.transport.get_write_buffer_size() not in (0, unsent_before)
        if watched.is_being_served or is_sending:
            self._check_later(peer)
        else:
            self._drop(peer)

    def _drop(self, peer: object) -> None:
        transport = self._watched[peer].transport
        self.forget(peer)
        self._open.discard(transport)
        transport.abort()


@define
class _Watched:
    transport: asyncio.Transport
    is_being_served: bool = False
    next_check: asyncio.TimerHandle | None = None


class _Relay(asyncio.Protocol):
    """Passes a connection's events on to uvicorn, and tells the watchman of its start and end."""

    def __init__(self, inner: asyncio.Protocol, watchman: Watchman) -> None:
        self._inner = inner
        self._watchman = watchman
        self._peer: object = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._inner.connection_made(transport)
        self._peer = (transport.get_extra_info("peername") or (transport,))[:2]  # as in a scope
        self._watchman.watch(self._peer, cast(asyncio.Transport, transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchman.forget(self._peer)
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()
