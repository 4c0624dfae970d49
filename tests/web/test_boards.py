"""Typed boards: Solve's answers and Watch's frames."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest
from attrs import frozen
from hypothesis import given, strategies as st

from boggle import GridBoard, Wordlist
from boggle.search import trace
from boggle.web import app, jobs
from boggle.web.watch_page import frames, where_lost
from tests.oracle import brute_force, touching
from tests.web.serving import PATIENCE, WORDS


@pytest.fixture
def solve(url, http):
    return lambda board, **more: http.post(
        f"{url}api/solve", content=json.dumps({"board": board, **more})
    )


def found(response):
    return {each["word"]: (each["points"], each["path"]) for each in response.json()["words"]}


@pytest.mark.parametrize(
    "board",
    ["so/il", "SOIL", "\ufeffS,O\r\nI,L\r\n", "S\tO\nI\tL", '["so", "il"]', "2 2\nS O\nI L"],
)
def test_any_form_of_a_board(solve, board):
    assert found(solve(board))["silo"] == (1, [0, 2, 3, 1])


def test_special_tiles_and_bonuses(solve):
    assert found(solve("so/il\n\nDW -\n- TL", scoring="ruzzle"))["soil"] == (12, [0, 1, 2, 3])
    special = found(solve("[re-]*[e/o]d[-ing]/"))
    assert special["receding"] == (11, [0, 1, 2, 3, 4])
    assert "coding" in special
    assert "ogre" not in special  # Re only begins a word


def test_notes_and_errors_name_the_pages_controls(solve):
    [note] = solve("qi/te").json()["notes"]
    assert "use the Plain Q switch" in note
    assert "quite" in found(solve("qi/te"))
    assert "quite" not in found(solve("qi/te", plainQ=True))
    assert "use the Size box" in solve("soiled").text
    assert solve("soiled", size="2x3").json()["board"]["columns"] == 3
    assert "like 4x4" in solve("soiled", size="6").text
    assert solve("so/i\ud800").status_code == 400
    assert "the limit is 900 squares" in solve("a" * 31**2).text


def test_family_safe_leaves_out_rude_words(solve):
    assert "damn" in found(solve("da/mn"))
    assert "damn" not in found(solve("da/mn", safe=True))


@frozen
class Endless:
    """A job that says which process has it, and lasts as long as that file does."""

    flag: Path

    def prepare(self):
        pass

    def run(self):
        self.flag.write_text(str(os.getpid()))
        while self.flag.exists():
            time.sleep(0.05)
        return GridBoard(["a"]), {}


@pytest.mark.slow
def test_a_hard_board_holds_up_no_room_and_no_easy_board(
    soil, connect, http, tmp_path, monkeypatch
):
    flag = tmp_path / "flag"
    monkeypatch.setattr(app, "read_watch_job", lambda *_: Endless(flag))
    url = soil()
    with ThreadPoolExecutor() as threads:
        hard = threads.submit(http.post, f"{url}api/watch", json={})
        try:
            give_up = time.monotonic() + PATIENCE
            while not (flag.exists() and flag.read_text()) and time.monotonic() < give_up:
                time.sleep(0.05)
            assert int(flag.read_text()) != os.getpid()
            player = connect(url)
            player.do("open", name="Red")
            player.do("start")
            assert player.do("enter", word="oil")["isAccepted"]
            assert list(found(http.post(f"{url}api/solve", json={"board": "oil/"}))) == ["oil"]
            assert not hard.done()
        finally:
            flag.unlink(missing_ok=True)


@pytest.mark.slow
def test_a_job_is_stopped_when_its_time_is_up(soil, http, tmp_path, monkeypatch):
    monkeypatch.setattr(app, "read_watch_job", lambda *_: Endless(tmp_path / "flag"))
    response = http.post(f"{soil(job_seconds=0.05)}api/watch", json={})
    assert response.text == "that board is too hard: the limit is 0.05 seconds"


def test_a_long_list_is_not_taken_for_a_hard_board(monkeypatch):
    events = []
    job = Mock(prepare=lambda: events.append("prepared"), run=lambda: (GridBoard(["a"]), {}))
    monkeypatch.setattr(jobs, "Timer", lambda *_: Mock(start=lambda: events.append("timed")))
    jobs._answer(job, 10)
    assert events == ["prepared", "timed"]


def test_only_so_many_boards_may_wait(soil, http):
    assert "busy" in http.post(f"{soil(waiting_jobs=0)}api/solve", json={"board": "so/il"}).text


@pytest.mark.parametrize(
    "board, words, reason",
    [
        ("a" * 36, "a", "the limit is 25 squares"),
        ("a" * 25, "a" * 25, "the limit is 500 paths"),
        ("so/il", "a" * 150, "the limit is 150 nodes"),
        ("so/il", " , ", "give some words"),
        ("s*/il", "oil", "has no blank"),
    ],
)
def test_what_cannot_be_watched(url, http, board, words, reason):
    assert reason in http.post(f"{url}api/watch", json={"board": board, "words": words}).text


def test_the_handouts_search_from_s():
    board = GridBoard(["so", "il"])
    shown = frames(board, list(trace(board, Wordlist(WORDS))))
    told = [
        f"{each.kind} {each.prefix}" + (f"+{board.lookup(each.square)}" if each.square else "")
        for each in shown
    ]
    assert ", ".join(told[1:15]) == (
        "extend s, extend so, used so+s, extend soi, used soi+s, used soi+o, word soil, "
        "used soil+s, used soil+o, used soil+i, back soi+l, back so+i, prune so+l, back s+o"
    )


@given(
    st.lists(
        st.lists(st.sampled_from(["a", "b", "ab", "."]), min_size=2, max_size=2),
        min_size=1,
        max_size=3,
    ),
    st.lists(st.text("ab", min_size=1, max_size=5), min_size=1, max_size=4),
)
def test_frames_are_the_trace_with_a_true_reason_for_each_turn(rows, words):
    board = GridBoard(rows)
    steps = list(trace(board, Wordlist(words)))
    shown = frames(board, steps)
    arrivals = [each for each in shown if each.kind in ("extend", "word", "repeat")]
    assert [(each.prefix, each.path, each.kind != "extend") for each in arrivals] == steps
    kept = [each.prefix for each in shown if each.kind == "word"]
    assert sorted(kept) == sorted({step.prefix for step in steps if step.is_word})
    left = [(*each.path, each.square) for each in shown if each.kind == "back"]
    assert sorted(left) == sorted(step.path for step in steps)
    for each in shown:
        if each.kind == "prune":
            tried = each.prefix + rows[each.square[0]][each.square[1]]
            assert not any(word.startswith(tried) for word in words)
        if each.kind in ("prune", "used"):
            assert (each.square in each.path) == (each.kind == "used")
            assert not each.path or touching(each.path[-1], each.square)


@pytest.mark.parametrize(
    "word, kind, prefix, tile",
    [
        ("soils", "used", "soil", "s"),  # S is used
        ("solo", "used", "sol", "o"),
        ("soap", "back", "s", "o"),  # no A
        ("zoo", "done", "", None),
    ],
)
def test_the_step_at_which_a_word_is_lost(word, kind, prefix, tile):
    board = GridBoard(["so", "il"])
    shown = frames(board, list(trace(board, Wordlist([*WORDS, word]))))
    lost = shown[where_lost(word, board, shown)]
    assert (lost.kind, lost.prefix) == (kind, prefix)
    assert (lost.square and board.lookup(lost.square)) == tile


def test_just_the_words_that_are_not_on_the_board_are_lost(url, http):
    words = "cat car care cart coat cod cords dose rent terse tent zero".split()
    question = {"board": "cat/ore/dsn", "words": " ".join(words)}
    shown = http.post(f"{url}api/watch", json=question).json()["frames"]
    lost = [word.lower() for frame in shown for word in frame["lost"]]
    assert sorted(lost) == sorted({*words} - {*brute_force(["cat", "ore", "dsn"], words)}) != []


@pytest.mark.slow
def test_the_bonuses_for_dealt_boards_are_not_forced_on_typed_ones(soil, http):
    url = soil("--scoring", "ruzzle", "--bonus", "TW - / - -")
    assert found(http.post(f"{url}api/solve", json={"board": "soil/"}))["soil"][0] == 4
    watched = http.post(f"{url}api/watch", json={"board": "sox/ilx", "words": "soil"})
    assert watched.status_code == 200, watched.text
