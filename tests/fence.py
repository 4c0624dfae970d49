"""Whether this machine has a fence, and an installation that an ordinary user can run."""

import os
import shutil
import subprocess
import sys
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from boggle.errors import BoggleError
from boggle.harness.fence.self_test import tried_fence
from tests.paths import PACKAGE

ROOT, NOBODY = 0, 65534
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == ROOT


@cache
def flaw_of_the_fence():
    try:
        tried_fence([])
    except BoggleError as error:
        return str(error)
    return ""


def require(condition, reason):
    if not condition:
        (pytest.fail if os.environ.get("BOGGLE_REQUIRE_FENCE") else pytest.skip)(reason)


def require_fence():
    require(not flaw_of_the_fence(), flaw_of_the_fence())


def as_user(user):
    """The options of `Popen` for it. None is whoever we are."""
    return {} if user is None else {"user": user, "group": user, "extra_groups": []}


@cache
def everyones_python():
    """One of our own version, so that our compiled libraries fit it."""
    for python in sys._base_executable, "/usr/bin/python{}.{}".format(*sys.version_info):
        try:
            subprocess.run([python, "-c", ""], check=True, **as_user(NOBODY if IS_ROOT else None))
        except (OSError, subprocess.CalledProcessError):
            continue
        return python
    return require(False, "an ordinary user can run no Python of this version")


def install(folder):
    """A virtual environment with a copy of the package, as pip would put it. Gives its Python."""
    subprocess.run([everyones_python(), "-m", "venv", "--without-pip", folder], check=True)
    [site] = folder.glob("lib/python*/site-packages")
    shutil.copytree(PACKAGE, site / "boggle", ignore=shutil.ignore_patterns("*.c"))
    for library in _libraries("bogglekit", "check").values():
        for file in (file for file in library.files if ".." not in file.parts):
            if Path(file.locate()).is_file():
                (site / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file.locate(), site / file)
    return folder / "bin" / "python"


def _libraries(name, extra=""):
    found = {}
    for needed in map(Requirement, distribution(name).requires or []):
        if not needed.marker or needed.marker.evaluate({"extra": extra}):
            found |= {needed.name: distribution(needed.name)} | _libraries(needed.name)
    return found
