"""Starting one of our modules in a new Python: its limits, and the other end of its pipes."""

from __future__ import annotations

import json
import os
import re
import site
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

if sys.platform != "win32":
    import resource

LARGEST_FILE = 64 * 2**20
# What Python may need in order to start at all.
_KEPT = "LD_LIBRARY_PATH", "PYTHONHOME"
_OPTIONS = re.compile(r"PYTHON|CLASSPATH|\w*JAVA\w*_OPTIONS")
# -S leaves out the .pth files, which may lead anywhere. It also leaves out exit() and help().
_START = """
import site, sys
site.setquit(); site.setcopyright(); site.sethelper()
_, module, first, *last = sys.argv
sys.path[:] = [first, *sys.path, *last]
del sys.argv[1:]
__import__(module, fromlist=["main"]).main()
"""


def interpreter() -> str:
    """The program itself, and not a virtual environment's link to it or launcher of it."""
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def installed_packages() -> list[str]:
    """The folders on our path that pip has installed into, other than the working folder."""
    usual = {*site.getsitepackages(), site.getusersitepackages()} - {sys.prefix}
    folders = [entry for entry in map(os.path.abspath, sys.path) if entry != os.getcwd()]
    return [one for one in folders if one in usual or any(Path(one).glob("*.dist-info"))]


def python_command(module: str, path: Sequence[str]) -> list[str]:
    """Calls a module's `main`. Only `path[0]` comes before the standard library."""
    return [interpreter(), "-S", "-P", "-B", "-X", "utf8", "-c", _START, module, *path]


def short_environment(temporary: str) -> dict[str, str]:
    """It has nobody's secrets, and nothing that differs from one person's shell to the next."""
    return {
        **{name: os.environ[name] for name in _KEPT if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], temporary),
        "PATH": os.defpath,
        **dict.fromkeys(["USER", "LOGNAME", "USERNAME"], "student"),
        "LC_ALL": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        "TZ": "UTC",
    }


def whole_environment(temporary: str) -> dict[str, str]:
    """The user's own, less the options that would change how Python or Java runs the code."""
    ours = {name: value for name, value in short_environment(temporary).items() if name != "PATH"}
    return {name: value for name, value in os.environ.items() if not _OPTIONS.match(name)} | ours


def take_the_pipes() -> tuple[Iterator[Any], Callable[[object], None]]:
    """The parent's messages, and a way to send it ours. Standard input and output lead nowhere."""
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    with open(os.devnull, "r+b") as nowhere:
        os.dup2(nowhere.fileno(), 0)
        os.dup2(nowhere.fileno(), 1)
    dumps, loads = json.dumps, json.loads

    def send(message: object) -> None:
        replies.write(dumps(message).encode() + b"\n")
        replies.flush()

    return (loads(line.decode()) for line in requests), send


def set_limit(name: str, size: int) -> None:
    """Have the system refuse more than `size` of a resource, where it can."""
    if sys.platform != "win32":
        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(getattr(resource, name), (size, size))
