import json

import pytest

from tests.course.grader import require_jdk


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
