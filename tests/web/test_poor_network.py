"""Play and Together when the connection fails. Every board is S, O, I and L."""

import re

import pytest
from hypothesis import Phase, settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)
from playwright.sync_api import expect

from tests.web.browsing import (
    PHONE,
    centres,
    end_round,
    faults,
    join,
    lit,
    open_projector,
    press,
    reopened,
    send_word,
    start,
    type_word,
)
from tests.web.serving import skip_ahead

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pings")]

ON_THE_BOARD = ["oil", "oils", "silo", "soil"]
SECONDS = 600
EVENTS = ["clock", "reload", "back", "mend"]

# Keeps each verdict that the page has shown, through reloads.
RECORDER = """
    new MutationObserver((changes) => {
        for (const shown of changes.flatMap((change) => [...change.addedNodes])) {
            if (shown.matches?.("span:is(.good, .again, .bad)")) {
                sessionStorage.verdicts = `${sessionStorage.verdicts ?? ""}${shown.textContent};`;
            }
        }
    }).observe(document, { childList: true, subtree: true });
"""

CATCH_UP = """async (count) => {
    const has = () => sessionStorage.verdicts.split(";").length > count;
    for (let tries = 0; !has() && tries < 1000; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
}"""

# The page never gives up on a quiet socket, which it would do at a moment that no test knows.
PATIENT = """
    const wait = setTimeout;
    window.setTimeout = (action, delay) => wait(action, delay >= 4000 ? 1e9 : delay);
"""


@pytest.fixture(params=["play", "together"])
def playing(request, soil, network, visit, room):
    """A phone in a round, its network, the server's URL, and what starts the next round."""

    def playing(script="", **limits):
        url = soil(idle_seconds=10**6, **limits)
        link = network(url)
        if request.param == "play":
            page = start(visit(f"{link.url}play?time={SECONDS}", PHONE, script=script))
            return page, link, url, lambda: press(page, "Play again")
        [host] = room(url, None)
        page = join(visit(f"{link.url}join/{host.seat['code']}", PHONE, script=script), "Red")
        host.do("start", time=SECONDS)
        expect(page.locator("#round")).to_be_visible()
        return page, link, url, lambda: host.do("start", time=SECONDS)

    return playing


def expect_state(page, state):
    expect(page.locator("#connection")).to_have_attribute("data-state", state)
    expect(page.locator("#connection")).to_be_in_viewport()


def test_words_wait_in_sight_through_a_cut_and_a_reload(playing):
    page, link, url, _ = playing()
    type_word(page, "oil")
    expect_state(page, "connected")
    link.cut()
    expect_state(page, "lost")
    send_word(page, "soil")
    expect(page.locator("#verdict")).to_have_text("soil: waiting to be sent")
    expect(page.locator("#connection")).to_have_text("No connection: 1 word waiting")
    assert faults(page) == []

    page.reload()
    expect(page.get_by_text("Waiting to be sent: soil.")).to_be_visible()
    assert faults(page) == []
    link.mend()
    expect(page.locator("#verdict")).to_have_text("soil: accepted, 1 point")

    link.cut()
    send_word(page, "silo")
    skip_ahead(url, SECONDS)
    link.mend()
    for _ in range(2):
        expect(page.locator("#reveal .late")).to_have_text("Arrived too late to count: silo.")
        expect(page.locator("#own .card").first.locator(".word span")).to_have_text(["soil", "oil"])
        page.reload()


def test_every_waiting_word_shows_its_verdict(playing):
    page, link, url, _ = playing()
    link.cut()
    send_word(page, "lois oil so soils")
    link.mend()
    verdicts = ["soils: not on the board", "so: too short", "lois: not in the dictionary"]
    expect(page.locator(".refused li:visible")).to_have_text(verdicts)
    expect(page.locator("#found li")).to_have_text(["oil 1"])
    assert faults(page) == []

    link.cut()
    send_word(page, "oil")
    skip_ahead(url, SECONDS)
    link.mend()
    expect(page.locator("#reveal .refused li:visible")).to_have_text(
        ["oil: already found", *verdicts]
    )
    expect(page.locator("#reveal .late")).to_be_empty()


