"""Noticing, in an evaluator, what the fence denies, even if the code catches the error.

This only serves honest code, whose marks a person must then look at. It enforces nothing.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from traceback import walk_stack
from typing import Any

from boggle.messages.phrases import first_few

NOT_ALLOWED = "it is not allowed to use"
VARIABLE = "the variable "

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_LISTS = {"os.listdir", "os.scandir"}
_CHANGES = {"os.mkdir", "os.remove", "os.rmdir", "os.rename", "os.truncate", "shutil.rmtree"}
_CHANGES |= {"sqlite3.connect"}
_STARTS = {"os.system", "os.fork", "os.forkpty", "os.posix_spawn", "subprocess.Popen"}
_EVENTS = {"open", "import", "socket.__new__", "socket.getaddrinfo", *_LISTS, *_CHANGES, *_STARTS}


def not_allowed(denied: Sequence[str]) -> str:
    return f"{NOT_ALLOWED} {first_few(denied, 3)}"


def watch_for_denials(readable: Sequence[str], listable: Sequence[str], own: str) -> list[str]:
    """A list that from now on gains each thing that is denied, once until it is cleared."""
    denied: list[str] = []
    writable = os.path.join(own, ""), os.path.join(os.devnull, "")
    may_read = (*writable, *(os.path.join(path, "") for path in readable))
    may_list = (*may_read, *(os.path.join(path, "") for path in listable))

    def outside(given: Any, allowed: tuple[str, ...]) -> str:
        path = os.path.abspath(os.fsdecode(given))
        is_inside = any(
            os.path.join(form(path), "").startswith(allowed) for form in (str, os.path.realpath)
        )
        # Python tries to keep what it compiles, and does without if it cannot.
        return "" if is_inside or "__pycache__" in path else path

    def denial(event: str, arguments: tuple[Any, ...]) -> str:
        if event in _STARTS:
            return "another process"
        if event == "import":  # its locks are files there
            return "/dev/shm" if arguments[0] == "multiprocessing.synchronize" else ""
        if event.startswith("socket."):  # a pair of sockets is made first, and then wrapped
            is_a_pair = sys._getframe(3).f_code.co_name == "socketpair"
            return "" if is_a_pair else "the network"
        if event in _CHANGES or (event == "open" and arguments[2] & _WRITING):
            for given in arguments[: 2 if event == "os.rename" else 1]:
                path = outside(given, writable)
                is_there_already = event == "os.mkdir" and os.path.isdir(path)
                if os.path.isdir(os.path.dirname(path)) and not is_there_already:
                    return path
            return ""
        path = outside(arguments[0] or ".", may_list if event in _LISTS else may_read)
        return path if os.path.exists(path) else ""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            with suppress(Exception):  # such as a descriptor in the place of a path
                if (found := denial(event, arguments)) and found not in denied:
                    denied.append(found)

    def variable(environment: Any, name: str) -> Any:
        """Libraries look for many variables, and do without them. The code's own need counts."""
        try:
            return look_up(environment, name)
        except KeyError:
            files = (frame.f_code.co_filename for frame, _ in walk_stack(sys._getframe(1)))
            file = next((file for file in files if not file.startswith("<frozen")), "")
            if file.startswith(own) and VARIABLE + name not in denied:
                denied.append(VARIABLE + name)
            raise

    look_up = type(os.environ).__getitem__
    type(os.environ).__getitem__ = variable  # type: ignore[method-assign]
    sys.addaudithook(hook)
    return denied
