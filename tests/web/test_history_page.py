"""Play's history. The stored rounds are on seed 7 of the classic dice (see test_play_page.py)."""

import json

import pytest
from playwright.sync_api import expect

from tests import paths
from tests.web.browsing import (
    board_on,
    end_round,
    faults,
    press,
    reopened,
    start,
    storing,
    type_word,
)
from tests.web.serving import dice_of, skip_ahead

pytestmark = pytest.mark.slow

RELEASED = (paths.STORED / "web-history-v1.json").read_text("utf-8")
WITH_BOARDS = (paths.STORED / "web-history-v2.json").read_text("utf-8")
WITH_REPLAYS = (paths.STORED / "web-history-v1-replays.json").read_text("utf-8")


def stored(page):
    return page.evaluate("localStorage['boggle.history']")


def choose(page, action, row=0):
    page.locator("#past").get_by_role("button", name=action).nth(row).click()


@pytest.mark.parametrize(
    "history", [RELEASED, WITH_REPLAYS, WITH_BOARDS], ids=["1", "1 with replays", "2"]
)
def test_each_stored_round_reopens_its_results(url, visit, history):
    page = visit(url, storage_state=storing(url, history=history))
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
    page = visit(url, storage_state=storing(url, history=RELEASED))
    expect(page.locator("#bests li b")).to_have_text(["400 points", "3 points"])
    choose(page, "Replay", 2)
    type_word(start(page), "stooped")
    end_round(page)
    for _ in range(2):
        expect(page.locator("#summary")).to_contain_text("A replay")
        page.reload()
    press(page, "History")
    expect(page.locator("#past li").first).to_contain_text("a replay")
    expect(page.locator("#bests li b")).to_have_text(["400 points", "3 points"])
    history, before = json.loads(stored(page)), json.loads(RELEASED)
    newest, *older = history["rounds"]
    assert (history["version"], older, history["bests"]) == (2, before["rounds"], before["bests"])
    sample = json.loads(WITH_BOARDS)["rounds"][0]
    assert newest == {**sample, "id": newest["id"], "ended": newest["ended"]}

    page.goto(f"{url}play?seed=8&rules=classic&time=600&list=common")
    end_round(start(page))
    longest = page.locator("#lists .word span").first.text_content()
    page.evaluate("history => localStorage['boggle.history'] = history", RELEASED)
    page.evaluate("sessionStorage.clear()")  # or the tab's room would send its round again
    page.goto(f"{url}play?seed=8&rules=classic&time=600&list=common")
    type_word(start(page), longest)
    end_round(page)
    expect(page.get_by_text("Your best yet")).to_be_visible()


@pytest.fixture
def on_other_dice(soil, serve, file, visit):
    """Play OIL on S, O, I and L. Then take the history, less some fields, to another server."""

    def on_other_dice(*dropped):
        first = soil()
        page = start(visit(first))
        type_word(page, "oil")
        end_round(page)
        link = page.get_by_label("Link to this board").input_value()
        history = json.loads(stored(page))
        for name in dropped:
            del history["rounds"][0][name]
        dice, words = file(dice_of("toil"), "other.txt"), file("oil\ntoil", "b.txt")
        other = serve("--dice", dice, "--dict", words)
        kept = storing(other, history=json.dumps(history))
        return visit(other, storage_state=kept), link.replace(first, other), board_on(page)

    return on_other_dice


@pytest.mark.parametrize("dropped", [["rows"], ["rows", "checksum"]], ids=str)
def test_a_seed_passes_off_no_other_board(on_other_dice, dropped):
    page, link, _ = on_other_dice(*dropped)
    choose(page, "Results")
    expect(page.locator("#unopened")).to_contain_text("with other options. You found: oil.")
    assert faults(page) == []
    page.get_by_role("link", name="Go to your history").click()
    for ask_for_it in lambda: choose(page, "Replay"), lambda: page.goto(link):
        ask_for_it()
        press(page, "Shake and play")
        expect(page.get_by_role("alert")).to_contain_text("started with other options")
        expect(page.locator("#setup-title")).to_have_text("New round")


def test_a_round_of_version_1_is_not_shown_with_another_lists_words(serve, file, visit):
    url = serve("--exclude", file("depots"))
    page = visit(url, storage_state=storing(url, history=WITH_REPLAYS))
    choose(page, "Results")  # the newest, which has a checksum
    expect(page.locator("#unopened")).to_contain_text("with other options. You found: stooped.")


def test_a_kept_board_needs_neither_its_seed_nor_its_dice(on_other_dice):
    page, _, board = on_other_dice()
    choose(page, "Results")
    expect(page.locator("#summary")).to_contain_text("another then, with 4 on this board")
    assert board_on(page, "#reveal-board") == board
    page.go_back()
    choose(page, "Replay")
    assert board_on(start(page)) == board


def test_a_round_of_no_points_is_no_best_and_older_rounds_take_the_focus(url, visit):
    [past, *_] = json.loads(WITH_BOARDS)["rounds"]
    rounds = [{**past, "id": str(number), "points": 0} for number in range(7)]
    history = json.dumps({"version": 2, "rounds": rounds, "bests": rounds[:1]})
    page = visit(url, storage_state=storing(url, history=history))
    page.get_by_role("button", name="Show older rounds").press("Enter")
    expect(page.locator("#past li").nth(5).get_by_role("button").first).to_be_focused()
    end_round(start(page))
    press(page, "History")
    expect(page.get_by_role("heading", name="Your bests")).to_be_hidden()
    assert json.loads(stored(page))["bests"] == rounds[:1]


@pytest.mark.parametrize("how", ["open", "closed", "replaced"])
def test_a_round_that_the_server_has_forgotten_reaches_the_history(soil, visit, no_pings, how):
    url = soil()
    page = start(visit(f"{url}play?time=0"))
    type_word(page, "oil")
    type_word(page, "soil")
    if how != "open":
        page = reopened(page)
        expect(page.get_by_role("button", name="Go back to your round")).to_be_visible()
    if how == "replaced":
        press(page, "Shake and play")
        press(page, "Start")
        expect(page.locator("#round")).to_be_visible()
        page.go_back()
    else:
        skip_ahead(url, 3600)
    if how == "open":
        expect(page.get_by_role("alert")).to_contain_text("are in your history")
        expect(page.locator("#headline")).to_have_text("2 points")
        press(page, "History")
    elif how == "closed":
        page.reload()
    choose(page, "Results")
    expect(page.locator("#own .card").first.locator(".word span")).to_have_text(["soil", "oil"])


@pytest.mark.parametrize(
    "history, reason",
    [('{"version": 3}', "a newer version"), ('{"version": 1, "rounds": [{', "damaged")],
)
def test_history_that_cannot_be_read_is_left_alone(url, visit, history, reason):
    page = visit(url, storage_state=storing(url, history=history))
    expect(page.locator("#history-problem")).to_contain_text(reason)
    end_round(start(page))
    expect(page.locator("#summary")).to_contain_text(reason)
    assert stored(page) == history