def test_a_late_word_is_not_taken_for_one_of_the_next_round(soil, network, visit, room):
    url = soil()
    link = network(url)
    [host] = room(url, None)
    page = join(visit(f"{link.url}join/{host.seat['code']}", PHONE), "Red")
    host.do("start")
    type_word(page, "oil")
    link.cut()
    send_word(page, "oil soil")
    host.do("finish")
    host.do("start")
    link.mend()
    expect(page.locator("#round .late")).to_contain_text("soil (in an earlier round)")
    expect(page.locator("#round .refused")).to_have_text("oil (in an earlier round): already found")
    expect(page.locator("#found li")).to_have_count(0)


def test_the_board_takes_no_word_once_its_own_clock_has_run_out(playing):
    page, link, *_ = playing()
    link.cut()
    page.evaluate(
        f"() => {{ const now = performance.now(); performance.now = () => now + {SECONDS}e3; }}"
    )
    expect(page.get_by_label("Your word")).to_be_disabled()
    for centre in [*centres(page), centres(page)[-1]]:
        page.touchscreen.tap(*centre)
    expect(page.locator("#connection")).to_have_text("No connection. Retrying…")
    assert lit(page) == []


@pytest.mark.parametrize("role", ["projector", "player"])
def test_leaving_with_no_connection_is_an_error_and_keeps_the_seat(soil, network, visit, role):
    url = soil()
    link = network(url)
    page = visit(f"{link.url}together")
    code = open_projector(page)
    buttons = "Close the room", "Close it"
    if role == "player":
        page = join(visit(f"{link.url}join/{code}", PHONE), "Red")
        buttons = "Leave the room", "Leave"
    link.cut()
    expect_state(page, "lost")
    for button in buttons:
        press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("There is no connection")
    link.mend()
    expect_state(page, "connected")
    for button in buttons:
        press(page, button)
    expect(page.locator("#join")).to_be_visible()


def test_a_dead_socket_is_noticed_with_nothing_entered(playing):
    page, link, *_ = playing()
    link.go_silent()
    expect_state(page, "lost")


def test_a_closed_tab_is_offered_its_seat_until_the_server_refuses_it(playing):
    page, link, *_ = playing()
    link.cut()
    send_word(page, "oil")
    for _ in range(2):
        page = reopened(page)
        page.get_by_role("button", name="back to").click()
        expect(page.locator("#returning")).to_be_visible()
    link.mend()
    expect(page.locator("#found li")).to_have_text(["oil 1"])


def test_words_that_wait_for_a_room_that_has_closed_are_named(playing):
    page, link, url, _ = playing()
    link.cut()
    send_word(page, "oil")
    skip_ahead(url, 10**6)
    link.mend()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("that game.*came for: oil"))
    expect(page.get_by_role("button", name="back to")).to_have_count(0)


def test_a_long_queue_outlasts_the_rate_limit(playing):
    page, link, *_ = playing(RECORDER, messages_a_second=10)
    link.cut()
    send_word(page, " ".join([*(f"x{number}" for number in range(70)), "oil"]))
    expect(page.locator("#waiting-words li")).to_have_count(71)
    link.mend()
    expect(page.locator("#waiting-words li")).to_have_count(0)
    expect(page.locator("#found li")).to_have_text(["oil 1"])
    assert page.evaluate("sessionStorage.verdicts").count(";") == 71


