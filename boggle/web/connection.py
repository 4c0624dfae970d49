"""One page's WebSocket. The page opens or joins a room, and then makes its moves.

A message with an `id` gets exactly one reply with that `id`, even if it is refused.
"""

from __future__ import annotations

import asyncio
from time import monotonic

from starlette.websockets import WebSocket

from boggle.errors import BoggleError
from boggle.family.rude import rude_on
from boggle.messages.phrases import quoted
from boggle.validation import validated
from boggle.web import messages
from boggle.web.advice import ROOM_CONTROLS, for_a_page
from boggle.web.dealing import RoundSettings, read_settings
from boggle.web.drawing import numbered
from boggle.web.joining import join_room, open_room, resume_seat
from boggle.web.limits import RateLimiter, TooFast
from boggle.web.live_room import LiveRoom
from boggle.web.messages import Json
from boggle.web.names import checked_name
from boggle.web.outbox import Outbox
from boggle.web.seating import Seat
from boggle.web.state import ServerState


class Connection:
    def __init__(self, server: ServerState, socket: WebSocket) -> None:
        self._server = server
        self._limits = server.limits
        self._socket = socket
        self._outbox = Outbox()
        self._limiter = RateLimiter(server.limits.messages_a_second)
        self._joined: tuple[LiveRoom, Seat] | None = None

    async def run(self) -> None:
        await self._socket.accept()
        self._server.connections.add(self)
        if len(self._server.connections) > self._limits.connections:
            reason = f"the server is full: the limit is {self._limits.connections:,} connections"
            self._outbox.dismiss(reason, keeps_seat=True)
        loop = asyncio.get_running_loop()
        greeting = loop.call_later(self._limits.silent_seconds, self._dismiss_if_not_joined)
        delivery = asyncio.create_task(self._outbox.deliver(self._socket))
        try:
            await self._listen()
        finally:
            greeting.cancel()
            delivery.cancel()
            self._server.connections.discard(self)
            if self._joined:
                live, seat = self._joined
                live.disconnect(seat, self._outbox)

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
            envelope = validated(message, messages.Envelope)
            number = envelope.id
            self._limiter.spend(monotonic())
            if envelope.type == "ping":  # it must not keep an idle room open
                reply = {}
            elif self._joined is None:
                reply = self._take_seat(envelope.type, message)
            else:
                reply = await self._move(*self._joined, envelope.type, message)
        except BoggleError as error:
            reason = for_a_page(error, ROOM_CONTROLS)
            reply = {"type": "refused", "reason": reason, "mayRetry": isinstance(error, TooFast)}
        self._outbox.send({"type": "done", **reply, "id": number})

    def _dismiss_if_not_joined(self) -> None:
        if self._joined is None:
            self._outbox.dismiss("no room was opened or joined", keeps_seat=True)

    def _take_seat(self, kind: object, message: Json) -> Json:
        server = self._server
        match kind:
            case "open":
                server.count_request(self._socket)
                live, seat = open_room(validated(message, messages.Open), server.lobby, server.menu)
            case "join":
                join = validated(message, messages.Join)
                live, seat = join_room(join, server.room_for(self._socket, join.code), server.menu)
            case "resume":
                live, seat = resume_seat(validated(message, messages.Resume), server.lobby)
            case _:
                raise BoggleError("open or join a room first")
        self._joined = live, seat
        live.connect(seat, self._outbox)
        return {}

    async def _move(self, live: LiveRoom, seat: Seat, kind: object, message: Json) -> Json:
        live.touch()
        match kind:
            case "enter":
                entry = validated(message, messages.Enter)
                self._check_length(entry.word)
                return live.enter(seat, entry)
            case "spell":
                word = validated(message, messages.Spell).word
                self._check_length(word)
                deal = live.room.in_play(seat).deal
                return {"type": "path", "path": numbered(deal.path_of(word), deal.dealt.board)}
            case "hint":
                return live.hint(seat)
            case "leave":
                live.leave(seat)
            case _:
                return await self._host_move(live, seat, validated(kind, str, "type"), message)
        return {}

    async def _host_move(self, live: LiveRoom, seat: Seat, kind: str, message: Json) -> Json:
        """Each does no more if it comes twice."""
        live.check_host(seat)
        match kind:
            case "start":
                await self._start(live, seat, validated(message, messages.Start))
            case "finish":
                if live.room.is_playing_round(validated(message, messages.Finish).round):
                    live.finish()
            case "remove" | "vacate" | "rename" | "peek":
                return _move_on_player(live, seat, kind, validated(message, messages.AboutPlayer))
            case "readmit":
                live.readmit()
            case "lock":
                live.set_locked(validated(message, messages.Switch).on)
            case "choose":
                live.choose(self._settings(validated(message, messages.Terms), live))
            case _:
                raise BoggleError(f"there is no move called {quoted(kind)}")
        return {}

    async def _start(self, live: LiveRoom, seat: Seat, message: messages.Start) -> None:
        settings = self._settings(message, live)
        if (message.seed, message.rows) != (None, None) and not live.room.is_solo:
            raise BoggleError("a room's board is always a new one, so that nobody knows it")
        self._server.count_request(self._socket)
        deal = await self._server.deal(message, settings)
        if message.rows and settings.choice.safe and rude_on(deal.dealt.board, deal.setup.wordlist):
            raise BoggleError("a rude word can be traced on that board, so it is not family-safe")
        if self._outbox.is_closed:  # the seat or the room has gone meanwhile
            return
        live.check_host(seat)
        if not live.room.playing:
            live.start(deal, afresh=message.afresh)

    def _settings(self, terms: messages.Terms, live: LiveRoom) -> RoundSettings:
        return read_settings(terms, live.room.settings, self._server.menu, self._limits)

    def _check_length(self, word: str) -> None:
        if len(word) > self._limits.word_letters:
            raise BoggleError(f"a word is at most {self._limits.word_letters} letters")


def _move_on_player(live: LiveRoom, host: Seat, kind: str, move: messages.AboutPlayer) -> Json:
    seat = live.room.seating.scorer(move.number)
    if seat is None:
        raise BoggleError("that player is no longer in the room")
    match kind:
        case "peek":
            return {"type": "name", "name": seat.name}
        case "rename":
            name = seat.name if move.name is None else move.name
            live.rename(seat, checked_name(name, live.room.limits))
        case "vacate" if seat != host:
            live.vacate(seat)
        case "remove" if seat != host:
            live.remove(seat)
    return {}
