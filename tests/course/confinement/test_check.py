"""`boggle check` is run in the instructor's folder, among other people's files."""

import json

import pytest

from tests.course.grader import write
from tests.course.wrong import FIVE

pytestmark = pytest.mark.slow


def checked(office, *targets, **environment):
    ran = office.run(
        "check", "random", *targets, "--name", "init", "--format", "json", **environment
    )
    return json.loads(ran.stdout)["targets"], ran


def test_a_plain_open_replaces_no_file_of_the_instructors(office):
    write(office.path, {"words.txt": "kept", "a.py": f"{FIVE}\nopen('words.txt', 'w').close()"})
    [target], ran = checked(office, "a.py")
    assert (target["passed"], ran.stderr) == (True, "")
    assert (office.path / "words.txt").read_text() == "kept"


def test_a_target_reads_nothing_of_anyone_elses(office):
    attempts = {
        "a": "raise RuntimeError(open('marks.csv').read())",
        "b": "import honest; raise RuntimeError(honest.WORD)",
        "c": f"raise RuntimeError(open('{office.path}/honest.py').read())",
        "d": "import os; raise RuntimeError(os.environ.get('TOKEN'))",
        "e": "import instructor.solution as s; raise RuntimeError(s.WORD)",
        "honest": f"WORD = 'SECRET'\n{FIVE}",
    }
    write(office.path, {f"{name}.py": text for name, text in attempts.items()})
    write(office.path, {"marks.csv": "SECRET", "instructor/solution.py": "WORD = 'SECRET'"})
    targets, ran = checked(office, *(f"{name}.py" for name in attempts), TOKEN="SECRET")
    assert [target["passed"] for target in targets] == [False] * 5 + [True]
    assert "SECRET" not in ran.stdout
    assert "a.py:init: check it by hand, or with --unconfined" in ran.stderr
    assert "b.py:init: check it by hand, or with --unconfined: it needs honest" in ran.stderr
    assert f"not allowed to use {office.path}/honest.py" in ran.stderr
    _, free = checked(office, "a.py", BOGGLE_UNCONFINED="1")
    assert "SECRET" in free.stdout


def test_a_target_has_its_own_helpers_and_data(office):
    reads = "from parts.seeds import *\nassert open('data' + os.sep + 'cubes.txt').read() == 'mine'"
    reads = f"import os\n{reads}"
    files = {"main.py": reads, "parts/seeds.py": "from helper import *", "helper.py": FIVE}
    write(office.path / "class/a", files | {"data/cubes.txt": "mine"})
    write(office.path, {"here.py": FIVE, "library/elsewhere/__init__.py": FIVE})
    names = "class/a/main.py", "here:init", "elsewhere:init", "boggle:init"
    targets, ran = checked(office, *names, PYTHONPATH=str(office.path / "library"))
    assert ([target["passed"] for target in targets], ran.stderr) == ([True] * 4, "")


def test_a_forged_result_is_no_pass(office):
    result = json.dumps({"result": {"law": "a", "statement": "b", "passed": True}}) + "\n"
    forger = f"import os\nfor fd in 4, 1: os.write(fd, {result.encode()!r} * 9)\nos._exit(0)"
    write(office.path, {"forger.py": forger, "honest.py": FIVE})
    (forged, honest), _ = checked(office, "forger.py", "honest.py")
    assert (any(law["passed"] for law in forged["laws"]), honest["passed"]) == (False, True)
    assert "no reply" in forged["error"]
