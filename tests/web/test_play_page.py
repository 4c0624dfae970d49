"""Play, in a browser. Seed 7 of the classic dice is this board:

I Y S F
Z T N I
D O O Qu
P E A V
"""

import pytest
from playwright.sync_api import expect

from tests.oracle import is_path, touching
from tests.web.browsing import (
    PHONE,
    Finger,
    board_on,
    centres,
    double_tap,
    end_round,
    faults,
    lit,
    press,
    reopened,
    send_word,
    start,
    type_word,
)
from tests.web.serving import dice_of, skip_ahead

pytestmark = pytest.mark.slow

SEVEN = "play?seed=7&rules=classic&time=600"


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

    for square in 2, 5:  # S and T, and then a drag from O to P
        page.touchscreen.tap(*at[square])
    finger.drag(at[9], at[12])
    finger.lift()
    expect(verdict).to_have_text("stop: accepted, 1 point")

    press(page, "Hint")
    expect(page.locator("#hint-text li").last).to_be_in_viewport()
    expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)

    page.reload()
    expect(page.locator("#found li")).to_have_text(["stop 1", "dot 1", "stoop 2"])
    end_round(page)
    expect(page.locator("#headline")).to_have_text("4 points")
    page.locator("#lists").get_by_role("button", name="depots 3").tap()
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

    for key in "Tab Tab Enter Tab Enter".split():  # End round, and then past Cancel
        keys.press(key)
    expect(page.locator("#headline")).to_be_focused()
    for key in "Tab Tab Tab Tab ArrowRight".split():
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

    page = reopened(page)
    expect(page.locator("#time")).to_have_value("180")  # not the link's

    page.goto(f"{url}play?seed=7&list=other")
    expect(page.get_by_role("alert")).to_contain_text('This server has no word list "other"')


def test_no_tap_that_was_meant_for_the_round_ends_it_or_dismisses_its_results(serve, visit):
    url = serve()
    page = start(visit(url + SEVEN, PHONE))
    double_tap(page, page.get_by_role("button", name="End round"))
    double_tap(page, page.get_by_role("button", name="Cancel"))
    type_word(page, "toe")

    # The taps start in the page, as the results appear, so that a slow machine cannot delay them.
    page.evaluate("""void (window.hits = (async () => {
        const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
        while (document.querySelector("#reveal").hidden) await wait(10);
        const hits = [];
        for (let tap = 0; tap < 6; tap++) {
            const {x, y} = document.querySelector("#again").getBoundingClientRect();
            const hit = document.elementFromPoint(x + 20, y + 20);
            hit.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
            hits.push(hit.id);
            await wait(250);
        }
        return hits;
    })())""")
    skip_ahead(url, 600)
    assert "again" not in page.evaluate("hits")
    press(page, "Play again")
    expect(page.locator("#round")).to_be_visible()


def test_a_die_lists_the_missed_words_that_any_path_takes_through_it(url, visit):
    page = start(visit(url + SEVEN, PHONE))
    type_word(page, "toe")
    end_round(page)
    expect(page.locator("#reveal")).to_be_visible()
    for more in page.locator("#lists .more:visible").all()[::-1]:
        more.click()
    rows = board_on(page, "#reveal-board")
    missed = page.locator("#lists .word span").all_text_contents()
    squares = [divmod(square, 4) for square in range(16)]

    def paths(rest, path=()):
        if not rest:
            yield path
        for row, column in squares:
            tile = rows[row][column]
            is_free = (row, column) not in path and (not path or touching(path[-1], (row, column)))
            if is_free and rest.startswith(tile):
                yield from paths(rest.removeprefix(tile), (*path, (row, column)))

    for square in 10, 1, 7:  # the second O, which most words could do without; Y; and an I
        page.locator("#reveal-board .cell").nth(square).tap()
        for more in page.locator("#through").get_by_text("Show more").filter(visible=True).all():
            more.click()
        through = {word for word in missed if any(squares[square] in each for each in paths(word))}
        assert {*page.locator("#through .word span").all_text_contents()} == through != set()
        word = page.locator("#through .word span").last
        word.tap()
        assert square in lit(page, "#reveal-board")
        assert is_path(rows, word.text_content(), [squares[n] for n in lit(page, "#reveal-board")])
    assert faults(page) == []


