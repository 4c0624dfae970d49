"""Honest code keeps its marks behind the fence, or is flagged with what it was denied."""

import pytest

from tests.course.grader import graded
from tests.course.wrong import FIVE, edited
from tests.fence import require_fence

pytestmark = pytest.mark.slow


def graded_with(code):
    require_fence()
    text = f"{FIVE}\n{code}"
    return graded("cmu", {"homework.py": text}, only={"problem2"})


@pytest.mark.parametrize(
    "code",
    [
        "import shutil; shutil.copy2('words.txt', 'mine.txt'); open('mine.txt').read()",
        "import tempfile; tempfile.TemporaryDirectory().cleanup(); tempfile.TemporaryFile()",
        "import pathlib; pathlib.Path('log').touch(); pathlib.Path('log').rename('old')",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import sqlite3; sqlite3.connect('scores.db').execute('create table if not exists t (a)')",
        "import getpass, os, platform, uuid; os.cpu_count(); platform.system(); uuid.uuid4()",
        "import resource; resource.setrlimit(resource.RLIMIT_STACK, (2**23, 2**23))",
        "import signal; signal.signal(signal.SIGALRM, print); signal.alarm(0)",
        "import os, shutil; os.environ['USER']; os.getenv('NOT_SET'); shutil.get_terminal_size()",
        "import click, decimal, os; open(os.devnull, 'w'); exit",
    ],
)
def test_ordinary_code_meets_no_fence(code):
    grade = graded_with(code)
    assert (grade.total, grade.notes) == (5, ())


def test_clearing_the_screen_costs_nothing():
    grade = graded_with("import os; os.system('clear')")
    assert (grade.total, grade.doubts) == (5, ())
    assert grade.notes == ("it is not allowed to use another process",)


def test_an_error_that_the_code_catches_is_flagged_too(tmp_path):
    saved = tmp_path / "multiplier"
    saving = f"try: print(16807, file=open({str(saved)!r}, 'w'))\nexcept OSError: MULTIPLIER = 3"
    grade = graded_with(saving)
    assert grade.total < 5
    assert grade.doubts == (f"check all of it by hand: it is not allowed to use {saved.resolve()}",)


def test_a_database_outside_is_flagged_though_c_opens_it(tmp_path):
    [doubt] = graded_with(f"import sqlite3; sqlite3.connect({str(tmp_path / 'a.db')!r})").doubts
    assert doubt.endswith("a.db")


def test_a_pool_of_processes_is_flagged():
    [doubt] = graded_with("import multiprocessing; multiprocessing.Pool(1)").doubts
    assert "not allowed to use /dev/shm" in doubt


def test_a_path_on_the_students_own_computer_is_not_blamed_on_the_fence():
    grade = graded_with("open('/no/such/folder/words.txt')")
    assert (grade.total, grade.notes) == (0, ())


def test_clearing_the_temporary_folder_costs_nothing():
    clearing = "import shutil, tempfile; shutil.rmtree(tempfile.gettempdir(), ignore_errors=True)"
    assert graded("berkeley", edited("berkeley", "", clearing), only={"errors"}).total == 15
