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
    double_tap(teacher, teacher.get_by_role("button", name="Remove Pupil 1"))
    double_tap(teacher, teacher.get_by_role("button", name="Remove", exact=True))
    expect(teacher.locator("#players bdi")).to_have_text(["Pupil 2", "Pupil 3", "Last"])
    expect(teacher.get_by_role("dialog")).to_be_hidden()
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


def test_removing_locking_and_rude_names(classroom):
    teacher, phone, [pupil] = classroom(2)
    link = phone.url
    alert = phone.get_by_role("alert")

    def try_to_join(name, refusal):
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        press(phone, "Join")
        expect(alert).to_contain_text(refusal)

    teacher.get_by_label("Family-safe").check()
    pupil.wait("roster", lambda roster: roster["isSafe"])
    teacher.reload()
    expect(teacher.get_by_label("Family-safe")).to_be_checked()
    press(teacher, "Start the round")
    expect(teacher.locator("#round")).to_be_visible()
    press(teacher, "Remove Last")
    press(teacher, "Remove")
    expect(alert).to_contain_text("The host removed you")
    expect(phone.get_by_role("button", name="Back to room")).to_have_count(0)
    try_to_join("Other", "The host removed you")
    end_round(teacher)
    expect(teacher.locator("#standings bdi")).to_have_text(["Pupil 1"])

    press(teacher, "Readmit 1 player")
    try_to_join("Damn", "family-safe")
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
