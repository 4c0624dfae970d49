"""What all of a server's connections and requests share."""

from __future__ import annotations

from time import monotonic

from anyio import to_thread
from attrs import frozen
from starlette.requests import HTTPConnection

from boggle.errors import BoggleError
from boggle.web import messages
from boggle.web.dealing import Deal, RoundSettings, deal_with
from boggle.web.limits import Limits, RateLimiters
from boggle.web.live_room import LiveRoom
from boggle.web.lobby import Lobby
from boggle.web.menu import Menu


@frozen
class ServerState:
    menu: Menu
    limits: Limits
    lobby: Lobby
    requests: RateLimiters
    connections: set[object]

    def count_request(self, request: HTTPConnection) -> None:
        self.requests.spend(request.client.host if request.client else "", monotonic())

    def room_for(self, request: HTTPConnection, code: str) -> LiveRoom:
        """Only a wrong code counts as a request, so a class can join from one address."""
        try:
            return self.lobby.shared(code)
        except BoggleError:
            self.count_request(request)
            raise

    async def deal(self, start: messages.Start, settings: RoundSettings) -> Deal:
        """A page that names a board learns its words, so no room may be playing that board."""
        deal = await to_thread.run_sync(deal_with, start, settings, self.menu)
        if start.rows:
            self.lobby.check_not_in_play(deal.dealt.board, counting_solo=False)
        return deal
