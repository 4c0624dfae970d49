import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.fence import IS_ROOT, NOBODY, ROOT, as_user, install, require, require_fence


@pytest.fixture(scope="session")
def public():
    """A folder that any user can reach, as pytest's own are not."""
    require_fence()
    folder = Path(tempfile.mkdtemp(prefix="confinement-")).resolve()
    folder.chmod(0o755)
    yield folder
    subprocess.run(["chmod", "-R", "u+rwx", folder])
    subprocess.run(["rm", "-rf", folder], check=True)


@pytest.fixture(scope="session")
def python(public):
    return install(public / "venv")


@pytest.fixture(scope="module", params=["root", "an ordinary user"])
def user(request):
    if request.param == "root":
        require(IS_ROOT, "the tests are not run by root")
        return ROOT
    return NOBODY if IS_ROOT else None


class Office:
    """An instructor's folder, in which they run the installed command."""

    def __init__(self, public, python, user):
        self.path = Path(tempfile.mkdtemp(dir=public))
        self.temporary = self.path / "tmp"
        self.temporary.mkdir()
        self.python, self.user = python, user

    def options(self, *arguments, **environment):
        for path in [self.path, *self.path.rglob("*")] if self.user else []:
            shutil.chown(path, self.user, self.user)
        shell = {"PATH": os.environ["PATH"], "HOME": self.path, "TMPDIR": self.temporary}
        command = [self.python, "-P", "-m", "boggle", *map(str, arguments)]
        return {"args": command, "cwd": self.path, "env": shell | environment, **as_user(self.user)}

    def run(self, *arguments, preexec_fn=None, **environment):
        options = self.options(*arguments, **environment)
        return subprocess.run(**options, preexec_fn=preexec_fn, capture_output=True, text=True)


@pytest.fixture(scope="module")
def new_office(public, python, user):
    return lambda: Office(public, python, user)


@pytest.fixture
def office(new_office):
    return new_office()
