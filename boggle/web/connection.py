"""One page's WebSocket. The page takes a seat, and then makes its moves.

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
from boggle.web import messages
from boggle.web.dealing import deal_on, read_terms
from boggle.web.drawing import numbered
from boggle.web.limits import Allowance, Allowances, Limits
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import Json, Message
from boggle.web.outbox import Outbox
from boggle.web.room import Member, checked_name, has_rude_word
from boggle.web.table import Table


@frozen
class House:
    """What all connections share."""

    menu: Menu
    limits: Limits
    lobby: Lobby
    requests: Allowances
    connections: set[Connection]


class Connection:
    def __init__(self, house: House, socket: WebSocket) -> None:
        self._house = house
        self._limits = house.limits
        self._socket = socket
        self._outbox = Outbox()
        self._allowance = Allowance(house.limits.messages_a_second)
        self._seat: tuple[Table, Member] | None = None

    async def run(self) -> None:
        await self._socket.accept()
        self._house.connections.add(self)
        if len(self._house.connections) > self._limits.connections:
            most = self._limits.connections
            self._outbox.dismiss(f"the server is full: the limit is {most:,} connections")
        loop = asyncio.get_running_loop()
        greeting = loop.call_later(self._limits.greeting_seconds, self._dismiss_if_standing)
        delivery = asyncio.create_task(self._outbox.deliver(self._socket))
        try:
            await self._listen()
        finally:
            greeting.cancel()
            delivery.cancel()
            self._house.connections.discard(self)
            if self._seat:
                table, member = self._seat
                table.disconnect(member, self._outbox)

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
            number = message.get("id", 0)
            self._allowance.spend(monotonic())
            if self._seat is None:
                reply = self._sit(message)
            else:
                reply = await self._move(*self._seat, message)
        except BoggleError as error:
            reply = {"type": "refused", "reason": messages.for_a_page(error)}
        self._outbox.send({"type": "done", **reply, "id": number})

    def _dismiss_if_standing(self) -> None:
        if self._seat is None:
            self._outbox.dismiss("no room was opened or joined")

    # Taking a seat

    def _sit(self, message: Message) -> Json:
        match message.get("type", ""):
            case "open":
                table, member = self._open(message)
            case "join":
                table, member = self._join(message)
            case "resume":
                table, member = self._resume(message)
            case _:
                raise BoggleError("open or join a room first")
        self._seat = table, member
        table.connect(member, self._outbox)
        return {}

    def _open(self, message: Message) -> tuple[Table, Member]:
        member = self._newcomer(message, plays=message.get("plays", True))
        is_solo = message.get("solo", False)
        self._count_request()
        table = self._house.lobby.open(is_solo)
        table.seat(member)
        return table, member

    def _join(self, message: Message) -> tuple[Table, Member]:
        member = self._newcomer(message, plays=True)
        try:
            table = self._house.lobby.shared(message.get("code", ""))
        except BoggleError:
            self._count_request()
            raise
        table.seat(member)
        return table, member

    def _resume(self, message: Message) -> tuple[Table, Member]:
        table = self._house.lobby.get(message.get("code", ""))
        if table is None:
            raise BoggleError("that room has closed")
        token = ascii(message.get("token", ""))
        for member in table.room.members:
            if secrets.compare_digest(ascii(member.token), token):
                return table, member
        raise BoggleError("you are no longer in that room")

    def _newcomer(self, message: Message, plays: bool) -> Member:
        name = checked_name(message.get("name", ""), self._limits)
        menu = self._house.menu
        if menu.usual.safe and has_rude_word(name, menu.setup(menu.usual).wordlist):
            raise BoggleError("this server is family-safe; choose another name")
        return Member(secrets.token_urlsafe(16), name, plays)

    def _count_request(self) -> None:
        client = self._socket.client
        self._house.requests.spend(client.host if client else "", monotonic())

    # Moves

    async def _move(self, table: Table, member: Member, message: Message) -> Json:
        table.touch()
        match message.get("type", ""):
            case "enter":
                return table.enter(member, self._entry(message))
            case "spell":
                deal, _ = table.room.in_play(member)
                path = deal.path_of(self._word(message))
                return {"type": "path", "path": numbered(path, deal.dealt.board)}
            case "hint":
                return table.hint(member)
            case "start":
                await self._start(table, member, message)
            case "finish":
                table.check_host(member)
                table.finish()
            case "remove":
                table.check_host(member)
                table.unseat(_named(table, message.get("name", "")), "the host removed you")
            case "leave":
                table.unseat(member, "you left the room")
            case other:
                raise BoggleError(f"there is no move called {quoted(other)}")
        return {}

    async def _start(self, table: Table, member: Member, message: Message) -> None:
        table.check_host(member)
        terms = read_terms(message, self._house.menu, self._limits)
        if terms.seed is not None and not table.room.is_solo:
            raise BoggleError("a room's board is always a new one, so that nobody knows it")
        self._count_request()
        deal = await to_thread.run_sync(deal_on, terms, self._house.menu)
        table.check_host(member)  # the room may have changed meanwhile
        if not table.room.is_playing:  # a page that tired of waiting has asked twice
            table.start(deal, afresh=message.get("afresh", False))

    def _entry(self, message: Message) -> str | list[int]:
        return message.numbers("path") if "path" in message else self._word(message)

    def _word(self, message: Message) -> str:
        word = message.get("word", "")
        if len(word) > self._limits.word_letters:
            raise BoggleError(f"a word is at most {self._limits.word_letters} letters")
        return word


def _named(table: Table, name: str) -> Member:
    for member in table.room.members:
        if member.name == name:
            return member
    raise BoggleError(f"{quoted(name)} is not in this room")
