"""Typed boards are worked on in other processes, so that a hard one holds up nothing else."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest
from attrs import frozen

from boggle import GridBoard
from boggle.web import app, jobs
from tests.web.serving import PATIENCE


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
            easy = http.post(f"{url}api/solve", json={"board": "oil/"}).json()
            assert [each["word"] for each in easy["words"]] == ["oil"]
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
