"""Solve and Watch, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, PROJECTOR, Delay, faults, lit, press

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


def test_solve_never_shows_the_points_of_another_question(soil, visit):
    page = visit(f"{soil()}solve?board=so/il")
    totals = page.locator("#totals")
    expect(totals).to_have_text("4 words, 4 points")
    page.get_by_label("Filter").fill("s*")
    page.locator("#scoring").select_option("word-hunt")
    expect(totals).to_have_text("4 words, 1,300 points")  # 400 for four letters, 100 for three
    expect(page.locator("#words .word")).to_have_count(2)

    page.get_by_label("Board", exact=True).fill("xo/il")
    expect(totals).to_be_hidden()
    press(page, "Solve")
    expect(page.locator("#words .word")).to_have_text(["oil 100"])  # the filter has gone
    page.get_by_label("Board", exact=True).fill("so/il")
    page.locator("#scoring").select_option("boggle")
    expect(totals).to_have_text("4 words, 4 points")


def test_solve_shows_each_spelling_and_filters_by_any(serve, file, visit):
    url = serve("--language", "es", "--size", "2x2", "--dict", file("mas\nmás\naré\n"))
    page = visit(f"{url}solve?board=mas/xre")
    words = page.locator("#words .word span")
    expect(words).to_have_text(["aré", "mas / más"])
    for typed, shown in ("más", "mas / más"), ("are", "aré"):
        page.get_by_label("Filter").fill(typed)
        expect(words).to_have_text([shown])


def test_solves_error_is_in_view_and_its_filter_stays_put(url, visit):
    page = visit(f"{url}solve", {**PHONE, "viewport": {"width": 360, "height": 600}})
    page.get_by_text("Options").tap()
    for board in "abcdefghijklmno", "ab/c":
        page.get_by_label("Board", exact=True).fill(board)
        press(page, "Solve")
        expect(page.locator("#notes .error")).to_be_in_viewport(ratio=1)
        expect(page.locator("#notes .error")).not_to_contain_text("?.")
    press(page, "Try an example")
    expect(page.locator("#totals")).to_be_focused()
    before = page.get_by_label("Filter").bounding_box()
    page.get_by_label("Filter").fill("zzz")
    assert page.get_by_label("Filter").bounding_box() == before


def test_a_sentence_ends_in_one_mark(url, visit):
    script = "import('/static/lib/dom.js').then(({sentence}) => ['is it?', 'no'].map(sentence))"
    assert visit(url).evaluate(script) == ["Is it?", "No."]


def test_a_page_that_gets_no_menu_says_so_and_tries_again(url, visit):
    page = visit(f"{url}solve")
    page.route("**/api/menu", lambda route: route.abort())
    page.reload()
    expect(page.locator("#loading")).to_contain_text("The server does not answer")
    expect(page.locator("#loading")).to_be_visible()
    page.unroute("**/api/menu")
    page.route("**/api/solve", lambda _: None)  # which never answers
    press(page, "Try an example")
    expect(page.get_by_text("Solving…")).to_be_visible()
    expect(page.get_by_role("button", name="Solve")).to_be_visible()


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


def test_the_keys_and_a_clicker_work_after_any_control(url, visit):
    page = visit(f"{url}watch")
    run = page.locator("#run")
    page.clock.install()
    page.clock.pause_at(4e9)  # so that Play takes no step by itself
    controls = "#question button", "#position", "#speed", "#step", "#plain-q", "#link button"
    for control in controls:
        with page.expect_response("**/api/watch"):
            press(page, "Watch this search")
        expect(page.locator("#trie")).to_be_focused()
        page.locator(control).click()
        if control in ("#question button", "#plain-q"):
            expect(page.locator("#trie")).to_be_focused()
        step, speed = int(page.input_value("#position")), page.input_value("#speed")
        for key, moved in ("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1), ("ArrowLeft", 0):
            page.keyboard.press(key)
            assert page.input_value("#position") == str(step + moved), (control, key)
        for label in "Pause", "Play":
            page.keyboard.press("Space")
            expect(run).to_have_text(label)
        assert page.input_value("#speed") == speed
        assert page.input_value("#position") == str(step)

    page.locator("#vocabulary").press("Space")  # there, only a clicker's keys move the search
    page.keyboard.press("PageDown")
    expect(run).to_have_text("Play")
    expect(page.locator("#place")).to_contain_text("Step 1 of")


@pytest.mark.parametrize(
    "words",
    [
        "cat car care cart cord core cores dose rent tern sore stone",
        "act bat cord dose ear form gate heron into jot kite lore",  # no two share a node
        "coasters",
    ],
)
def test_a_trie_of_a_dozen_words_fits_a_projector(url, visit, words):
    page = visit(f"{url}watch?board=cat/ore/dsn&words={words}")
    expect(page.locator("#trie .ring")).to_have_count(len(words.split()))
    for part in "#board", "#trie svg", "#narration", "#program", "#run", "#link":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    pixels = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
    assert page.locator("#trie .node text").first.evaluate(pixels) >= 28
    boxes = set()
    for step in range(0, int(page.get_attribute("#position", "max")), 3):
        page.locator("#position").fill(str(step))
        boxes.add(str(page.locator("#trie svg").bounding_box()))
    assert len(boxes) == 1


def test_the_step_that_loses_a_word_says_so_and_its_link_keeps_it(url, visit):
    page = visit(f"{url}watch", permissions=["clipboard-read"])
    expect(page.locator("#place")).to_have_text("Step 0 of 49")
    for _ in range(7):
        page.keyboard.press("PageDown")
    soil = page.locator("#found li").element_handle()
    page.keyboard.press("PageDown")
    lost = "Skip SOILS is lost: the S is on the path already."
    expect(page.locator("#narration")).to_have_text(lost)
    assert soil.evaluate("word => word.isConnected"), "a word that is drawn anew would flicker"
    press(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    expect(page).to_have_url(link)
    expect(visit(link).locator("#narration")).to_have_text(lost)


def test_solve_answers_a_press_that_comes_while_it_is_busy(soil, visit):
    page = visit(f"{soil()}solve")
    solving = Delay(page, "solve")
    for count, board in enumerate(["so/il", "xo/il"], 1):
        page.get_by_label("Board", exact=True).fill(board)
        press(page, "Solve")
        solving.wait_for(count)
    solving.release()
    expect(page.locator("#totals")).to_have_text("1 word, 1 point")


def test_watch_shows_the_latest_search_whichever_reply_is_last(url, visit):
    page = visit(f"{url}watch")
    expect(page.locator("#lecture")).to_be_visible()
    watching = Delay(page, "watch")
    for count, board in enumerate(["ab/cd", "ef/gh"], 1):
        page.locator("#text").fill(board)
        press(page, "Watch this search")
        watching.wait_for(count)
    watching.release()
    expect(page.locator("#board .face")).to_have_text([*"EFGH"])


def test_the_plain_q_switch_shows_what_the_scoring_decides(url, serve, visit):
    page = visit(f"{url}solve?board=qa/ti")
    switch = page.get_by_label("Plain Q")
    for scoring, face in ("word-hunt", "Q"), ("boggle", "Qu"), ("ruzzle", "Q"):
        page.locator("#scoring").select_option(scoring)
        expect(page.locator("#board .face").first).to_have_text(face)
        expect(switch).to_be_checked(checked=face == "Q")
    page.goto(f"{url}watch?board=qa/ti&words=qat")
    switch.check()
    expect(page.locator("#board .face").first).to_have_text("Q")
    expect(visit(f"{serve('--plain-q')}watch").get_by_label("Plain Q")).to_be_checked()


def test_family_safe_solve_has_no_link_out(url, visit):
    page = visit(f"{url}solve?board=so/il&safe=1")
    page.locator("#words .word").first.click()
    expect(page.locator("#caption b")).not_to_be_empty()
    expect(page.locator("#caption a")).to_have_count(0)


def test_twelve_long_words_are_all_in_sight_at_the_end(url, visit):
    words = (
        "alerting argentites arteries eateries entrails granites "
        "integrals interest listeners plastering replants sterilant"
    )
    page = visit(f"{url}watch?board=pers/latg/sine/ters&words={words}&step=99999")
    expect(page.locator("#narration")).to_contain_text("Done")
    found = page.locator("#found li").all()
    assert len(found) == 12
    for part in *found, page.locator("#run"):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("device", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_a_note_is_above_the_search_and_a_button_leads_to_the_form(url, visit, device):
    page = visit(f"{url}watch?board=TQIE/SATR/ENOL/DIMS&words=quit", device)
    expect(page.get_by_text("was read as the Qu tile")).to_be_in_viewport(ratio=1)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    assert faults(page) == []
    if device is PROJECTOR:
        expect(page.get_by_role("button", name="Your own board")).to_be_in_viewport(ratio=1)
    press(page, "Your own board")
    expect(page.locator("#text")).to_be_focused()
    expect(page.locator("#text")).to_be_in_viewport(ratio=1)


def test_a_word_that_needs_half_of_qu_is_lost_for_that_reason(url, visit):
    page = visit(f"{url}watch?board=qu a t/s i e/r n d&words=qat&step=99")
    lost = "QAT is lost: no die spells the start, and Qu is used whole."
    expect(page.locator("#narration")).to_contain_text(lost)


def test_a_held_space_plays_once(url, visit):
    page = visit(f"{url}watch")
    expect(page.locator("#trie")).to_be_focused()
    for _ in range(4):
        page.keyboard.down("Space")
        expect(page.locator("#run")).to_have_text("Pause")
