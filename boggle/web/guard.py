"""Keeps other sites out: they cannot reach the server through a player's browser, nor frame it."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-cache",  # a browser asks each time, so an upgrade never mixes versions
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, answers_to: Callable[[str], bool]) -> None:
        self._app = app
        self._answers_to = answers_to

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        reason = self._reason_to_refuse(Headers(scope=scope))
        if reason is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before the handshake, this is a 403
        else:
            await PlainTextResponse(reason, 403)(scope, receive, send_with_headers)

    def _reason_to_refuse(self, headers: Headers) -> str | None:
        """A page under another name that resolves to this machine sends that name as its Host."""
        host = headers.get("host", "").lower()
        if not self._answers_to(_name_in(host)):
            return "This server does not answer to that name. Use the address that it printed.\n"
        origin = headers.get("origin")  # only a program that is no browser leaves it out
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "This server answers only its own pages.\n"
        return None


def _name_in(host: str) -> str:
    """The Host header less its port; or nothing, if it has more than those two."""
    try:
        parts = urlsplit(f"//{host}")
        is_plain = parts.netloc == host and parts.username is None and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "") if is_plain else ""
