"""Right code passes in any layout or style, and one mistake fails only its own laws."""

import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from boggle import BoggleError, conformance
from boggle.conformance import LAWS, from_ml
from boggle.conformance.parts import load
from tests.conformance.test_conformance import EXAMPLES, RIGHT, SOLUTION

PRINT = 'print(", ".join(found))'
YIELD = "    if path and trie"


def failed(kind, name, old, new, file):
    assert old in SOLUTION
    factory = load(f"{file(SOLUTION.replace(old, new), 'edited.py')}:{name}")
    return [law.name for law in LAWS[kind] if not law.check(factory).passed]


@pytest.mark.parametrize(
    "old, new",
    [
        (PRINT, "print('Words found'); print(*found); print('Total', len(found))"),
        (PRINT, "print(len(found), 'words:', ', '.join(found))"),
        (PRINT, "[print(f'{word}: {len(word)}') for word in found]"),
        (PRINT, f"print('debug', set(found)); {PRINT}"),
        (YIELD, f"    print('at', ''.join(tiles[at] for at in path))\n{YIELD}"),
    ],
)
def test_layouts_and_debugging_lines_pass(old, new, file):
    assert failed("boggle", "Boggle", old, new, file) == []


def test_an_exclusive_minimum_fails_only_the_laws_of_length(file):
    assert failed("boggle", "Boggle", ">= min_length", "> min_length", file) == [
        "the_minimum_length_is_inclusive",
        "qu_counts_as_two_letters",
    ]
    assert failed("solve", "solve", ">= 3", "> 3", file) == ["words_have_three_letters_or_more"]


def test_each_student_gets_their_own_helper(tmp_path):
    for name in "a", "b":
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"owner = {name!r}")
        (tmp_path / name / "main.py").write_text("from helper import owner")
    assert [load(f"{tmp_path / name / 'main.py'}:owner") for name in "aba"] == list("aba")


def test_an_exception_is_reported_with_its_note():
    def init(seed):
        error = KeyError("the cause")
        error.add_note("a note")
        raise error

    assert LAWS["random"][0].check(init).got.startswith("KeyError: 'the cause'; a note")


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as status:
            return status.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")
@pytest.mark.parametrize(
    "command, ending",
    [("check random --name init", "SIGTERM"), ("grade cmu", "SIGHUP"), ("grade cmu", "SIGKILL")],
)
def test_a_students_process_ends_with_ours(command, ending, file, tmp_path):
    marker = tmp_path / "pid"
    report = f"with open({str(marker)!r}, 'w') as f: print(os.getpid(), file=f)"
    code = f"import os, threading\n{report}\nthreading.Event().wait(200)"
    arguments = [*command.split(), file(code, "stays.py"), "--timeout", "300"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-m", "boggle", *arguments],
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # even under nohup
    ) as ours:
        wait_until(lambda: marker.exists() and marker.read_text().endswith("\n"))
        ours.send_signal(getattr(signal, ending))
    wait_until(lambda: not is_running(int(marker.read_text())))
    assert ending == "SIGKILL" or list(tmp_path.glob("boggle-*")) == []


@pytest.mark.slow
def test_an_ml_style_module_is_checked_and_its_example_runs(run, file, capsys):
    text = (EXAMPLES / "ml_style.py").read_text()
    wrong = file(text.replace("Node(value, d.branches)", "Node(value, ())"), "wrong.py")
    law = LAWS["trie"][4]
    assert not law.check(from_ml("trie", load(str(wrong)))).passed
    output = run("check", "dict", wrong, "--ml").stdout
    example = output.partition(law.statement)[2].partition("expected: 10")[0]
    exec("\n".join(line.strip() for line in example.splitlines()), {})
    assert capsys.readouterr().out == "None\n"


def test_ml_style_generators_and_boards():
    theirs = load(str(RIGHT))
    generator = SimpleNamespace(init=theirs.Random, randomNat=theirs.Random.random_nat)
    board = SimpleNamespace(
        shake=theirs.shake,
        foldl=lambda f, init, b: b.foldl(f, init),
        lookup=theirs.Board.lookup,
        show=theirs.Board.show,
    )
    assert LAWS["random"][0].check(from_ml("random", generator)).passed
    assert all(result.passed for result in conformance.check_board(from_ml("board", board)))
    with pytest.raises(BoggleError, match="not 'solve'"):
        from_ml("solve", theirs)


def test_grading_needs_no_hypothesis():
    code = "import sys, boggle.course.runtime.judge.runner; print('hypothesis' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
