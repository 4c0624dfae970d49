from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web import browsing
from tests.web.network import network_to
from tests.web.serving import PATIENCE, WORDS, Player, dice_of, serving, socket_to


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="package")
def url():
    """A server with no options."""
    with serving() as url:
        yield url


@pytest.fixture
def no_pings(monkeypatch):
    """The server's pings would time out as a test puts its clock forward."""
    monkeypatch.setattr("boggle.web.server._PING_SECONDS", None)


@pytest.fixture
def serve(stack):
    return lambda *options, **limits: stack.enter_context(serving(*options, **limits))


@pytest.fixture
def soil(serve, file):
    """Start a server whose every board is S, O, I and L, in some order."""
    options = "--dice", file(dice_of("soil"), "dice.txt"), "--dict", file("\n".join(WORDS))
    return lambda *more, **limits: serve(*options, *more, **limits)


@pytest.fixture
def connect(stack):
    return lambda url: Player(stack.enter_context(socket_to(url, max_queue=None)))


@pytest.fixture
def room(connect):
    """Open a room and fill it. A first name of None is a projector."""

    def room(url, first, *others):
        host = connect(url)
        host.do("open", name=first or "", plays=first is not None)
        guests = [connect(url) for _ in others]
        for guest, name in zip(guests, others, strict=True):
            guest.do("join", code=host.seat["code"].lower(), name=name)
        return host, *guests

    return room


@pytest.fixture
def alone(connect):
    def alone(url, **terms):
        player = connect(url)
        player.do("open", name="You", solo=True)
        player.do("start", **terms)
        return player

    return alone


@pytest.fixture
def network(stack):
    return lambda url: stack.enter_context(network_to(url))


@pytest.fixture(scope="package")
def http():
    with httpx.Client(trust_env=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture(scope="package")
def playwright():
    browsing.find_chromium()
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return browsing.launch(playwright, browsing.find_chromium())


@pytest.fixture
def visit(browser):
    """Open a page on a new device. An error, or a request to another server, fails the test."""
    faults = []

    def visit(url, device=browsing.PROJECTOR, script="", **options):
        origin = "/".join(url.split("/")[:3])

        def on_request(request):
            if not request.url.startswith(f"{origin}/"):
                faults.append(request.url)

        def on_console(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        context = browser.new_context(**device, reduced_motion="reduce", **options)
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", on_request)
        context.on("console", on_console)
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []
