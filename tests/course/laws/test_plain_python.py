"""Law 1: what runs under plain Python runs here, so right code keeps full marks in any wrapping."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.course.grader import THOROUGH, graded, mistakes, write
from tests.course.laws.wrappings import HEADERS, HELPER_NAMES, LAYOUTS, with_header
from tests.course.wrong import RIGHT, source

pytestmark = pytest.mark.slow

STYLES = ["cmu", *sorted(path.stem for path in RIGHT.glob("*.py"))]


def runs_under_plain_python(work):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-X", "utf8", *work.command]
        write(Path(folder), work.files)
        return not subprocess.run(command, cwd=folder, input=b"", capture_output=True).returncode


def wrapped(seed):
    """The first seeds use each header and each layout. Some draws clash, and Python says which."""
    rng = random.Random(seed)
    for _ in range(20):
        style = rng.choice(STYLES)
        text = source(style).partition("if __name__")[0]
        headers = {list(HEADERS)[seed % len(HEADERS)], *rng.sample(list(HEADERS), 3)}
        for name in rng.sample(sorted(headers), len(headers)):
            text = with_header(text, HEADERS[name])
        layout, helper = LAYOUTS[seed % len(LAYOUTS)], rng.choice(HELPER_NAMES)
        work = layout(text, helper)
        if runs_under_plain_python(work):
            print(style, headers, layout.__name__, helper)
            return work
    return None


@pytest.mark.parametrize("seed", range(200 if THOROUGH else 30))
def test_right_code_keeps_full_marks_in_any_wrapping(seed):
    work = wrapped(seed)
    grade = graded("cmu", work.files)
    assert (mistakes(grade), grade.doubts) == ([], ())
    if "def solve" in str(work.files):
        assert mistakes(graded("berkeley", work.files, only={"results", "errors"})) == []
