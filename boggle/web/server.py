"""A socket, and uvicorn on it."""

from __future__ import annotations

import errno
import logging
import os
import socket

import uvicorn
import websockets  # noqa: F401  uvicorn would miss it only after the address is printed
from starlette.types import ASGIApp
from uvicorn.config import HTTP_PROTOCOLS
from uvicorn.importer import import_from_string

from boggle.errors import BoggleError
from boggle.messages.phrases import printable
from boggle.web.limits import Limits
from boggle.web.sockets import ACCEPTED_AT_ONCE
from boggle.web.watchman import Watchman

_PING_SECONDS = 10  # a phone that has gone to sleep is shown as away within two of these


def listen(host: str, port: int) -> socket.socket:
    """A socket that takes connections at once, so its address can be printed and opened."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise BoggleError(f"`host=` {printable(host)} is not an address or a known name") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BoggleError(f"port {port} is in use; `port=0` picks a free one") from None
        reason = os.strerror(error.errno or 0).lower()
        raise BoggleError(f"cannot listen on {printable(host)}, port {port}: {reason}") from None
    # Connections inherit this. Without it, a verdict can wait 40 ms behind the message before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def make_server(app: ASGIApp, limits: Limits) -> uvicorn.Server:
    # Ctrl-C ends the worker processes too, and Python 3.11 may warn that it lost track of one.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    watchman = Watchman(limits)
    config = uvicorn.Config(
        watchman.around(app),
        http=watchman.protocol(import_from_string(HTTP_PROTOCOLS["h11"])),  # type: ignore[arg-type]
        backlog=ACCEPTED_AT_ONCE,
        ws="websockets-sansio",
        ws_max_size=limits.request_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return _Server(config, watchman)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, watchman: Watchman) -> None:
        super().__init__(config)
        self._watchman = watchman

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or []:  # `backlog` also shortened the system's own queue
            listener.listen(socket.SOMAXCONN)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)  # requests are cut short
        self._watchman.drop_all()
        await super().shutdown(sockets)
