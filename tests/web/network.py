"""A network between a browser and the server, whose WebSockets a test can break.

Pages still load over it, so that a test can reload one while its socket fails.
"""

import re
import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.web.serving import PATIENCE


class Network:
    def __init__(self, url, server_port):
        self.url = url
        self.rulings = 0  # that the server has sent, whether or not they arrived
        self._server_port = server_port
        self._is_cut = False
        self._losing = set()  # directions; "up" is towards the server
        self._links = {}  # for the two ends of each WebSocket, the directions that it loses
        self._delayed = None  # while replies are delayed: each, with the end that it is for
        self._changed = threading.Condition()

    def cut(self):
        """Close the WebSockets, and refuse new ones."""
        with self._changed:
            self._is_cut = True
            for ends in self._links:
                _shut(*ends)

    def lose_replies(self):
        self._lose("down")

    def delay_replies(self):
        """They arrive when the network is mended."""
        with self._changed:
            self._delayed = self._delayed or []

    def go_silent(self):
        """Carry nothing, and close nothing."""
        self._lose("up", "down")

    def mend(self):
        """New WebSockets work. One that has lost data stays dead, and nobody is told."""
        with self._changed:
            for page, data in self._delayed or []:
                with suppress(OSError):
                    page.sendall(data)
            self._is_cut, self._losing, self._delayed = False, set(), None

    def wait_for_rulings(self, count):
        with self._changed:
            assert self._changed.wait_for(lambda: self.rulings >= count, PATIENCE)

    def serve(self, listener):
        with suppress(OSError):
            while True:
                page, _ = listener.accept()
                threading.Thread(target=self._link, args=[page], daemon=True).start()

    def _lose(self, *directions):
        with self._changed:
            self._losing = {*directions}
            for lost in self._links.values():
                lost.update(directions)

    def _link(self, page):
        with page, suppress(OSError), socket.socket() as server:
            lost = set()
            if page.recv(15, socket.MSG_PEEK) == b"GET /api/socket":
                with self._changed:
                    if self._is_cut:
                        return
                    lost = self._links[page, server] = {*self._losing}
            server.connect(("127.0.0.1", self._server_port))
            down = threading.Thread(target=self._carry, args=[server, page, "down", lost])
            down.start()
            self._carry(page, server, "up", lost)
            down.join()

    def _carry(self, source, target, direction, lost):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                with self._changed:
                    is_delayed = self._delayed is not None and (target, source) in self._links
                    if is_delayed:
                        self._delayed.append((target, data))
                if not is_delayed and direction not in lost:
                    target.sendall(data)
                with self._changed:
                    self.rulings += len(re.findall(b'"type":"(ruling|late)"', data))
                    self._changed.notify_all()
        if direction not in lost:
            _shut(source, target)


def _shut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def network_to(url):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        network = Network(f"http://127.0.0.1:{listener.getsockname()[1]}/", urlsplit(url).port)
        threading.Thread(target=network.serve, args=[listener], daemon=True).start()
        try:
            yield network
        finally:
            network.cut()
            _shut(listener)
