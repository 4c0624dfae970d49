import ctypes
import json
import sys

import psutil
import pytest

from tests.course.grader import require_jdk

if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
    # Asked for another process's time, Wine 8 gives the asker's. Its threads' times are right.
    psutil.Process.cpu_times = lambda process: [
        thread.user_time + thread.system_time for thread in process.threads()
    ][:1]


@pytest.fixture
def jdk():
    require_jdk()


@pytest.fixture
def grade(run):
    """The students of `boggle grade --format json`."""

    def grade(*arguments):
        result = run("grade", *arguments, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["students"]

    return grade