def test_special_tiles_on_a_path_through_a_die(url, visit):
    page = visit(url)
    script = """async ([tiles, letters, wanted]) => {
        const { pathThrough } = await import("/static/lib/paths.js");
        const touching = [...tiles.keys()];
        const squares = tiles.map((tile) => ({ tile, touching }));
        return pathThrough({ squares }, { letters, path: [] }, wanted);
    }"""
    tiles = ["r", "e", "re-", "*", "a/o", "-ed", ""]
    assert page.evaluate(script, [tiles, "redo", 2]) == [2, 3, 4]
    assert page.evaluate(script, [tiles, "red", 5]) == [0, 5]
    assert page.evaluate(script, [tiles, "are", 2]) is None  # Re only begins a word
    assert page.evaluate(script, [tiles, "edo", 5]) is None  # and Ed only ends one


def test_missed_words_stand_beside_the_found_ones_that_they_extend(soil, visit):
    page = start(visit(soil()))
    type_word(page, "oil")
    end_round(page)
    expect(page.locator(".longer > b")).to_have_text(["oil"])
    expect(page.locator(".longer .word span")).to_have_text(["oils", "soil"])


def test_words_keep_their_spelling_and_link_to_wiktionary(serve, file, visit):
    dice, words = file(dice_of("masp"), "dice.txt"), file("mas\nmás\npas\npás\n")
    page = start(visit(serve("--language", "es", "--dice", dice, "--dict", words)))
    type_word(page, "más")
    tiles = [tile for row in board_on(page) for tile in row]
    for letter in "pass":
        page.mouse.click(*centres(page)[tiles.index(letter)])
    expect(page.locator("#found li")).to_have_text(["pas / pás 1", "más 1"])
    end_round(page)
    press(page, "más 1")
    expect(page.get_by_role("link", name="más")).to_have_attribute(
        "href", "https://en.wiktionary.org/wiki/m%C3%A1s#Spanish"
    )
    press(page, "History")
    page.locator("#past").get_by_role("button", name="Results").click()
    expect(page.locator("#summary")).to_contain_text("played")
    page.evaluate("sessionStorage.clear()")  # so that they come from the history alone
    page.reload()
    expect(page.locator("#own .word span")).to_have_text(["más", "pas / pás"])


def test_a_family_safe_page_does_not_repeat_a_rude_entry(url, visit):
    page = start(visit(f"{url}play?safe=1"))
    send_word(page, "damn")
    expect(page.locator("#verdict b")).to_have_text("****")


def is_on_top(locator):
    """Whether nothing covers an element's top edge or its bottom one."""
    return locator.evaluate("""(element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + width / 2, y));
        return hits.every((hit) => element.contains(hit));
    }""")


@pytest.mark.parametrize("width, height", [(390, 664), (360, 640)])
def test_nothing_covers_the_word_box_a_hint_or_the_results_board(url, visit, width, height):
    page = start(
        visit(f"{url}play?seed=3", {**PHONE, "viewport": {"width": width, "height": height}})
    )
    expect(page.locator("body.taps-paused")).to_have_count(0)
    for title in "Words left", "Try":
        box = page.locator("#hint").bounding_box()  # Playwright's own tap may scroll the page
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(page.locator("#hint-text")).to_contain_text(title)
        assert is_on_top(page.get_by_label("Your word")) and is_on_top(page.locator("#hint-text"))
    end_round(page)
    page.locator("#lists .card").last.scroll_into_view_if_needed()
    expect(page.locator("#connection")).not_to_be_in_viewport()
    assert is_on_top(page.locator("#reveal-board"))


def test_a_browser_that_is_too_old_is_told_so(url, visit):
    page = visit(url, script="delete AbortSignal.timeout")
    expect(page.locator("#loading")).to_contain_text("This browser is too old")
    expect(page.locator("#loading")).to_be_visible()


@pytest.mark.parametrize("screen", ["play", "together", "solve", "watch"])
@pytest.mark.parametrize("size", [16, 24, 32])
def test_a_narrow_phone_with_large_text(url, visit, screen, size):
    page = visit(url + screen, {**PHONE, "viewport": {"width": 320, "height": 568}})
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    page.locator("#loading").wait_for(state="detached")
    expect(page.locator("html")).to_have_css("font-size", f"{size}px")
    assert faults(page) == []
    if screen == "play":
        type_word(start(page), "a")
        assert faults(page) == []
        end_round(page)
        assert faults(page) == []
