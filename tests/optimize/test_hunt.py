import itertools
import json
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from boggle import EDITIONS, BoggleError, Wordlist, load_wordlist
from boggle.optimize import best_boards, checkpoint
from tests.optimize.every_board import images, sized
from tests.oracle import can_roll, totals

WORDS = Wordlist(["abc", "cab", "abba", "bacca", "cabbac", "ccc", "aca", "bcbc"])
STORED = Path(__file__).parents[1] / "stored" / "checkpoint-v1.json"


@pytest.mark.parametrize("objective", ["points", "words"])
@pytest.mark.parametrize("size", [(2, 3), (2, 2), (1, 5)])
def test_the_top_boards_are_those_of_an_exhaustive_search(size, objective):
    every = {
        min(images(rows))
        for rows in itertools.product(itertools.product("abc", repeat=size[1]), repeat=size[0])
    }
    column = objective == "words"
    found = best_boards(WORDS, rules=sized(*size), objective=objective, runs=6, top=3, seed=1)
    assert [getattr(f, objective) for f in found] == sorted(
        (totals(rows, WORDS)[column] for rows in every), reverse=True
    )[:3]
    assert len({f.board.rows for f in found} & every) == 3
    assert all((f.points, f.words) == totals(f.board.rows, WORDS) for f in found)


def test_a_seed_gives_one_result_on_any_executor_and_with_any_legs(monkeypatch):
    def hunt(**where):
        return best_boards(
            load_wordlist("common"), rules=sized(3, 4), runs=3, top=40, seed=5, **where
        )

    alone = hunt()
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert hunt(executor=pool) == alone
    monkeypatch.setattr("boggle.optimize.workers.LEG", 0.003)
    with ThreadPoolExecutor(3) as pool:
        assert hunt(executor=pool, jobs=3) == alone


@pytest.mark.parametrize("name", ["classic", "super-big"])
def test_rollable(name):
    rules = EDITIONS[name]
    found = best_boards(
        Wordlist(["jkxz", "eeee", "quqa"]), rules=rules, rollable=True, runs=1, top=20
    )
    assert len(found) == 20 and all(can_roll(f.board.rows, rules.dice) for f in found)


def test_any_alphabet_and_qu():
    words = ["ёжик", "кит", "quiz"]
    [found] = best_boards(Wordlist(words), rules=sized(3, 3), target=3, seed=1)
    assert totals(found.board.rows, words) == (3, 3)


@pytest.mark.parametrize(
    "options",
    [{"rules": sized(9, 2)}, {"runs": 0}, {"objective": "luck"}, {"seconds": float("nan")}],
)
def test_refusals(options):
    with pytest.raises(BoggleError):
        best_boards(WORDS, **options)


def test_the_command(run, file):
    arguments = ["best", "--size", "1x3", "--dict", file("pot\ntop\ncat\n"), "--jobs", 1]
    assert (
        run(*arguments, "--runs", 6, "--seed", 1, "--top", 2).stdout == "pot/\t2\t2\ncat/\t1\t1\n"
    )
    assert "not reached" in run(*arguments, "--runs", 1, "--target", 3).stderr
    assert run(*arguments, "--runs", 1, "--seconds", 1).exit_code == 2


def test_a_hunt_resumes_after_a_kill(run, tmp_path):
    path = tmp_path / "hunt.json"
    arguments = ["best", "--size", "3x4", "--dict", "common", "--jobs", "2", "--top", "9"]
    command = [sys.executable, "-m", "boggle", *arguments, "--checkpoint", path]

    def finished():
        record = json.loads(path.read_text()) if path.exists() else {"started": 0, "unfinished": []}
        return record["started"] - len(record["unfinished"])

    with subprocess.Popen(
        [*command, "--seed", "4", "--runs", "999"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        while finished() < 2:
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
        assert process.stdout.read() == b""  # which ends only when the workers are gone too
    done, runs, seen = finished(), json.loads(path.read_text())["started"] + 1, []
    best_boards(
        load_wordlist("common"), rules=sized(3, 4), runs=runs, checkpoint=path, progress=seen.append
    )
    assert (seen[0].runs, seen[-1].runs, seen[-1].seed) == (done, runs, 4)
    resumed = run(*arguments, "--runs", runs, "--checkpoint", path).stdout
    assert resumed == run(*arguments, "--runs", runs, "--seed", 4).stdout != ""


def test_a_stored_version_1_checkpoint_opens_whole(file):
    seen = []
    path = file(STORED.read_bytes())
    found = best_boards(
        WORDS, rules=sized(2, 2), runs=2, top=100, checkpoint=path, progress=seen.append
    )
    assert (seen[-1].runs, seen[-1].boards, seen[-1].seed) == (2, 0, 1)
    assert len(found) == len(json.loads(STORED.read_text())["best"]) > 5
    assert all((f.points, f.words) == totals(f.board.rows, WORDS) for f in found)


def test_a_checkpoint_opens_without_the_settings_that_came_after_it(file, monkeypatch):
    def hunt(later):
        monkeypatch.setattr(checkpoint, "settings_of", lambda p: settings(p) | {"later": later})
        return best_boards(WORDS, rules=sized(2, 2), runs=2, checkpoint=file(STORED.read_bytes()))

    settings = checkpoint.settings_of
    assert hunt(None)[0].points == 3
    with pytest.raises(BoggleError, match="has later None"):
        hunt("in use")


@pytest.mark.parametrize(
    ("damage", "change", "message"),
    [
        (str, {"wordlist": Wordlist(["abc"])}, "different word list"),
        (str, {"rules": sized(2, 3)}, "size 2x2"),
        (str, {"objective": "words"}, "objective points"),
        (str, {"rollable": True}, "dice"),
        (str, {"seed": 2}, "seed 1"),
        (lambda text: text[:-20], {}, "damaged"),
        (lambda text: "", {}, "damaged"),
        (lambda text: "[]", {}, "damaged"),
        (lambda text: text.replace('"started": 2', '"started": 3'), {}, "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), {}, "later release"),
    ],
)
def test_a_checkpoint_that_does_not_fit_is_refused_and_kept(file, damage, change, message):
    path = file(text := damage(STORED.read_text()))
    options = {"wordlist": WORDS, "rules": sized(2, 2), "runs": 9, "checkpoint": path} | change
    with pytest.raises(BoggleError, match=message):
        best_boards(options.pop("wordlist"), **options)
    assert path.read_text() == text


def test_a_board_is_not_confirmed_by_the_search_that_found_it(monkeypatch):
    """The compiled search is made to see every square as next to every other."""

    class Deluded:
        def small_words(self, rows, min_length):
            return [word for word in words if sorted(word) == sorted(rows[0])]

        def score(self, tiles, height, width):
            return (len(self.small_words([tiles], 3)),) * 2

    words = ["act", "cat", "tca"]
    monkeypatch.setattr("boggle.optimize.annealing.COMPILED", False)
    monkeypatch.setattr("boggle.engine.solver.index_of", lambda wordlist: Deluded())
    monkeypatch.setattr("boggle.engine.compiled.make_scorer", lambda index, award: index)
    with pytest.raises(BoggleError, match="does not confirm"):
        best_boards(Wordlist(words), rules=sized(1, 3), runs=1, seed=1)
