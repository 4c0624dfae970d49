import os
import signal
import sys

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from boggle import native
from boggle.cli.main import cli
from tests.fence import flaw_of_the_fence

collect_ignore = ["course/right"]  # submissions, which must not run in this process

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **_COMMON)
settings.register_profile("thorough", derandomize=False, max_examples=3000, **_COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# The tests leave the user's own cache alone. Those of the cache turn it on.
os.environ["BOGGLE_NO_CACHE"] = "1"

# Without a fence, the tests of grading run all the same. Those of the fence are skipped.
os.environ.pop("BOGGLE_UNCONFINED", None)
if flaw_of_the_fence():
    os.environ["BOGGLE_UNCONFINED"] = "1"

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def keep_the_recursion_limit():
    """Students' code, which some tests load, raises it."""
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


@pytest.fixture
def run():
    """Run the command in this process. A traceback fails the test."""

    def run(*arguments, input=None):
        return CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)

    return run


@pytest.fixture
def file(tmp_path):
    def file(content, name="file.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return file


TARGETS = native.core.targets() if native.COMPILED else []


@pytest.fixture(params=TARGETS)
def kernels(request):
    """Run a test with each instruction set that this processor has."""
    native.core.use_target(request.param)
    yield
    native.core.use_target(TARGETS[0])
