"""A child process that exchanges lines with us. It has limits, and does not outlive us."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from typing import Any, Literal

from attrs import frozen

from boggle.harness.system import kill_children_of, usage_of
from boggle.harness.watchdog import STUCK

_LONGEST_LINE = 32 * 2**20  # bytes
_MOST_PRINTED = 2**18
_TICK = 0.02  # seconds between looks at the child
_TIME_TO_EXIT = 5  # seconds, for a child that has closed its end of the pipe
_NO_TIME_LEFT = "the process used up its processor time"
# The warden reads a pipe that closes when we end, however we end. It then kills the child's group.
_WARDEN = "/bin/sh", "-c", 'read -r _; kill -s KILL -- "-$0"'


@frozen
class Ending:
    """Why a child can no longer be used. `status` is its exit status, if it ended by itself."""

    cause: Literal["exit", "time", "memory", "wall clock", "misconduct"]
    text: str
    status: int | None = None


UNREADABLE = Ending("misconduct", "the process sent the grader something that is no reply")


class ChildEnded(Exception):
    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.text)
        self.ending = ending


class Child:
    """`options` are those of `Popen`. `other_limit` is asked often, from another thread."""

    def __init__(
        self,
        options: Mapping[str, Any],
        memory: int,
        other_limit: Callable[[], Ending | None] = lambda: None,
    ) -> None:
        self.other_limit = other_limit
        self.size = 0  # bytes of memory, when it was last looked at
        self._memory = memory
        self._ending: Ending | None = None
        self._turn = [inf]  # the processor time for the last request; a new list for each
        self._closed = threading.Event()
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        self._process = subprocess.Popen(
            **{"stderr": quiet, **options}, stdin=pipe, stdout=pipe, start_new_session=True
        )
        self._warden = None
        if sys.platform != "win32":
            command = [*_WARDEN, str(self._process.pid)]
            self._warden = subprocess.Popen(
                command, stdin=pipe, stdout=quiet, stderr=quiet, start_new_session=True
            )
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, line: str, seconds: float = inf) -> None:
        """The child may then use `seconds` of processor time, until it is sent the next line."""
        assert self._process.stdin
        self._turn = [seconds]
        try:
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()
        except OSError:
            pass  # it has ended, as `receive` will show

    def receive(self) -> bytes:
        assert self._process.stdout
        line: bytes = self._process.stdout.readline(_LONGEST_LINE)
        if line.endswith(b"\n"):
            self._turn = [inf]
            return line
        ending = UNREADABLE if len(line) == _LONGEST_LINE else self._exit()
        self.close()
        raise ChildEnded(self._ending or ending)

    def run_to_the_end(self) -> tuple[str, Ending]:
        """The start of what it prints, for a child that takes no requests."""
        printed = b""
        try:
            while True:
                printed = (printed + self.receive())[:_MOST_PRINTED]
        except ChildEnded as ended:
            return printed.decode(errors="replace").replace("\r\n", "\n"), ended.ending

    def close(self) -> None:
        """End the child, and whatever it has started."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._kill()
        if self._warden:
            self._warden.kill()
        for process in filter(None, (self._warden, self._process)):
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                pass

    def _exit(self) -> Ending:
        try:
            status = self._process.wait(_TIME_TO_EXIT)
        except subprocess.TimeoutExpired:
            return UNREADABLE
        if status == STUCK:
            return Ending("time", _NO_TIME_LEFT, status)
        how = f"crashed (signal {-status})" if status < 0 else f"exited (status {status})"
        return Ending("exit", f"the process {how}", status)

    def _watch(self) -> None:
        """End what nothing inside the child can, such as a loop in C."""
        turn, began = self._turn, 0.0
        while not self._closed.wait(_TICK) and self._process.poll() is None:
            used, self.size = usage_of(self._process.pid)
            if turn is not self._turn:
                turn, began = self._turn, used
            if self.size > self._memory:
                text = f"the process used over {self._memory // 2**20} MiB of memory"
                self._ending = Ending("memory", text)
            elif used - began > turn[0]:
                self._ending = Ending("time", _NO_TIME_LEFT)
            else:
                self._ending = self.other_limit()
            if self._ending:
                break
        if not self._closed.is_set():
            self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            kill_children_of(self._process.pid)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
