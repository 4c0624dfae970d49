import io
from itertools import chain

import pytest
import segno
from playwright.sync_api import expect

from tests.web.browsing import (
    PHONE,
    Finger,
    board_on,
    centres,
    end_round,
    faults,
    join,
    open_projector,
    press,
    reopened,
    type_word,
)

pytestmark = pytest.mark.slow

MARKUP = "<b>Blue</b>&amp;"


def test_a_room_of_three(soil, visit):
    url = soil()
    red = visit(f"{url}together", color_scheme="dark")
    red.get_by_label("Host's name").fill("Red")
    assert faults(red) == []
    press(red, "Open a room")
    expect(red.locator("#loopback")).to_contain_text("boggle serve --host 0.0.0.0")
    expect(red.locator("#loopback")).to_be_visible()
    green = join(visit(red.locator("#invitation").get_attribute("href"), PHONE), "Green")
    blue = visit(f"{url}together", PHONE)
    blue.get_by_label("Room code").fill(red.locator("#room-code").text_content().lower())
    join(blue, MARKUP)
    expect(red.locator("#players bdi")).to_have_text(["Red", "Green", MARKUP])
    assert faults(red) == faults(green) == []

    red.locator("#time").select_option("600")
    press(red, "Start the round")
    type_word(red, "oil")
    type_word(green, "oil")
    assert board_on(red) == board_on(green)
    at = dict(zip(chain(*board_on(green)), centres(green), strict=True))
    finger = Finger(green)
    finger.drag(*(at[letter] for letter in "silo"))
    finger.lift()
    expect(green.locator("#verdict")).to_have_text("silo: accepted, 1 point")
    green.reload()
    expect(green.locator("#found li")).to_have_text(["silo 1", "oil 1"])
    type_word(green, "soil")

    type_word(blue, "oils")
    type_word(blue, "<i>x")
    expect(red.locator("#rivals b")).to_have_text(["1", "3", "1"])

    end_round(red)
    expect(blue.locator("#headline")).to_have_text("Green wins round 1")
    expect(red.locator("#reveal s")).to_have_text(["oil", "oil"])
    assert faults(red) == faults(blue) == []

    red.goto("about:blank")
    press(green, "Next round")
    for word in "oil", "soil":
        type_word(blue, word)
    end_round(green)
    expect(green.locator("#headline")).to_have_text(f"{MARKUP} wins round 2")
    expect(green.locator("#standings b")).to_have_text(["3", "2", "0"])

    red.go_back()
    red = reopened(red)
    red.get_by_role("button", name="Back to room").click()
    expect(red.get_by_role("button", name="Next round")).to_be_enabled()


def test_a_projector_shows_the_qr_code_and_the_board(soil, visit, connect, http):
    url = soil(public="http://games.example:8044/")
    page = visit(f"{url}together")
    code = open_projector(page)
    expect(page.locator("#qr")).to_be_visible()
    expect(page.locator("#loopback")).to_be_hidden()
    link = f"http://games.example:8044/join/{code}"
    expect(page.locator("#invitation")).to_have_attribute("href", link)
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    assert http.get(page.locator("#qr").evaluate("qr => qr.src")).content == picture.getvalue()

    connect(url).do("join", code=code, name="Green")
    press(page, "Start the round")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Your word")).to_be_hidden()
    assert faults(page) == []
