"""One page's WebSocket. The page opens or joins a room, and then makes its moves.

A message with an `id` gets exactly one reply with that `id`, even if it is refused.
"""

from __future__ import annotations

import asyncio
import secrets
from time import monotonic

from anyio import to_thread
from attrs import frozen
from starlette.websockets import WebSocket

from boggle.errors import BoggleError, quoted
from boggle.family.policy import has_rude_word
from boggle.validation import validated
from boggle.web import messages
from boggle.web.dealing import deal_with, read_settings
from boggle.web.drawing import numbered
from boggle.web.limits import Limits, RateLimiter, RateLimiters
from boggle.web.live_room import LiveRoom
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import Enter, Envelope, Join, Json, Open, Remove, Resume, Start
from boggle.web.outbox import Outbox
from boggle.web.room import Member, checked_name


@frozen
class ServerState:
    """What all connections share."""

    menu: Menu
    limits: Limits
    lobby: Lobby
    requests: RateLimiters
    connections: set[Connection]


class Connection:
    def __init__(self, server: ServerState, socket: WebSocket) -> None:
        self._server = server
        self._limits = server.limits
        self._socket = socket
        self._outbox = Outbox()
        self._limiter = RateLimiter(server.limits.messages_a_second)
        self._joined: tuple[LiveRoom, Member] | None = None

    async def run(self) -> None:
        await self._socket.accept()
        self._server.connections.add(self)
        if len(self._server.connections) > self._limits.connections:
            most = self._limits.connections
            self._outbox.dismiss(f"the server is full: the limit is {most:,} connections")
        loop = asyncio.get_running_loop()
        greeting = loop.call_later(self._limits.greeting_seconds, self._dismiss_if_not_joined)
        delivery = asyncio.create_task(self._outbox.deliver(self._socket))
        try:
            await self._listen()
        finally:
            greeting.cancel()
            delivery.cancel()
            self._server.connections.discard(self)
            if self._joined:
                live, member = self._joined
                live.disconnect(member, self._outbox)

    async def _listen(self) -> None:
        while True:
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            if not self._outbox.is_closed:
                await self._answer(event.get("bytes") or (event.get("text") or "").encode())
            await asyncio.sleep(0)  # `receive` does not yield while a flood is waiting

    async def _answer(self, data: bytes) -> None:
        number = 0
        try:
            message = messages.read(data, self._limits.message_bytes)
            envelope = validated(message, Envelope)
            number = envelope.id
            self._limiter.spend(monotonic())
            if self._joined is None:
                reply = self._enter_room(envelope.type, message)
            else:
                reply = await self._move(*self._joined, envelope.type, message)
        except BoggleError as error:
            reply = {"type": "refused", "reason": messages.for_a_page(error)}
        self._outbox.send({"type": "done", **reply, "id": number})

    def _dismiss_if_not_joined(self) -> None:
        if self._joined is None:
            self._outbox.dismiss("no room was opened or joined")

    # Opening or joining a room

    def _enter_room(self, kind: object, message: Json) -> Json:
        match kind:
            case "open":
                live, member = self._open(validated(message, Open))
            case "join":
                live, member = self._join(validated(message, Join))
            case "resume":
                live, member = self._resume(validated(message, Resume))
            case _:
                raise BoggleError("open or join a room first")
        self._joined = live, member
        live.connect(member, self._outbox)
        return {}

    def _open(self, message: Open) -> tuple[LiveRoom, Member]:
        member = self._newcomer(message.name, message.plays)
        self._count_request()
        live = self._server.lobby.open(message.solo)
        live.add(member)
        return live, member

    def _join(self, message: Join) -> tuple[LiveRoom, Member]:
        member = self._newcomer(message.name, plays=True)
        try:
            live = self._server.lobby.shared(message.code)
        except BoggleError:
            self._count_request()
            raise
        live.add(member)
        return live, member

    def _resume(self, message: Resume) -> tuple[LiveRoom, Member]:
        live = self._server.lobby.get(message.code)
        if live is None:
            raise BoggleError("that room has closed")
        token = ascii(message.token)
        for member in live.room.members:
            if secrets.compare_digest(ascii(member.token), token):
                return live, member
        raise BoggleError("you are no longer in that room")

    def _newcomer(self, typed: str, plays: bool) -> Member:
        name = checked_name(typed, self._limits)
        menu = self._server.menu
        if menu.usual.safe and has_rude_word(name, menu.setup(menu.usual).wordlist):
            raise BoggleError("this server is family-safe; choose another name")
        return Member(secrets.token_urlsafe(16), name, plays)

    def _count_request(self) -> None:
        client = self._socket.client
        self._server.requests.spend(client.host if client else "", monotonic())

    # Moves

    async def _move(self, live: LiveRoom, member: Member, kind: object, message: Json) -> Json:
        live.touch()
        match kind:
            case "enter":
                return live.enter(member, self._entry(validated(message, Enter)))
            case "spell":
                deal, _ = live.room.in_play(member)
                path = deal.path_of(self._word(validated(message, Enter)))
                return {"type": "path", "path": numbered(path, deal.dealt.board)}
            case "hint":
                return live.hint(member)
            case "start":
                await self._start(live, member, validated(message, Start))
            case "finish":
                live.check_host(member)
                live.finish()
            case "remove":
                live.check_host(member)
                live.remove(_named(live, validated(message, Remove).name), "the host removed you")
            case "leave":
                live.remove(member, "you left the room")
            case _:
                name = validated(kind, str, "type")
                raise BoggleError(f"there is no move called {quoted(name)}")
        return {}

    async def _start(self, live: LiveRoom, member: Member, message: Start) -> None:
        live.check_host(member)
        settings = read_settings(message, self._server.menu, self._limits)
        if settings.seed is not None and not live.room.is_solo:
            raise BoggleError("a room's board is always a new one, so that nobody knows it")
        self._count_request()
        deal = await to_thread.run_sync(deal_with, settings, self._server.menu)
        live.check_host(member)  # the room may have changed meanwhile
        if not live.room.is_playing:  # a page that reconnected may have asked twice
            live.start(deal, afresh=message.afresh)

    def _entry(self, message: Enter) -> str | list[int]:
        return self._word(message) if message.path is None else message.path

    def _word(self, message: Enter) -> str:
        if len(message.word) > self._limits.word_letters:
            raise BoggleError(f"a word is at most {self._limits.word_letters} letters")
        return message.word


def _named(live: LiveRoom, name: str) -> Member:
    for member in live.room.members:
        if member.name == name:
            return member
    raise BoggleError(f"{quoted(name)} is not in this room")
