"""Connections that say nothing, and the system's limit on open files."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from tests.web.serving import PATIENCE, skip_ahead

HALF_SENT = [
    b"",
    b"GET / HTTP/1.1\r\nHost: localhost\r\n",
    b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{",
    b"GET /api/menu HTTP/1.1\r\nHost: localhost\r\n\r\nGET / HT",
]


@pytest.fixture
def send(stack):
    def send(url, data):
        address = "127.0.0.1", urlsplit(url).port
        connection = stack.enter_context(socket.create_connection(address, PATIENCE))
        connection.sendall(data)
        return connection

    return send


@pytest.mark.parametrize("data", HALF_SENT, ids=len)
def test_a_silent_connection_is_closed(soil, send, http, data):
    url = soil(silent_seconds=3600, idle_seconds=7200)
    connection = send(url, data)
    assert http.get(url).status_code == 200  # so the server has had the other too
    skip_ahead(url, 3600)
    with suppress(ConnectionResetError):
        while connection.recv(65536):  # it times out if the server keeps the connection
            pass


def test_a_player_is_no_silent_connection(soil, alone, no_pings):
    url = soil(silent_seconds=100)
    player = alone(url, time=0)
    skip_ahead(url, 100)
    assert player.do("enter", word="oil")["isAccepted"]


@pytest.fixture
def serve_with_files(stack):
    """Start `boggle serve` with these limits on open files."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= before[1] < 4096:
        pytest.skip("this test needs 4,096 open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, before[1]))
    stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, before)

    def serve(soft, hard):
        limited = f'ulimit -Sn {soft} && ulimit -Hn {hard} && exec "$@"'
        command = [sys.executable, "-m", "boggle", "serve", "--port", "0", "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        server = stack.enter_context(
            subprocess.Popen(["sh", "-c", limited, "-", *command], **pipes)
        )
        stack.callback(server.kill)
        return server, server.stdout.readline().strip()

    return serve


def stop(server):
    """What it wrote on standard error."""
    os.kill(server.pid, signal.SIGINT)
    return server.communicate(timeout=PATIENCE)[1]


@pytest.mark.slow
def test_2000_connections_under_the_usual_limit_on_open_files(serve_with_files, send, http):
    server, url = serve_with_files(1024, 4096)
    handshake = (
        b"GET /api/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    for _ in range(2000):
        assert send(url, handshake).recv(12) == b"HTTP/1.1 101"
    assert http.get(url).status_code == 200
    assert stop(server) == ""


@pytest.mark.slow
def test_silent_connections_give_way_to_players(serve_with_files, send, http, alone):
    server, url = serve_with_files(1024, 1024)
    playing = alone(url)
    for number in range(2500):
        send(url, HALF_SENT[number % len(HALF_SENT)])
    assert http.get(url).status_code == 200
    for player in playing, alone(url):
        assert player.do("enter", word="a")["verdict"] == "too short"
    [note] = stop(server).splitlines()
    assert note.endswith("limit on open files (ulimit -n) allows only 546 connections")
