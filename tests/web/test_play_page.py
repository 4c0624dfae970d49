"""Play, in a browser. Seed 7 of the classic dice is this board:

I Y S F
Z T N I
D O O Qu
P E A V
"""

import json

import pytest
from playwright.sync_api import expect

from tests import paths
from tests.web.browsing import PHONE, Finger, board_on, centres, faults, lit, type_word
from tests.web.serving import skip_ahead

pytestmark = pytest.mark.slow

SEVEN = "play?seed=7&rules=classic&time=600"
STORED = (paths.STORED / "web-history-v1.json").read_text("utf-8")


def start(page):
    page.get_by_role("button", name="Shake and play").click()
    expect(page.locator("#round")).to_be_visible()
    return page


def storing(url, history):
    """A browser's storage, with nothing in it but this."""
    items = [{"name": "boggle.history", "value": history}]
    return {"origins": [{"origin": url.removesuffix("/"), "localStorage": items}]}


def stored(page):
    return page.evaluate("localStorage['boggle.history']")


def test_a_round_by_touch(url, visit):
    page = visit(url + SEVEN, PHONE)
    expect(page.get_by_role("heading", name="Board 7")).to_be_visible()
    assert faults(page) == []
    start(page)
    at = centres(page)
    finger = Finger(page)
    verdict = page.locator("#verdict[role=status]")
    assert max(y for _, y in at) < 600, "the whole board is in sight"

    # S, T and O lie on diagonals. The finger strays a quarter of a die from each.
    stray = (at[1][0] - at[0][0]) / 4 / 2**0.5
    corner = [(at[2][axis] + at[5][axis]) / 2 for axis in (0, 1)]
    other = [(at[5][axis] + at[10][axis]) / 2 for axis in (0, 1)]
    wavering = (corner[0] + stray, corner[1] + stray), at[5], (other[0] - stray, other[1] + stray)
    finger.drag(at[2], *wavering, at[10], at[9], at[8], at[9], at[12])  # to D, and back off it
    expect(page.get_by_label("Your word")).to_have_value("stoop")
    assert lit(page) == [2, 5, 10, 9, 12]
    expect(page.locator("#board path")).to_have_count(4)
    finger.lift()
    expect(verdict).to_have_text("stoop: accepted, 2 points")

    finger.drag(at[13], at[5])  # one jump, over the O between them
    finger.lift()
    expect(verdict).to_have_text("eot: not in the dictionary")

    for square in 0, 8, 9, 5, 5:  # a stray tap, D, O, T, and T again
        page.touchscreen.tap(*at[square])
    expect(verdict).to_have_text("dot: accepted, 1 point")
    assert faults(page) == []

    page.reload()
    expect(page.locator("#found li")).to_have_text(["dot 1", "stoop 2"])
    page.get_by_role("button", name="End round").tap()
    expect(page.locator("#headline")).to_have_text("3 points")
    page.get_by_role("button", name="depots 3").tap()
    assert lit(page, "#reveal-board") == [8, 13, 12, 9, 5, 2]
    expect(page.locator("#reveal-board")).to_be_in_viewport(ratio=1)
    assert faults(page) == []


def test_a_round_by_keyboard_alone(url, visit):
    page = visit(url + SEVEN, color_scheme="dark")
    keys = page.keyboard
    expect(page.locator("#setup")).to_be_visible()
    for _ in range(10):  # four screens, four menus, a switch and the button
        keys.press("Tab")
    keys.press("Enter")
    expect(page.get_by_label("Your word")).to_be_focused()
    keys.type("zto")
    expect(page.locator("#board path")).to_have_count(2)
    keys.press("Escape")
    keys.type("nod ?")
    expect(page.locator("#verdict")).to_have_text("nod: accepted, 1 point")
    expect(page.locator("#hint-text")).to_contain_text("Words left")

    for key in "Tab Tab ArrowDown ArrowRight Space ArrowDown Space ArrowDown Space Enter".split():
        keys.press(key)
    expect(page.locator("#verdict")).to_have_text("toe: accepted, 1 point")
    assert faults(page) == []

    for key in "Tab Tab Enter".split():
        keys.press(key)
    expect(page.locator("#headline")).to_be_focused()
    for key in "Tab Tab Tab ArrowRight".split():
        keys.press(key)
    assert lit(page, "#reveal-board") == [5, 9, 13]
    assert faults(page) == []


def test_the_clock_runs_out_and_the_link_gives_the_same_board(serve, visit):
    url = serve()
    page = start(visit(f"{url}play?rules=big&list=common&safe=1&time=180"))
    skip_ahead(url, 180)
    link = page.get_by_label("Link to this board").input_value()
    board = board_on(page, "#reveal-board")
    page.goto(link.replace("time=180", "time=0"))
    expect(page.get_by_label("Family-safe")).to_be_checked()
    assert board_on(start(page)) == board
    expect(page.get_by_role("timer")).to_have_text("No clock")

    page.goto(f"{url}play?seed=7&list=other")
    expect(page.get_by_role("alert")).to_contain_text('This server has no word list "other"')


def test_stored_history_opens_whole_and_is_added_to(url, visit):
    page = visit(url, storage_state=storing(url, STORED))
    expect(page.locator("#past li")).to_have_count(3)
    expect(page.locator("#bests li b")).to_have_text(["400 points", "3 points"])
    page.locator("#bests").get_by_role("link", name="Replay 7").last.click()
    type_word(start(page), "stooped")
    page.get_by_role("button", name="End round").click()
    expect(page.get_by_text("Your best yet")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Options").click()
    expect(page.locator("#bests li b")).to_have_text(["5 points", "400 points"])
    assert faults(page) == []
    history, before = json.loads(stored(page)), json.loads(STORED)
    newest, *older = history["rounds"]
    assert (history["version"], older) == (1, before["rounds"])
    assert (newest.keys(), newest["found"]) == (older[0].keys(), ["stooped"])


@pytest.mark.parametrize(
    "history, reason",
    [('{"version": 2}', "a newer version"), ('{"version": 1, "rounds": [{', "damaged")],
)
def test_history_that_cannot_be_read_is_left_alone(url, visit, history, reason):
    page = visit(url, storage_state=storing(url, history))
    expect(page.locator("#history-problem")).to_contain_text(reason)
    start(page).get_by_role("button", name="End round").click()
    expect(page.locator("#summary")).to_contain_text(reason)
    assert stored(page) == history
