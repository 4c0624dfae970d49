"""Running the students' checker, with a Python that has no packages."""

import os
import subprocess
import venv


def bare_python(folder):
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(folder / "bare")
    return builder.ensure_directories(folder / "bare").env_exe


def check(python, folder, *paths):
    command = [python, "-E", "-X", "utf8", "check.pyz", *paths]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
