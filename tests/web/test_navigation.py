"""Play's addresses: Back, Forward, reload, and replies that come late."""

import re
import time
from contextlib import suppress

import pytest
from hypothesis import Phase, settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from playwright.sync_api import Error, expect

from tests.web import browsing
from tests.web.browsing import Delay, board_on, end_round, press, start, type_word
from tests.web.serving import PATIENCE, skip_ahead
from tests.web.test_history_page import choose
from tests.web.test_poor_network import PATIENT

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pings")]

WORDS = ["oil", "oils", "silo", "soil"]


def finished(page, *words):
    for word in words:
        type_word(page, word)
    end_round(page)
    expect(page.locator("#reveal")).to_be_visible()
    return page


def test_back_forward_reload_and_the_play_tab(soil, visit):
    page = start(visit(soil()))
    type_word(page, "oil")
    page.go_back()
    expect(page.get_by_role("button", name="Go back to your round")).to_be_visible()
    page.go_forward()
    expect(page.locator("#found li")).to_have_text(["oil 1"])
    finished(page)
    page.get_by_role("link", name="Play").click()
    choose(page, "Results")
    page.reload()
    expect(page.locator("#headline")).to_have_text("1 point")
    page.go_back()
    expect(page.locator("#setup")).to_be_visible()


def test_late_results_do_not_replace_a_round(soil, visit):
    page = finished(start(visit(soil())), "oil")
    press(page, "Play again")
    finished(page)
    press(page, "History")
    results = Delay(page, "results")
    choose(page, "Results", 1)
    results.wait_for(1)
    page.go_back()
    type_word(start(page), "soil")
    results.release()
    type_word(page, "silo")
    expect(page.locator("#found li")).to_have_count(2)


def test_a_late_round_does_not_replace_results(soil, network, visit):
    link = network(soil())
    page = finished(start(visit(link.url, script=PATIENT)), "oil")
    press(page, "History")
    link.delay_replies()
    press(page, "Shake and play")
    choose(page, "Results")
    expect(page.locator("#headline")).to_have_text("1 point")
    link.mend()
    expect(page.locator("#terms")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator("#reveal")).to_be_visible()
    page.go_back()
    press(page, "Go back to your round")
    type_word(page, "oil")


def test_play_again_has_the_settings_of_the_results_and_a_new_board(url, visit):
    page = finished(start(visit(f"{url}play?seed=7&rules=classic&time=0")))
    seven = board_on(page, "#reveal-board")
    page.goto(f"{url}play?seed=8&rules=big")
    finished(start(page))
    press(page, "History")
    choose(page, "Replay")
    choose(page, "Results", 1)
    press(page, "Play again")
    expect(page.get_by_role("timer")).to_have_text("No clock")
    assert len(board_on(page)) == 4 and board_on(page) != seven


def test_a_links_title_goes_when_the_settings_would_deal_another_board(serve, visit):
    link = "play?seed=7&rules=classic&safe=0"
    page = visit(serve() + link)
    title = page.locator("#setup-title")
    page.locator("#time").select_option("60")
    expect(title).to_have_text("Board 7")
    page.get_by_label("Family-safe").check()
    expect(title).to_have_text("New round")
    expect(page.locator("#other-board")).to_contain_text("cannot deal board 7")
    page.get_by_label("Family-safe").uncheck()
    expect(title).to_have_text("Board 7")
    expect(visit(serve("--family-safe") + link).locator("#setup-title")).to_have_text("New round")


def test_results_that_were_asked_for_offline_come_when_the_network_does(soil, visit):
    page = finished(start(visit(soil())), "oil")
    press(page, "Play again")
    press(finished(page), "History")
    page.context.set_offline(True)
    choose(page, "Results", 1)
    expect(page.locator("#unopened")).to_contain_text("does not answer")
    page.context.set_offline(False)
    expect(page.locator("#headline")).to_have_text("1 point")


def test_an_address_that_names_no_round_says_so(url, visit):
    page = visit(f"{url}play?round=0")
    expect(page.locator("#unopened")).to_contain_text("has no such round")
    page.goto(f"{url}play?replay=0")
    expect(page.get_by_role("alert")).to_contain_text("has no such round")


