"""An evaluator in another process, whose lines may end it or send its judge anything."""

import json
import os
from contextlib import closing

import pytest
from attrs import evolve

from boggle.errors import BoggleError
from boggle.harness.evaluator import GaveUp
from boggle.harness.example import Example, ExampleFailed
from boggle.harness.launching import installed_packages
from boggle.harness.outcomes import ProcessEnded
from boggle.harness.remote import PythonLaunch, RemoteEvaluator
from tests.paths import PACKAGE

pytestmark = pytest.mark.slow


@pytest.fixture
def evaluator(tmp_path):
    (tmp_path / "files").mkdir()
    path, maker = [str(PACKAGE.parent), *installed_packages()], "boggle.harness.evaluator"
    launch = PythonLaunch(
        tmp_path / "files", "", path, None, 2**30, f"{maker}:LocalEvaluator", {"names": {}}
    )
    with closing(RemoteEvaluator(launch, lives=2, seconds=9)) as evaluator:
        yield evaluator


def test_an_example_goes_on_in_a_new_process_until_the_lives_are_used_up(evaluator):
    first = Example(evaluator)
    first("import os; words = ['soil']")
    assert first.evaluate("os.getpid()", "") != os.getpid()
    for _ in range(3):  # the same line does not cost another life
        with pytest.raises(ExampleFailed) as failure:
            Example(evaluator)("import os; os._exit(3)")
        assert failure.value.raised(ProcessEnded)
        assert failure.value.got == "the process exited (status 3)"
    assert first.evaluate("words", "") == ["soil"]
    with pytest.raises(GaveUp, match="status 4"):
        first("os._exit(4)")


@pytest.mark.parametrize(
    "reply",
    [
        "7",
        "\xff",
        "[" * 100_000,
        json.dumps([1, 2, None, []]),
        json.dumps([{"kind": "os"}, "", None, []]),
        json.dumps([None, "", ["Error", [], "", "", "", 0], []]),
        json.dumps([None, "", ["Error", ["a"], "", 0], []]),
        json.dumps([None, "", None, [7]]),
    ],
    ids=lambda reply: ascii(reply[:40]),
)
def test_what_is_no_reply_is_refused(evaluator, reply):
    with pytest.raises(GaveUp, match="no reply"):
        Example(evaluator)(f"import os; os.write(4, {reply.encode('latin-1')!r} + b'\\n')")


def test_a_line_without_end_is_not_read_whole(evaluator):
    with pytest.raises(GaveUp, match="no reply"):
        Example(evaluator)("import os\nwhile True: os.write(4, bytes(2**20))")


def test_an_evaluator_that_cannot_start_is_our_failure_and_says_why(evaluator):
    evaluator.launch = evolve(evaluator.launch, maker="not_installed:evaluator")
    with pytest.raises(BoggleError, match=r"could not start: .*not_installed"):
        Example(evaluator)("pass")
