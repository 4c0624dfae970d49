"""Play's history. The stored rounds are on seed 7 of the classic dice (see test_play_page.py)."""

import json

import pytest
from playwright.sync_api import expect

from tests import paths
from tests.web.browsing import board_on, end_round, faults, press, start, type_word
from tests.web.serving import dice_of

pytestmark = pytest.mark.slow

RELEASED = (paths.STORED / "web-history-v1.json").read_text("utf-8")
WITH_REPLAYS = (paths.STORED / "web-history-v1-replays.json").read_text("utf-8")


def storing(url, history):
    """A browser's storage, with nothing in it but this."""
    items = [{"name": "boggle.history", "value": history}]
    return {"origins": [{"origin": url.removesuffix("/"), "localStorage": items}]}


def stored(page):
    return page.evaluate("localStorage['boggle.history']")


def choose(page, action, row=0):
    page.locator("#past").get_by_role("button", name=action).nth(row).click()


@pytest.mark.parametrize("history", [RELEASED, WITH_REPLAYS], ids=["released", "with replays"])
def test_each_stored_round_reopens_its_results(url, visit, history):
    page = visit(url, storage_state=storing(url, history))
    rounds = json.loads(history)["rounds"]
    expect(page.locator("#past li")).to_have_count(len(rounds))
    for row, past in enumerate(rounds):
        choose(page, "Results", row)
        expect(page.locator("#headline")).to_contain_text(f"{past['points']} point")
        expect(page.locator("#summary")).to_contain_text(f"of {past['allWords']} words")
        expect(page.locator("#own .card").first.locator(".word span")).to_have_text(past["found"])
        assert board_on(page, "#reveal-board")[0] == [*"iysf"]
        press(page, "History")
    assert faults(page) == []
    assert stored(page) == history


def test_a_replay_is_no_best_but_a_new_board_may_be(url, visit):
    page = visit(url, storage_state=storing(url, RELEASED))
    expect(page.locator("#bests li b")).to_have_text(["400 points", "3 points"])
    choose(page, "Replay", 2)
    type_word(start(page), "stooped")
    end_round(page)
    for _ in range(2):
        expect(page.locator("#summary")).to_contain_text("A replay")
        page.reload()
    press(page, "History")
    expect(page.locator("#past li").first).to_contain_text("a replay")
    expect(page.locator("#bests li b")).to_have_text(["3 points", "400 points"])
    history, before = json.loads(stored(page)), json.loads(RELEASED)
    newest, *older = history["rounds"]
    assert (history["version"], older) == (1, before["rounds"])
    sample = json.loads(WITH_REPLAYS)["rounds"][0]
    assert newest == {**sample, "id": newest["id"], "ended": newest["ended"]}

    page.goto(f"{url}play?seed=8&rules=classic&time=600&list=common")
    end_round(start(page))
    longest = page.locator("#lists .word span").first.text_content()
    page.evaluate("history => localStorage['boggle.history'] = history", RELEASED)
    page.goto(f"{url}play?seed=8&rules=classic&time=600&list=common")
    type_word(start(page), longest)
    end_round(page)
    expect(page.get_by_text("Your best yet")).to_be_visible()


@pytest.mark.parametrize("has_checksum", [True, False], ids=["with a checksum", "as released"])
def test_a_server_with_other_options_passes_off_no_other_board(
    soil, serve, file, visit, has_checksum
):
    first = soil()
    page = start(visit(first))
    type_word(page, "oil")
    end_round(page)
    link = page.get_by_label("Link to this board").input_value()
    history = json.loads(stored(page))
    if not has_checksum:
        del history["rounds"][0]["checksum"]

    other = serve(
        "--dice", file(dice_of("toil"), "other.txt"), "--dict", file("oil\ntoil", "b.txt")
    )
    page = visit(other, storage_state=storing(other, json.dumps(history)))
    alert = page.get_by_role("alert")
    choose(page, "Results")
    expect(alert).to_contain_text("started with other options. You found: oil.")
    for ask_for_it in lambda: choose(page, "Replay"), lambda: page.goto(link.replace(first, other)):
        ask_for_it()
        press(page, "Shake and play")
        expect(alert).to_contain_text("started with other options")
        expect(page.locator("#setup-title")).to_have_text("New round")


@pytest.mark.parametrize(
    "history, reason",
    [('{"version": 2}', "a newer version"), ('{"version": 1, "rounds": [{', "damaged")],
)
def test_history_that_cannot_be_read_is_left_alone(url, visit, history, reason):
    page = visit(url, storage_state=storing(url, history))
    expect(page.locator("#history-problem")).to_contain_text(reason)
    end_round(start(page))
    expect(page.locator("#summary")).to_contain_text(reason)
    assert stored(page) == history
