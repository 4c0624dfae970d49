"""A room's scores: on the screen, in a file, on paper, and after the room has gone."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests import paths
from tests.web.browsing import (
    PHONE,
    end_round,
    faults,
    join,
    open_projector,
    press,
    reopened,
    storing,
    type_word,
)
from tests.web.serving import enter, restart, skip_ahead

pytestmark = pytest.mark.slow

STORED = (paths.STORED / "web-scores-v1.json").read_text("utf-8")


def table_on(page):
    expect(page.locator("#score-table")).to_be_visible()
    return [row.locator("th, td").all_text_contents() for row in page.locator("tbody tr").all()]


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download CSV")
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


def printed_pages(page, **paper):
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(margin=margin, **paper)))


@pytest.fixture
def after_two_rounds(visit, connect):
    """The teacher's page and the code. Red has 2 points and then 1; the next pupil, 0 and 1."""

    def after_two_rounds(url, *others):
        teacher = visit(f"{url}together", color_scheme="dark")
        code = open_projector(teacher)
        red, *pupils = (connect(url) for _ in range(1 + len(others)))
        for pupil, name in zip([red, *pupils], ["Red", *others], strict=True):
            pupil.do("join", code=code, name=name)
        press(teacher, "Start the round")
        red.round(1)
        enter(red, "oil", "soil")
        end_round(teacher)
        press(teacher, "Next round")
        red.round(2)
        enter(red, "oil")
        enter(pupils[0], "silo")
        end_round(teacher)
        expect(teacher.locator("#headline")).to_contain_text("round 2")
        return teacher, code

    return after_two_rounds


def test_names_stay_text_in_the_file(soil, after_two_rounds):
    plain = ['Zoë "Z", 2', "x<b>y</b>", "Mark 2", "a;=1+1"]
    risky = ["=1+1", "+1", "-1", "@x", "007", "1/2", "TRUE", "May 2"]
    teacher, _ = after_two_rounds(soil(), *plain, *risky)
    press(teacher, "Scores")
    head, *rows = downloaded(teacher)
    assert head == ["Name", "Rank", "Total", "Round 1", "Round 2"]
    assert rows[:2] == [["Red", "1", "3", "2", "1"], [plain[0], "2", "1", "0", "1"]]
    assert [row[0] for row in rows[1:]] == [*plain, *(f"'{name}" for name in risky)]
    assert [row[1] for row in table_on(teacher)[1:]] == [*plain, *risky]
    assert faults(teacher) == []


def test_a_class_of_40_prints_on_one_page_from_any_screen(soil, after_two_rounds):
    teacher, _ = after_two_rounds(soil(), *(f"Pupil {number}" for number in range(39)))
    for screen in "Room", "Scores":
        assert printed_pages(teacher, format="A4") == printed_pages(teacher, format="Letter") == 1
        press(teacher, screen)
    assert printed_pages(teacher, format="A4", landscape=True) == 1
    teacher.emulate_media(media="print")
    expect(teacher.get_by_role("button")).to_have_count(0)
    assert len(table_on(teacher)) == 40


def test_a_winner_who_leaves_keeps_their_row(soil, visit):
    url = soil()
    teacher = visit(f"{url}together")
    phone = join(visit(f"{url}join/{open_projector(teacher)}", PHONE), "Red")
    press(teacher, "Start the round")
    type_word(phone, "oil")
    end_round(teacher)
    expect(phone.locator("#reveal")).to_be_visible()
    press(phone, "Leave the room")
    press(phone, "Leave")
    expect(teacher.locator("#head-count")).to_have_text("0 players")
    expect(teacher.locator("#headline")).to_have_text("Red wins round 1")
    expect(teacher.locator("#standings bdi")).to_have_text(["Red"])
    expect(phone.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize("end", ["restart", "idle", "close"])
def test_the_projector_keeps_its_table_when_the_room_goes(soil, after_two_rounds, no_pings, end):
    url = soil()
    teacher, code = after_two_rounds(url, "Green")
    if end == "restart":
        restart(url)
    elif end == "idle":
        skip_ahead(url, 3600)
    else:
        press(teacher, "Close the room")
        press(teacher, "Close it")
    expected = [["1", "Red", "3", "2", "1"], ["2", "Green", "1", "0", "1"]]
    assert table_on(teacher) == expected
    teacher = reopened(teacher)
    press(teacher, f"Scores of room {code}")
    teacher.reload()
    assert table_on(teacher) == expected
    press(teacher, "Delete")
    teacher.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(teacher.locator("#join")).to_be_visible()
    expect(teacher.locator("#tables li")).to_have_count(0)


def test_stored_scores_open_and_a_long_match_fits_its_page(url, visit):
    page = visit(f"{url}together", PHONE, storage_state=storing(url, scores=STORED))
    [table] = json.loads(STORED)["tables"]
    press(page, f"Scores of room {table['code']}")
    assert table_on(page) == [
        ["1", "Red", "78", "6", *map(str, range(4, 13))],
        ["2", "Green", "11", "2", *"1" * 9],
    ]
    assert downloaded(page)[2] == ["Green", "2", "11", "", *"1" * 11]
    assert faults(page) == []
    page.go_back()
    expect(page.locator("#join")).to_be_visible()


def test_scores_are_written_as_the_sample_is_but_never_over_a_later_version(soil, after_two_rounds):
    teacher, _ = after_two_rounds(soil(), "Green")
    [written], [sample] = (
        json.loads(text)["tables"]
        for text in (teacher.evaluate("localStorage['boggle.scores']"), STORED)
    )
    assert (written.keys(), written["rows"][0].keys()) == (sample.keys(), sample["rows"][0].keys())
    teacher.evaluate("""localStorage["boggle.scores"] = '{"version": 2}'""")
    teacher.reload()
    press(teacher, "Scores")
    assert len(table_on(teacher)) == 2
    expect(teacher.locator("#scores-problem")).to_contain_text("a newer version")
    assert teacher.evaluate("localStorage['boggle.scores']") == '{"version": 2}'
