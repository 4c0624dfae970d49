"""Messages on their way to one page. A phone that has stopped listening holds up nobody else."""

from __future__ import annotations

import asyncio

from starlette.websockets import WebSocket, WebSocketDisconnect

from boggle.web.messages import Json, write

_MOST_WAITING = 256


class Outbox:
    def __init__(self) -> None:
        self.is_closed = False
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()  # None ends the connection

    def send(self, message: Json) -> None:
        self.send_text(write(message))

    def send_text(self, text: str) -> None:
        """A page that is too far behind is cut off. It gets the whole state when it comes back."""
        if self._waiting.qsize() >= _MOST_WAITING:
            self._close()
        if not self.is_closed:
            self._waiting.put_nowait(text)

    def dismiss(self, reason: str, *, keeps_seat: bool = False) -> None:
        """End the connection, and tell the page why."""
        self.send({"type": "dismissed", "reason": reason, "keepsSeat": keeps_seat})
        self._close()

    async def deliver(self, socket: WebSocket) -> None:
        try:
            while (text := await self._waiting.get()) is not None:
                await socket.send_text(text)
            await socket.close()
        except (WebSocketDisconnect, RuntimeError):  # uvicorn's, for a socket that has just closed
            self.is_closed = True

    def _close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._waiting.put_nowait(None)
