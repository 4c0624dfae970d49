"""The routes. Those under /api and /static are private; docs/web.md lists the others."""

from __future__ import annotations

import io
from collections.abc import Callable
from time import monotonic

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
from boggle.web import messages, site
from boggle.web.address import Address
from boggle.web.connection import Connection, House
from boggle.web.dealing import check_playable, deal_on, read_terms
from boggle.web.guard import Guard
from boggle.web.jobs import Answer, Job, Jobs
from boggle.web.lecture import read_lecturing
from boggle.web.limits import Allowances, Limits, TooFast
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu
from boggle.web.messages import Message
from boggle.web.solution import read_solving

_JSON = "application/json"


def make_app(menu: Menu, address: Address, limits: Limits) -> ASGIApp:
    """A board is dealt first, so that options which allow none are refused at the start."""
    check_playable(menu.setup(menu.usual).solver.rules, limits)
    deal_on(read_terms(Message({}), menu, limits), menu)
    house = House(menu, limits, Lobby(limits), Allowances(limits.requests_a_second), set())
    answers = _Answers(house, address)
    routes = [
        Route("/api/menu", answers.menu),
        Route("/api/qr/{code}", answers.qr),
        Route("/api/solve", answers.solve, methods=["POST"]),
        Route("/api/watch", answers.watch, methods=["POST"]),
        WebSocketRoute("/api/socket", answers.socket),
        Route("/{route:path}", answers.file),
    ]
    app = Starlette(
        routes=routes, exception_handlers={BoggleError: _refusal, ClientDisconnect: _refusal}
    )
    return Guard(app, address.answers_to)


class _Answers:
    def __init__(self, house: House, address: Address) -> None:
        self._house = house
        self._address = address
        self._files = site.load()
        self._jobs = Jobs(house.limits)

    async def file(self, request: Request) -> Response:
        file = self._files.get(site.route_of(request.path_params["route"]))
        if file is None:
            return PlainTextResponse("There is no such page.\n", 404)
        headers = {"ETag": file.tag, "Cache-Control": "no-cache"}
        if request.headers.get("if-none-match") == file.tag:
            return Response(None, 304, headers)
        return Response(file.content, 200, headers, file.media_type)

    async def menu(self, request: Request) -> Response:
        menu = self._house.menu
        view = {
            "editions": [asdict(each) for each in menu.editions],
            "lists": [asdict(each) for each in menu.lists],
            "scorings": [asdict(each) for each in menu.scorings],
            "usual": asdict(menu.usual),
            "isLoopback": self._address.is_loopback,
            "publicUrl": self._address.for_others(request.url.hostname),
        }
        return Response(messages.write(view), media_type=_JSON)

    async def qr(self, request: Request) -> Response:
        self._count(request)
        url = self._address.for_others(request.url.hostname)
        if url is None:
            raise BoggleError("no other device can reach this server")
        room = self._house.lobby.shared(request.path_params["code"]).room
        link = f"{url}join/{room.code}"
        picture = io.BytesIO()
        segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def solve(self, request: Request) -> Response:
        answer = await self._run(request, read_solving)
        if self._house.lobby.is_in_play(answer.board):
            raise BoggleError("that board is being played; solve it when its round ends")
        return Response(answer.json, media_type=_JSON)

    async def watch(self, request: Request) -> Response:
        answer = await self._run(request, read_lecturing)
        return Response(answer.json, media_type=_JSON)

    async def socket(self, socket: WebSocket) -> None:
        await Connection(self._house, socket).run()

    async def _run(self, request: Request, read: Callable[[Message, Menu, Limits], Job]) -> Answer:
        self._count(request)
        limits = self._house.limits
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.request_bytes:
                break
        message = messages.read(body, limits.request_bytes)
        job = await to_thread.run_sync(read, message, self._house.menu, limits)
        return await self._jobs.run(job)

    def _count(self, request: Request) -> None:
        self._house.requests.spend(request.client.host if request.client else "", monotonic())


async def _refusal(_: Request, error: Exception) -> Response:
    text = messages.for_a_page(error).encode(errors="replace")
    return PlainTextResponse(text, 429 if isinstance(error, TooFast) else 400)
