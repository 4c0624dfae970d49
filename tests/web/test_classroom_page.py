"""A teacher's projector and a class. One pupil has a browser, and the others only a socket."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    PHONE,
    PROJECTOR,
    double_tap,
    end_round,
    faults,
    join,
    open_projector,
    press,
    remove,
    reopened,
    type_word,
)
from tests.web.serving import enter

pytestmark = pytest.mark.slow

FULL_HD = {"viewport": {"width": 1920, "height": 1080}}


@pytest.fixture
def classroom(soil, visit, connect):
    def classroom(size, device=PROJECTOR, **options):
        url = soil(public="http://192.0.2.123:8044/")
        teacher = visit(f"{url}together", device, **options)
        code = open_projector(teacher)
        pupils = [connect(url) for _ in range(size - 1)]
        for number, pupil in enumerate(pupils, 1):
            pupil.do("join", code=code, name=f"Pupil {number}")
        phone = join(visit(f"{url}join/{code}", PHONE, **options), "Last")
        expect(teacher.locator("#players li")).to_have_count(size)
        return teacher, phone, pupils

    return classroom


def check_fit(page, rows, count, *buttons, share=32):
    """Each name is whole and on the screen, in type of 1/share of its height; so is each button."""
    expect(page.locator(f"{rows} li")).to_have_count(count)
    height = page.viewport_size["height"]
    names = page.locator(f"{rows} bdi").evaluate_all("""names => names.map((name) => {
        const box = name.getBoundingClientRect();
        const hit = document.elementFromPoint(box.x, box.bottom - 9);
        const size = parseFloat(getComputedStyle(name.firstChild).fontSize);
        const isOnTop = name.parentElement.contains(hit);
        return [size, isOnTop, name.scrollWidth - box.width];
    })""")
    assert all(size >= height / share and is_on_top and cut < 1 for size, is_on_top, cut in names)
    for name in *buttons, "Close the room":
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("#address")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    assert faults(page) == []


@pytest.mark.parametrize("device, scheme", [(PROJECTOR, "light"), (FULL_HD, "dark")])
def test_40_players_fit_on_a_projector_and_a_phone_puts_its_own_first(classroom, device, scheme):
    teacher, phone, pupils = classroom(40, device, color_scheme=scheme)
    check_fit(teacher, "#players", 40, "Start the round")
    expect(phone.locator("#players bdi").first).to_have_text("Last")
    expect(phone.locator("#players bdi").first).to_be_in_viewport()

    press(teacher, "Start the round")
    type_word(phone, "oil")
    enter(pupils[20], "soil", "silo")
    check_fit(teacher, "#rivals", 40, "End round")
    expect(teacher.locator("#board")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#rivals bdi").first).to_have_text("Last")
    assert (
        phone.locator("#found").bounding_box()["y"] < phone.locator("#rivals").bounding_box()["y"]
    )

    end_round(teacher)
    check_fit(teacher, "#standings", 40, "Next round", "Room")
    expect(teacher.locator("#standings .rank")).to_have_text(["1", "2", *["3"] * 38])
    expect(teacher.locator("#standings bdi").first).to_have_text("Pupil 21")
    expect(phone.get_by_text("Your rank is 2 of 40")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#own .word").first).to_have_text("oil 1")
    expect(phone.locator("#own .word").first).to_be_in_viewport(ratio=1)
    assert faults(phone) == []


def test_large_scores_leave_room_for_the_names(classroom):
    teacher, phone, pupils = classroom(40)
    teacher.locator("#scoring").select_option("word-hunt")
    for button in "Start the round", "Next round":
        press(teacher, button)
        expect(phone.locator("#round")).to_be_visible()
        enter(pupils[38], "soil", "silo", "oils", "oil")
        end_round(teacher)
    expect(teacher.locator("#standings li").first).to_contain_text("Pupil 39+1,3002,600")
    check_fit(teacher, "#standings", 40, "Next round", share=40)
    expect(teacher.locator("#head-count")).to_have_text("40 players")
    press(teacher, "Room")
    teacher.locator("#scoring").select_option("boggle")  # whose points are far smaller
    expect(teacher.get_by_label("Reset the scores")).to_be_checked()
    press(teacher, "Last results")
    teacher.reload()
    for answer in "Cancel", "Reset and start":
        expect(teacher.locator("#standings b").first).to_have_text("2,600")
        press(teacher, "Next round")
        expect(teacher.get_by_role("dialog")).to_contain_text("Reset the scores?")
        press(teacher, answer)
    end_round(teacher)
    expect(teacher.locator("#standings b").first).to_have_text("0")


def test_the_teacher_keeps_the_controls_of_a_room_of_30(classroom):
    teacher, phone, pupils = classroom(30)
    press(teacher, "Start the round")
    type_word(phone, "oil")
    teacher.reload()
    end_round(teacher)
    teacher.get_by_role("link", name="Solve").click()
    expect(teacher.get_by_role("button", name="Solve")).to_be_visible()
    assert pupils[0].refusal("start", afresh=True) == "only the host can do that"
    expect(phone.get_by_role("button", name="Waiting for the host")).to_be_disabled()
    teacher.get_by_role("link", name="Together").click()
    expect(teacher.locator("#standings li").first).to_contain_text("Last1")

    teacher = reopened(teacher)
    teacher.get_by_role("button", name="as its host").click()
    press(teacher, "Next round")
    expect(phone.locator("#round")).to_be_visible()
    hosts = {each["host"]["number"] for each in pupils[0].heard if each["type"] == "roster"}
    assert hosts == {0}


def test_a_double_tap_is_one_action(classroom):
    teacher, phone, _ = classroom(4)
    colours = "avatars => avatars.map((avatar) => getComputedStyle(avatar).backgroundColor)"
    before = teacher.locator("#players .avatar").evaluate_all(colours)
    double_tap(teacher, teacher.get_by_role("button", name="Manage Pupil 1"))
    double_tap(teacher, teacher.get_by_role("button", name="Remove player"))
    double_tap(teacher, teacher.get_by_role("button", name="Remove", exact=True))
    expect(teacher.locator("#players bdi")).to_have_text(["Pupil 2", "Pupil 3", "Last"])
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    assert teacher.locator("#players .avatar").evaluate_all(colours) == before[1:]

    double_tap(teacher, teacher.get_by_role("button", name="Start the round"))
    double_tap(teacher, teacher.get_by_role("button", name="End round"))
    type_word(phone, "oil")
    assert faults(teacher) == []
    double_tap(teacher, teacher.get_by_role("button", name="End it"))
    double_tap(teacher, teacher.get_by_role("button", name="Room", exact=True))
    double_tap(teacher, teacher.get_by_role("button", name="Last results"))
    expect(teacher.locator("#headline")).to_be_visible()
    expect(phone.locator("#headline")).to_have_text("Last wins round 1")


def test_removing_and_locking(classroom):
    teacher, phone, _ = classroom(2)
    link = phone.url
    alert = phone.get_by_role("alert")

    def try_to_join(name, refusal):
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        press(phone, "Join")
        expect(alert).to_contain_text(refusal)

    press(teacher, "Start the round")
    expect(teacher.locator("#round")).to_be_visible()
    remove(teacher, "Last")
    expect(alert).to_contain_text("The host removed you")
    expect(phone.get_by_role("button", name="Back to room")).to_have_count(0)
    try_to_join("Other", "The host removed you")
    end_round(teacher)
    expect(teacher.locator("#standings bdi")).to_have_text(["Pupil 1"])

    press(teacher, "Readmit 1 player")
    teacher.get_by_label("Locked").check()
    try_to_join("Other", "locked")
    teacher.get_by_label("Locked").uncheck()
    join(phone, "Other")
    press(teacher, "Next round")
    type_word(phone, "oil")
    press(phone, "Leave the room")
    press(phone, "Leave")
    expect(teacher.locator("#rivals bdi")).to_have_text(["Pupil 1"])


def test_an_empty_room_cannot_start_and_a_wrong_link_says_so_at_once(url, visit):
    teacher = visit(f"{url}together")
    open_projector(teacher)
    expect(teacher.get_by_role("button", name="Start the round")).to_be_disabled()
    expect(visit(f"{url}join/AAAA").locator("#no-room")).to_contain_text("There is no room")


def test_a_class_starts_family_safe_and_a_reload_keeps_what_the_teacher_changed(url, visit):
    teacher = visit(f"{url}together", locale="en-GB")
    code = open_projector(teacher)
    expect(teacher.get_by_label("Family-safe")).to_be_checked()
    expect(teacher.locator("#list")).to_have_value("school-gb")
    chosen = {"#edition": "classic", "#list": "common", "#time": "60"}
    for menu, value in chosen.items():
        teacher.locator(menu).select_option(value)
    phone = join(visit(f"{url}join/{code}", PHONE), "Red")
    expect(phone.locator("#time")).to_have_value("60")  # so the room has them
    teacher.reload()
    for menu, value in chosen.items():
        expect(teacher.locator(menu)).to_have_value(value)
    press(teacher, "Start the round")
    end_round(teacher)
    for page in teacher, phone:
        page.locator("#lists .word").first.click()
        expect(page.locator("#reveal-caption b")).not_to_be_empty()
        expect(page.locator("#reveal-caption a")).to_have_count(0)  # Wiktionary has no filter


def test_the_teacher_decides_about_names(classroom, visit):
    teacher, phone, _ = classroom(1)
    dong, rude = (join(visit(phone.url, PHONE), name) for name in ("Dong", "MrPenis"))
    expect(dong.locator("#own-name")).to_contain_text("Others see you as Seat 2")
    press(teacher, "Start the round")
    type_word(rude, "oil")
    end_round(teacher)
    expect(teacher.locator("#headline")).to_have_text("Seat 3 wins round 1")
    press(teacher, "Check 2 names")
    assert not any(name in teacher.content() for name in ("Dong", "Penis"))
    assert faults(teacher) == faults(dong) == []
    press(teacher, "Show the name")
    expect(teacher.get_by_role("dialog")).to_contain_text("Dong")
    press(teacher, "Accept it")
    press(teacher, "Check 1 name")
    for name in "Last", "Green":
        teacher.get_by_label("New name").fill(name)
        press(teacher, "Rename")
        if name == "Last":
            expect(teacher.get_by_role("dialog")).to_contain_text("is taken")
    expect(phone.locator("#headline")).to_have_text("Green wins round 1")
    expect(teacher.locator("#standings bdi")).to_have_text(["Green", "Last", "Dong"])
    expect(dong.locator("#own-name")).to_be_empty()
    expect(teacher.locator("#check-names")).to_be_hidden()


def test_a_spare_phone_takes_over_a_seat(classroom, visit):
    teacher, phone, _ = classroom(2)
    press(teacher, "Start the round")
    type_word(phone, "oil")
    spare = visit(phone.url, PHONE)
    spare.get_by_label("Your name").fill("Last")
    press(spare, "Join")
    expect(spare.get_by_role("alert")).to_contain_text("ask the host to give you that seat")
    press(teacher, "Manage Last")
    press(teacher, "Give the seat to a new phone")
    expect(phone.get_by_role("alert")).to_contain_text("gave your seat to another phone")
    press(spare, "Join")
    expect(spare.locator("#found li")).to_have_text(["oil 1"])


def test_long_names_that_differ_at_the_end_are_whole(classroom, connect):
    teacher, phone, pupils = classroom(36)
    url, _, code = phone.url.rpartition("join/")
    for name in "MAMMOTHS W", "MAMMOTHS M", "W" * 20, "Wonderful Wombats 2":
        connect(url).do("join", code=code, name=name)
    teacher.locator("#scoring").select_option("word-hunt")
    for button in "Start the round", "Next round":
        press(teacher, button)
        expect(phone.locator("#round")).to_be_visible()
        enter(pupils[0], "soil", "silo", "oils")
        end_round(teacher)
    expect(teacher.locator("#standings li")).to_have_count(40)
    spills = teacher.locator("#standings bdi").evaluate_all("""names => names.filter((name) => {
        const text = new Range();
        text.selectNodeContents(name.firstChild);
        const [drawn, room] = [text, name].map((each) => each.getBoundingClientRect());
        return drawn.right > room.right + 1 || room.height > name.parentElement.offsetHeight + 1;
    }).map((name) => name.textContent)""")
    assert spills == []


def test_each_room_that_a_browser_hosts_can_be_reopened(url, visit):
    first = visit(f"{url}together")
    second = first.context.new_page()
    second.goto(f"{url}together")
    codes = [open_projector(page) for page in (first, second)]
    page = first.context.new_page()
    page.goto(f"{url}join/{codes[0]}")  # while another tab shows it, this one only offers it
    expect(page.get_by_role("button", name=f"Back to room {codes[0]} as its host")).to_be_visible()
    first.close()
    second.close()
    page.goto(f"{url}together")
    expect(page.get_by_role("button", name="as its host")).to_have_count(2)
    page.goto(f"{url}join/{codes[0]}")
    expect(page.get_by_role("button", name="Close the room")).to_be_visible()
    expect(page.locator("#room-code")).to_have_text(codes[0])
