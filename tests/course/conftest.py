import json

import pytest


@pytest.fixture
def grade(run):
    """The students of `boggle grade --format json`."""

    def grade(*arguments):
        result = run("grade", *arguments, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["students"]

    return grade