def test_pages_come_back_from_the_back_forward_cache(playwright, soil):
    """Playwright loses track of a restored page, so this asks the browser itself."""
    url = soil()
    flag = "--disable-back-forward-cache"
    chromium = browsing.find_chromium()
    with browsing.launch(playwright, chromium, ignore_default_args=[flag]) as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.add_init_script("addEventListener('pageshow', (e) => (window.wasKept = e.persisted))")
        page.goto(url)
        type_word(start(page), "oil")
        page.get_by_role("link", name="Play").click()
        press(page, "Go back to your round")
        finished(page, "soil")
        skip_ahead(url, 3600)
        session = page.context.new_cdp_session(page)

        def after(move, expected):
            state = """[
                window.wasKept,
                document.querySelector("section:not([hidden])")?.id,
                document.querySelector("#reveal:not([hidden]) h2#headline")?.textContent ?? "",
                document.querySelector("#problem")?.textContent,
            ]"""
            session.send("Runtime.evaluate", {"expression": move})
            for _ in range(20 * PATIENCE):
                time.sleep(0.05)
                with suppress(Error):  # while the page changes
                    reply = session.send(
                        "Runtime.evaluate", {"expression": state, "returnByValue": True}
                    )
                    if (found := reply["result"].get("value")) == expected:
                        break
            assert found == expected

        after("history.back()", [False, "setup", "", ""])
        after("history.back()", [True, "reveal", "2 points", ""])
        after("history.forward()", [True, "setup", "", ""])


class Travelling(RuleBasedStateMachine):
    """The browser's history is a list of addresses, and the address alone decides the screen.

    An address is None for the first screen, or the number of a round. The server's replies with
    past results may be held back.
    """

    def __init__(self, page, seen):
        super().__init__()
        self.page, self.seen = page, seen
        self.results = Delay(page, "results")
        self.results.release()
        self.is_slow = False
        self.addresses, self.place = [None], 0
        self.rounds = []  # the words found in each
        self.playing = None

    @property
    def here(self):
        return self.addresses[self.place]

    def go(self, address):
        self.place += 1
        self.addresses[self.place :] = [address]

    @property
    def past(self):
        return [number for number in range(len(self.rounds)) if number != self.playing][::-1]

    @precondition(lambda self: self.here is None)
    @rule(words=st.integers(0, 3))
    def start_a_round(self, words):
        press(self.page, "Shake and play")
        if self.playing is not None:
            press(self.page, "Start")
        for word in WORDS[:words]:
            type_word(self.page, word)
        self.playing = len(self.rounds)
        self.rounds.append(WORDS[:words])
        self.go(self.playing)

    @precondition(lambda self: self.here is not None and self.here == self.playing)
    @rule()
    def end_the_round(self):
        end_round(self.page)
        self.playing = None

    @precondition(lambda self: self.here is None and self.past)
    @rule(row=st.integers(0, 4), is_slow=st.booleans())
    def open_results(self, row, is_slow):
        if is_slow:
            self.is_slow = True
            self.results.hold()
        row %= len(self.past)
        choose(self.page, "Results", row)
        self.go(self.past[row])

    @precondition(lambda self: self.is_slow)
    @rule()
    def the_replies_arrive(self):
        self.seen.update("late" for _ in self.results.held)
        self.results.release()
        self.is_slow = False

    @precondition(lambda self: self.place > 0)
    @rule()
    def back(self):
        self.page.go_back()
        self.place -= 1
        self.seen.add("back")

    @precondition(lambda self: self.place + 1 < len(self.addresses))
    @rule()
    def forward(self):
        self.page.go_forward()
        self.place += 1
        self.seen.add("forward")

    @precondition(lambda self: self.here is not None)
    @rule(by_tab=st.booleans())
    def load_a_page(self, by_tab):
        self.the_replies_arrive()
        if by_tab:
            self.page.get_by_role("link", name="Play", exact=True).click()
            self.go(None)
        else:
            self.page.reload()
            self.seen.add("reload")

    @invariant()
    def the_screen_is_that_of_the_address(self):
        page = self.page
        if self.here is None:
            expect(page.locator("#setup")).to_be_visible()
            points = [re.compile(f"^{len(self.rounds[number])} point") for number in self.past[:5]]
            expect(page.locator("#past li b")).to_have_text(points)
            expect(page.locator("#return")).to_be_visible(visible=self.playing is not None)
        elif self.here == self.playing:
            expect(page.locator("#round")).to_be_visible()
            expect(page.locator("#found li span")).to_have_text(self.rounds[self.here][::-1])
        else:
            points = f"^{len(self.rounds[self.here])} point"
            shown = page.locator("#headline:visible", has_text=re.compile(points))
            expect(
                shown.or_(page.locator("#opening:visible")) if self.is_slow else shown
            ).to_have_count(1)
        expect(page.get_by_role("alert")).to_be_empty()

    def teardown(self):
        self.results.release()
        self.page.context.close()


def test_the_address_decides_the_screen(soil, visit):
    url, seen = soil(), set()
    runs = settings.default.max_examples // 12
    chosen = settings(max_examples=runs, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Travelling(visit(url), seen), settings=chosen)
    assert seen == {"back", "forward", "reload", "late"}
