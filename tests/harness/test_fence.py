"""What the fence allows, and that its self-test notices one that does not hold."""

import sys
from functools import partial
from pathlib import Path

import pytest

from boggle.errors import BoggleError
from boggle.harness.fence import macos, policy, self_test
from boggle.harness.launching import short_environment
from tests.fence import flaw_of_the_fence


def test_a_private_path_is_cut_out_of_a_readable_folder(tmp_path, monkeypatch):
    for name in "lib/ours/solution.py", "lib/numpy/core.py", "lib/six.py", "elsewhere/marks.csv":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(policy, "_SYSTEM", [tmp_path / "lib"])
    fence = policy.fence_round_python([tmp_path / "lib" / "ours"])
    files = [path for path in tmp_path.rglob("*.*") if fence.may_read(str(path))]
    assert sorted(path.name for path in files) == ["core.py", "six.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_the_self_test_names_all_that_an_open_fence_allows(monkeypatch, file):
    def open_fence(_, *arguments, **more):
        return policy.start_behind(None, *arguments, **more)

    monkeypatch.setattr(self_test, "start_behind", open_fence)
    with pytest.raises(BoggleError) as refusal:
        self_test.tried_fence([file("", "marks.csv")])
    said = "read other files", "write other files", "empty other files", "the network", "signal"
    for what in (*said, "start processes", "marks.csv", "--unconfined", "BOGGLE_UNCONFINED"):
        assert what in str(refusal.value)


@pytest.mark.skipif(sys.platform != "linux" or bool(flaw_of_the_fence()), reason="needs Landlock")
@pytest.mark.parametrize("version", [1, 2, 4])
def test_the_fence_holds_with_only_what_an_older_landlock_handles(version, monkeypatch):
    """These are of Ubuntu 22.04, Debian 12 and Ubuntu 24.04."""
    from landlockpy import _syscall

    monkeypatch.setattr(_syscall, "abi_version", partial(min, version, _syscall.abi_version()))
    assert self_test.tried_fence([]).readable


def test_a_system_without_a_fence_is_refused(monkeypatch):
    monkeypatch.setattr(policy, "sys", type("sys", (), {**vars(sys), "platform": "win32"}))
    with pytest.raises(BoggleError, match=r"only for Linux and macOS.*--unconfined"):
        self_test.tried_fence([])


def test_the_environment_has_nothing_of_the_users(monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    monkeypatch.setenv("HOME", "secret")
    assert "secret" not in str(short_environment("scratch"))


def test_no_path_is_written_into_the_profile_for_macos():
    command = macos.confined(["python"], ['/a "b'], ["/c)"], Path("own"))
    profile = command[command.index("-p") + 1]
    assert (profile.count("("), '"b' in profile) == (profile.count(")"), False)
    assert command[-5:] == ["-D", 'PATH0=/a "b', "-D", "PATH1=/c)", "python"]
