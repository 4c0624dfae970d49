from contextlib import ExitStack

import httpx
import pytest

from tests.web import browsing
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
def serve(stack):
    return lambda *options, **limits: stack.enter_context(serving(*options, **limits))


@pytest.fixture
def soil(serve, file):
    """Start a server whose every board is S, O, I and L, in some order."""
    options = "--dice", file(dice_of("soil"), "dice.txt"), "--dict", file("\n".join(WORDS))
    return lambda *more, **limits: serve(*options, *more, **limits)


@pytest.fixture
def connect(stack):
    return lambda url: Player(stack.enter_context(socket_to(url)))


@pytest.fixture(scope="package")
def http():
    with httpx.Client(trust_env=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture(scope="package")
def browser():
    chromium = browsing.find_chromium()
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield browsing.launch(playwright, chromium)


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