def test_a_phone_that_sleeps_comes_back_to_the_right_time(playing):
    page, link, url, _ = playing(PATIENT)
    type_word(page, "oil")
    link.go_silent()
    send_word(page, "soil")
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setWebLifecycleState", {"state": "frozen"})
    skip_ahead(url, SECONDS / 2)
    link.mend()  # the phone is left with a dead socket
    browser.send("Page.setWebLifecycleState", {"state": "active"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#found li")).to_have_text(["soil 1", "oil 1"])
    minutes, seconds = map(int, page.get_by_role("timer").text_content().split(":"))
    assert 60 * minutes + seconds <= SECONDS / 2


def test_a_move_is_refused_while_there_is_no_connection(soil, network, visit):
    link = network(soil())
    page = start(visit(link.url))
    link.cut()
    expect_state(page, "lost")
    end_round(page)
    expect(page.get_by_role("alert")).to_contain_text("There is no connection")
    link.mend()
    type_word(page, "oil")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_new_round_does_not_replace_an_unfinished_one_unasked(soil, visit):
    url = soil()
    page = start(visit(f"{url}play?time={SECONDS}"))
    type_word(page, "oil")
    page = reopened(page)
    skip_ahead(url, SECONDS)
    for name in "Shake and play", "Cancel", "Go back to your round", "History":
        press(page, name)
    expect(page.locator("#past li b")).to_have_text(["1 point"])


class PoorNetwork(RuleBasedStateMachine):
    """What the server has ruled, and what the player must have been told, whatever fails.

    The network is "up", "cut", "deaf" or "slow". With the last two, entries arrive, but their
    replies are lost or delayed. A step in a browser takes time, so each rule does several things.
    `seen` gathers the hard cases.
    """

    def __init__(self, page, link, url, next_round, seen):
        super().__init__()
        self.page, self.link, self.url, self.next_round = page, link, url, next_round
        self.seen = seen
        self.network = "up"
        self.is_over = False
        self.screen = "round"
        self.accepted = []  # by the server, in this round
        self.waiting = []  # (word, its verdict; or None if the server has not ruled on it)
        self.told = []
        self.late = []
        page.evaluate("sessionStorage.verdicts = ''")

    @rule(
        word=st.sampled_from([*ON_THE_BOARD, "lois"]),
        fault=st.sampled_from(["deaf", "cut", "slow", None]),
        then=st.sets(st.sampled_from(EVENTS)),
    )
    def play(self, word, fault, then):
        if self.screen == "returning":
            self.mend()
        if self.screen == "reveal":
            self.play_again()
        self.each_entry_is_in_sight()
        if fault == "cut":
            self.cut()
        elif fault == "deaf" and self.network == "up":
            self.link.lose_replies()
            self.network = "deaf"
        elif fault == "slow" and self.network == "up":
            self.link.delay_replies()
            self.network = "slow"
        self.enter(word)
        self.go_on(then)

    @rule(events=st.sets(st.sampled_from(EVENTS), min_size=1))
    def go_on(self, events):
        for event, happen in (
            ("clock", self.end_clock),
            ("reload", self.reload),
            ("back", lambda: self.go_back_and_forward(mends="mend" in events)),
            ("mend", self.mend),
        ):
            if event in events:
                self.each_entry_is_in_sight()
                happen()

    def ruling_on(self, word):
        if word not in ON_THE_BOARD:
            return f"{word}: not in the dictionary"
        if word in self.accepted:
            return f"{word}: already found"
        self.accepted.append(word)
        return f"{word}: accepted, 1 point"

    def can_rule_on(self, word):
        return not self.is_over or word in self.accepted

    def enter(self, word):
        self.each_entry_is_in_sight()
        before = self.link.rulings
        send_word(self.page, word)
        is_heard = self.network != "cut"
        if is_heard:
            self.link.wait_for_rulings(before + 1)
        verdict = self.ruling_on(word) if is_heard and self.can_rule_on(word) else None
        if self.network == "up":
            self.told.append(verdict)
        else:
            self.waiting.append((word, verdict))

    def cut(self):
        self.link.cut()
        self.network = "cut"

    def reload(self):
        if self.network != "up":
            self.cut()
            self.screen = "returning"
        self.page.reload()
        self.seen.update("reloaded" for _ in self.waiting)

    def go_back_and_forward(self, mends):
        """Back leaves a room's page, but not Play. There the replies may come meanwhile."""
        if "/play" not in self.page.url:
            if self.network != "up":
                self.cut()
                self.screen = "returning"
            self.page.go_back()
            self.page.go_forward()
            return
        self.page.go_back()
        earlier = self.page.locator(":is(#setup, #reveal):visible").get_attribute("id")
        if mends and self.screen != "returning":
            self.seen.update("answered on another screen" for _ in self.waiting)
            self.mend()
            self.each_verdict_was_told()
            expect(self.page.locator(f"#{earlier}")).to_be_visible()
        self.page.go_forward()

    def end_clock(self):
        skip_ahead(self.url, SECONDS)
        self.is_over = True
        if self.network == "up":
            self.screen = "reveal"

    def mend(self):
        self.link.mend()
        if self.network != "slow":
            self.page.evaluate("dispatchEvent(new Event('online'))")
        for word, verdict in self.waiting:
            if self.network == "slow":
                self.seen.add("delayed")
            elif verdict:
                self.seen.add("sent twice, after the end" if self.is_over else "sent twice")
            if verdict is None and not self.can_rule_on(word):
                self.seen.add("late")
                self.late = [*(each for each in self.late if each != word), word]
            elif self.screen == "round" or not self.is_over:  # or else only the results show it
                self.told.append(verdict or self.ruling_on(word))
        self.network, self.waiting = "up", []
        self.screen = "reveal" if self.is_over else "round"

    def play_again(self):
        self.mend()
        self.each_entry_is_in_sight()
        self.next_round()
        self.is_over, self.screen, self.accepted, self.late = False, "round", [], []

    @invariant()
    def each_entry_is_in_sight(self):
        page = self.page
        waiting = [word for word, _ in self.waiting]
        expect(page.locator(f"#{self.screen}")).to_be_visible()
        expect_state(page, "lost" if self.network == "cut" else "connected")
        if self.screen == "returning":
            listed = f"Waiting to be sent: {', '.join(waiting)}." if waiting else ""
            expect(page.locator("#unsent")).to_have_text(listed)
        elif self.screen == "round":
            expect(page.locator("#waiting-words li")).to_have_text(waiting[::-1])
            if self.network == "up":
                expect(page.locator("#found li span")).to_have_text(self.accepted[::-1])
                expect(page.locator("#points")).to_have_text(str(len(self.accepted)))
        else:
            listed = f"Arrived too late to count: {', '.join(self.late)}." if self.late else ""
            expect(page.locator("#reveal .late")).to_have_text(listed)
            own = page.locator("#own .card").first.locator(".word span")
            expect(own).to_have_text(sorted(self.accepted, key=lambda word: (-len(word), word)))
        self.each_verdict_was_told()

    def each_verdict_was_told(self):
        page = self.page
        told = "".join(f"{verdict};" for verdict in self.told)
        page.evaluate(CATCH_UP, len(self.told))
        assert page.evaluate("sessionStorage.verdicts") == told

    def teardown(self):
        """Leave the page at the start of a round, for the next run."""
        self.end_clock()
        self.play_again()
        self.each_entry_is_in_sight()


def test_no_word_is_lost_in_silence(playing):
    game, seen = playing(RECORDER + PATIENT), set()
    scripted = PoorNetwork(*game, seen)  # the hard cases, which a few random runs may miss
    scripted.play("oil", "deaf", {"mend"})
    scripted.play("soil", "slow", {"back", "mend"})
    scripted.play("silo", "slow", {"mend"})
    scripted.play("oils", "deaf", {"clock", "reload", "mend"})
    scripted.play("oil", "cut", {"clock", "mend"})
    scripted.teardown()
    runs = settings.default.max_examples // 12
    # Shrinking a failure would wait out each of its steps in the browser.
    chosen = settings(max_examples=runs, stateful_step_count=15, phases=[Phase.generate])
    run_state_machine_as_test(lambda: PoorNetwork(*game, seen), settings=chosen)
    assert seen >= {"sent twice", "sent twice, after the end", "reloaded", "late", "delayed"}
    assert "answered on another screen" in seen or "/play" not in game[0].url
