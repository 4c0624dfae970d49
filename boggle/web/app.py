"""The routes. Those under /api and /static are private; docs/web.md lists the others."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import lru_cache

import segno
from anyio import to_thread
from attrs import asdict
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from boggle.errors import BoggleError
from boggle.validation import validated
from boggle.web import messages, site
from boggle.web.address import Address
from boggle.web.advice import for_a_page
from boggle.web.connection import Connection
from boggle.web.dealing import check_playable, deal_with, first_settings, read_settings
from boggle.web.guard import Guard
from boggle.web.jobs import Job, JobResult, Jobs
from boggle.web.joining import state_of_seat
from boggle.web.limits import Limits, RateLimiters, TooFast
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import BoardQuestion, Json, PastRound, SavedSeats, Start
from boggle.web.past_round import results_of
from boggle.web.solve_page import read_solve_job
from boggle.web.state import ServerState
from boggle.web.watch_page import read_watch_job

_JSON = "application/json"


def make_app(menu: Menu, address: Address, limits: Limits) -> ASGIApp:
    """A board is dealt first, so that options which allow none are refused at the start."""
    check_playable(menu.setup(menu.usual).solver.rules, limits)
    deal_with(Start(), first_settings(menu.usual, menu), menu)
    server = ServerState(menu, limits, Lobby(limits), RateLimiters(limits.requests_a_second), set())
    endpoints = _Endpoints(server, address)
    routes = [
        Route("/api/menu", endpoints.menu),
        Route("/api/room/{code}", endpoints.room),
        Route("/api/qr/{code}", endpoints.qr),
        Route("/api/seats", endpoints.seats, methods=["POST"]),
        Route("/api/results", endpoints.results, methods=["POST"]),
        Route("/api/solve", endpoints.solve, methods=["POST"]),
        Route("/api/watch", endpoints.watch, methods=["POST"]),
        WebSocketRoute("/api/socket", endpoints.socket),
        *site.routes(),
    ]
    handlers = {BoggleError: _refusal, ClientDisconnect: _refusal, 404: _not_found}
    app = Starlette(routes=routes, exception_handlers=handlers)
    app.router.redirect_slashes = False
    return Guard(app, address.answers_to)


class _Endpoints:
    def __init__(self, server: ServerState, address: Address) -> None:
        self._server = server
        self._address = address
        self._jobs = Jobs(server.limits)

    async def menu(self, request: Request) -> Response:
        menu = self._server.menu
        view = {
            "editions": [
                {"value": e.value, "label": e.label, "seconds": e.seconds, "plainQ": e.plain_q}
                for e in menu.editions
            ],
            "lists": [asdict(each) for each in menu.lists],
            "scorings": [asdict(each) for each in menu.scorings],
            "usual": asdict(menu.usual),
            "language": menu.setup(menu.usual).notation.language.name,
            "isLoopback": self._address.is_loopback,
            "publicUrl": self._address.for_others(request.url.hostname),
        }
        return Response(messages.write(view), media_type=_JSON)

    async def room(self, request: Request) -> Response:
        """Refuses a code that leads nowhere, before a name is typed."""
        self._server.room_for(request, request.path_params["code"])
        return Response("{}", media_type=_JSON)

    async def qr(self, request: Request) -> Response:
        url = self._address.for_others(request.url.hostname)
        if url is None:
            raise BoggleError("no other device can reach this server")
        room = self._server.room_for(request, request.path_params["code"]).room
        link = f"{url}join/{room.code}"
        return Response(_qr_code(link), media_type="image/svg+xml")

    async def seats(self, request: Request) -> Response:
        saved = validated(await self._read(request), SavedSeats).seats
        states = [state_of_seat(seat, self._server.lobby) for seat in saved]
        return Response(messages.write({"states": states}), media_type=_JSON)

    async def results(self, request: Request) -> Response:
        menu, limits = self._server.menu, self._server.limits
        past = validated(await self._read(request), PastRound)
        settings = read_settings(past, first_settings(menu.usual, menu), menu, limits)
        deal = await self._server.deal(past, settings)
        view = await to_thread.run_sync(results_of, past, deal, limits)
        return Response(messages.write(view), media_type=_JSON)

    async def solve(self, request: Request) -> Response:
        answer = await self._run(request, read_solve_job)
        self._server.lobby.check_not_in_play(answer.board, counting_solo=True)
        return Response(answer.json, media_type=_JSON)

    async def watch(self, request: Request) -> Response:
        answer = await self._run(request, read_watch_job)
        return Response(answer.json, media_type=_JSON)

    async def socket(self, socket: WebSocket) -> None:
        await Connection(self._server, socket).run()

    async def _run(
        self, request: Request, read: Callable[[BoardQuestion, Menu, Limits], Job]
    ) -> JobResult:
        question = validated(await self._read(request), BoardQuestion)
        job = await to_thread.run_sync(read, question, self._server.menu, self._server.limits)
        return await self._jobs.run(job)

    async def _read(self, request: Request) -> Json:
        most_bytes = self._server.limits.request_bytes
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                break
        self._server.count_request(request)
        return messages.read(body, most_bytes)


@lru_cache  # every page in a room asks for it
def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


async def _refusal(_: Request, error: Exception) -> Response:
    text = for_a_page(error).encode(errors="replace")
    return PlainTextResponse(text, 429 if isinstance(error, TooFast) else 400)


async def _not_found(_: Request, __: Exception) -> Response:
    return PlainTextResponse("There is no such page.\n", 404)
