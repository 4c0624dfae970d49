"""Solve and Watch, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, faults, lit

pytestmark = pytest.mark.slow


def test_solve(soil, visit):
    page = visit(f"{soil()}solve", PHONE)
    words = page.locator("#words .word")
    expect(page.locator("#edition option").first).to_be_attached()
    page.get_by_label("Board", exact=True).fill("so/<i>")
    page.get_by_role("button", name="Solve").tap()
    expect(page.locator("#notes")).to_contain_text("<")

    page.get_by_label("Board", exact=True).fill("S O\nI *\n\nDW -\nTL -")
    page.get_by_text("Options").tap()
    page.locator("#scoring").select_option("ruzzle")
    page.get_by_role("button", name="Solve").tap()
    expect(words).to_have_text(["oils 10", "silo 10", "soil 10", "oil 4"])
    expect(page.locator("#board .bonus")).to_have_text(["DW", "TL"])
    page.get_by_label("Sort").select_option("shortest")
    expect(words).to_have_text(["oil 4", "oils 10", "silo 10", "soil 10"])
    for pattern, matching in ("OIL", 3), ("s*", 2), ("???", 1), ("(", 0), ("lo", 1):
        page.get_by_label("Filter").fill(pattern)
        expect(words).to_have_count(matching)
    words.tap()
    assert lit(page) == [0, 2, 3, 1]
    assert faults(page) == []

    page.reload()
    expect(page.locator("#totals")).to_have_text("4 words, 34 points")


def test_watch(url, visit):
    page = visit(f"{url}watch", color_scheme="dark")
    narration = page.locator("#narration")
    current = page.locator("#trie .current")
    expect(page.locator("#board .face")).to_have_text(["S", "O", "I", "L"])
    assert page.locator("#board").bounding_box()["x"] < page.locator("#trie").bounding_box()["x"]
    for _ in range(13):
        page.keyboard.press("ArrowRight")
    expect(narration).to_contain_text("Prune No word starts with SOL")
    expect(current).to_have_attribute("data-prefix", "so")
    expect(page.locator("#trie .ghost text")).to_have_text("L")
    expect(page.locator("#program [aria-current=true]")).to_contain_text("prune")
    assert lit(page) == [0, 1]
    assert faults(page) == []
    page.get_by_role("button", name="Back").click()
    expect(narration).to_contain_text("Backtrack Nothing is left to try from I")
    expect(page.locator("#found li")).to_have_text(["soil"])

    page.get_by_label("Speed").fill("5")
    page.get_by_role("button", name="Play").click()
    expect(narration).to_contain_text("Done")
    expect(page.locator("#found li")).to_have_text(["soil", "silo", "oil", "oils"])


def test_watch_any_board_on_a_phone(url, visit):
    page = visit(f"{url}watch?board=ab/cd&words=cab", PHONE)
    expect(page.locator("#trie .node")).to_have_count(4)
    page.locator("#text").fill("[qu]i/te")
    page.locator("#vocabulary").fill("Quit, tie")
    page.get_by_role("button", name="Watch this search").tap()
    expect(page.locator("#trie .node")).to_have_count(8)
    page.get_by_role("button", name="Step").tap()
    expect(page.locator("#trie .current")).to_have_attribute("data-prefix", "qu")
    assert faults(page) == []
