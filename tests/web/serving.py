"""A real server on loopback, in a thread of this process; and a player without a browser."""

import asyncio
import json
import sys
import threading
from contextlib import ExitStack, contextmanager
from itertools import count
from secrets import token_hex
from urllib.parse import urlsplit

import click
from attrs import evolve
from websockets.sync.client import connect

from boggle.cli.options import with_settings
from boggle.cli.serve import menu_of
from boggle.web.address import address_of
from boggle.web.app import make_app
from boggle.web.limits import Limits
from boggle.web.server import listen, make_server

WORDS = ["oil", "oils", "silo", "soil", "soils"]  # the handout's
PATIENCE = 60  # seconds, for a loaded machine
UNHURRIED = Limits(
    requests_a_second=1000, messages_a_second=1000, job_seconds=PATIENCE, silent_seconds=PATIENCE
)


def dice_of(letters):
    """Dice that always show these letters."""
    return "\n".join(6 * letter for letter in letters)


def settings_of(*options):
    made = []
    command = click.command()(with_settings(lambda settings: made.append(settings)))
    command.main(list(map(str, options)), standalone_mode=False)
    return made[0]


@contextmanager
def serving(*options, public=None, **limits):
    """The server's URL. With `public` it hands that URL round, but stays on loopback."""
    menu, limits = menu_of(settings_of(*options)), evolve(UNHURRIED, **limits)
    with ExitStack() as running:

        def start(port):
            running.close()
            url = running.enter_context(_running(menu, limits, port, public))
            _starters[url] = start
            return url

        yield start(0)


def restart(url):
    """Stop a server, and start it again on its port."""
    _starters[url](urlsplit(url).port)


@contextmanager
def _running(menu, limits, port, public):
    with listen("127.0.0.1", port) as listener:
        address = address_of("127.0.0.1", *listener.getsockname())
        if public:
            address = evolve(address, public=(public,), is_loopback=False)
        server = make_server(make_app(menu, address, limits), limits)
        loop = _loops[address.local] = SkippingLoop()

        def serve():
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(server.serve([listener]))

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield address.local
        finally:
            server.should_exit = True
            thread.join()
            del _loops[address.local]
            _starters.pop(address.local)


# As uvicorn chooses. On Windows, the other kind cannot start a process.
_Loop = asyncio.ProactorEventLoop if sys.platform == "win32" else asyncio.SelectorEventLoop


class SkippingLoop(_Loop):
    """An event loop whose clock a test can put forward."""

    skipped = 0

    def time(self):
        return super().time() + self.skipped


_loops = {}  # by their servers' URLs
_starters = {}  # likewise


def skip_ahead(url, seconds):
    """Put a server's clock forward, and wake it to run the timers that are then due."""
    _loops[url].skipped += seconds
    _loops[url].call_soon_threadsafe(lambda: None)


class Player:
    """`heard` has every message so far, and `latest` has the last one of each type.

    A message gets this player's device, the latest round and a new key, unless it has its own.
    """

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.latest = {}
        self.device = token_hex()
        self._ids = count(1)

    def ask(self, type, **fields):
        number = next(self._ids)
        played = self.latest.get("round", {}).get("round") or {}
        usual = {"device": self.device, "round": played.get("id", ""), "key": token_hex()}
        self.socket.send(json.dumps({"type": type, "id": number, **usual, **fields}))
        return self.hear(lambda message: message.get("id") == number)

    def do(self, type, **fields):
        reply = self.ask(type, **fields)
        assert reply["type"] != "refused", reply
        return reply

    def refusal(self, type, **fields):
        return self.ask(type, **fields)["reason"]

    def hear(self, is_wanted):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message)
            self.latest[message["type"]] = message
            if is_wanted(message):
                return message

    def wait(self, type, holds=bool):
        """The latest message of a type, once `holds` is true of it."""
        if not (type in self.latest and holds(self.latest[type])):
            self.hear(lambda message: message["type"] == type and holds(message))
        return self.latest[type]

    def round(self, number=1, is_over=False):
        def holds(message):
            played = message["round"]
            return played and (played["number"], bool(played["reveal"])) == (number, is_over)

        return self.wait("round", holds)["round"]

    def scores(self):
        """Each player's points in each round, as the server last told them."""
        self.do("ping")
        return {row["name"]: row["points"] for row in self.latest["scores"]["table"]["rows"]}

    @property
    def seat(self):
        return self.latest["seat"]["seat"]


def enter(player, *words):
    player.do("ping")  # to hear of the latest round
    return [player.do("enter", word=word)["verdict"] for word in words]


def socket_to(url, **options):
    return connect(f"ws{url[4:]}api/socket", proxy=None, open_timeout=PATIENCE, **options)


def rows_of(board):
    tiles = [square["tile"] for square in board["squares"]]
    return [tiles[at : at + board["columns"]] for at in range(0, len(tiles), board["columns"])]
