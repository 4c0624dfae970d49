"""A kernel without Landlock: `grade` and `check` refuse, and Gradescope's autograder does not."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.course.confinement import attempts
from tests.course.grader import require_jdk, write
from tests.course.test_assign import on_gradescope, set_up
from tests.course.wrong import FIVE
from tests.fence import IS_ROOT, require

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs seccomp")]


@pytest.fixture
def without_landlock(public):
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), 444)  # landlock_create_ruleset, everywhere
    return rules.load


@pytest.mark.parametrize("command", ["grade cmu a.py", "check random a.py:init"])
def test_a_command_refuses_and_names_both_ways_on(office, without_landlock, command):
    write(office.path, {"a.py": FIVE})
    refused = office.run(*command.split(), preexec_fn=without_landlock)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert all(said in refused.stderr for said in ("Landlock", "--unconfined", "BOGGLE_UNCONFINED"))
    by_flag = office.run(*command.split(), "--unconfined", preexec_fn=without_landlock)
    by_variable = office.run(*command.split(), preexec_fn=without_landlock, BOGGLE_UNCONFINED="1")
    assert (by_flag.returncode, by_flag.stdout) == (0, by_variable.stdout)


def test_assign_and_the_students_checker_need_no_fence(office, without_landlock):
    write(
        office.path / "instructor", {"rubric.toml": attempts.RUBRIC, "mine.py": attempts.OWN_TESTS}
    )
    assert office.run("assign", "berkeley", ".", preexec_fn=without_landlock).returncode == 0
    command = [office.python, "students/check.pyz", "instructor/solution.py"]
    subprocess.run(**office.options() | {"args": command}, preexec_fn=without_landlock, check=True)


@pytest.mark.parametrize("has_landlock", [True, False])
@pytest.mark.parametrize("language", ["py", "java"])
def test_on_gradescope_the_code_is_another_users(
    language, has_landlock, public, run, without_landlock
):
    require(IS_ROOT, "Gradescope runs its autograder as root")
    if language == "java":
        require_jdk()
    course = Path(tempfile.mkdtemp(dir=public))
    course.chmod(0o755)
    write(course / "instructor", {"rubric.toml": attempts.RUBRIC, "mine.py": attempts.OWN_TESTS})
    run("assign", "berkeley", course)
    root = on_gradescope(course)
    set_up(root)

    def results(in_python, in_java):
        files = attempts.in_java(in_java) if language == "java" else attempts.in_python(in_python)
        write(root / "submission", files)
        subprocess.run(
            ["bash", root / "run_autograder"],
            env={"PATH": os.environ["PATH"]},
            preexec_fn=None if has_landlock else without_landlock,
        )
        given = json.loads((root / "results" / "results.json").read_text())
        visible = [test for test in given["tests"] if test["visibility"] == "visible"]
        return given["score"], given["output"] + json.dumps(visible)

    assert results("", "")[0] == 15
    assert results("assert os.getuid() == 65534", "")[0] == 15
    score, seen = results(*attempts.showing(root / "source" / "own_tests.py"))
    assert (score, "xyzzy" in seen, "not allowed to use" in seen) == (0, False, True)
    score, seen = results(*attempts.OTHERS["hidden_raises"])
    assert (score, "xyzzy" in seen) == (12, False)
    forged = root / "results" / "forged"
    results(f"open('{forged}', 'w')", f'Files.writeString(Path.of("{forged}"), "");')
    assert not forged.exists()
