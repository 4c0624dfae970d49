"""A JVM that runs a compiled submission. Bridge.java is the other end, and has the protocol."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote_plus

from attrs import define

from boggle.course.runtime.faults import CannotLoad, Fault
from boggle.course.runtime.java.compiling import BOARD_FILE, Compiled
from boggle.course.runtime.java.jdk import JVM_OPTIONS, Jdk, environment
from boggle.course.runtime.java.source import MAIN_CLASS
from boggle.course.runtime.judge.examples import ProcessEnded
from boggle.harness.example import RemoteError
from boggle.harness.watchdog import TimeLimit

_OPTIONS = (
    "-Xmx400m",  # with the JVM's own memory and ours, this fits Gradescope's default container
    # Compile early, and make the call wait for it: its time is then the same under any load.
    *("-Xbatch", "-XX:CompileThresholdScaling=0.1"),
    "-XX:+ExitOnOutOfMemoryError",  # since any thread may be the one to get the error
    "-XX:-OmitStackTraceInFastThrow",  # or an exception that is thrown often loses its line
)
_OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError: "
_LONGEST_MESSAGE = 200

# The exceptions that the tests tell apart, each with Python's of the same meaning.
_LIKE_PYTHONS: dict[str, type[Exception]] = {
    "java.lang.StackOverflowError": RecursionError,
    "java.lang.OutOfMemoryError": MemoryError,
}
_GENERAL_EXCEPTIONS = [
    f"java.lang.{name}" for name in ("Exception", "RuntimeException", "Error", "AssertionError")
]


@define
class Jvm:
    """The process starts when it is needed. A call that cannot be ended otherwise ends it."""

    jdk: Jdk
    compiled: Compiled
    folder: Path
    seconds_used: float = 0
    """The processor time of all calls so far."""
    bytes_allocated: int = 0
    """By all calls so far, whether or not they kept them."""
    _process: subprocess.Popen[str] | None = None

    def solve(self, k: int, seconds: float) -> object:
        """What `solve` gives for the files that are in the folder now."""
        return self._ask(f"solve {seconds} {k}")

    def has_solve(self) -> bool:
        return self._ask("find 60") == "true"

    def load(self, seconds: float) -> None:
        self._ask(f"load {seconds}")

    def unload(self) -> None:
        """Have the next call load the classes anew, so that their static fields start afresh."""
        if self._process:
            with suppress(SystemExit, ProcessEnded, TimeLimit):  # a thread that was left running
                self._ask("unload 1")

    def _ask(self, request: str) -> object:
        if not self._process:
            self._start()
        nanoseconds, allocated, printed, kind, *values = self._reply_to(request)
        self.seconds_used += int(nanoseconds) / 1e9
        self.bytes_allocated += int(allocated)
        print(printed, end="")
        if kind == "late":
            self._stop()
            raise TimeLimit
        if kind == "thrown":
            raise self._exception(values[0], values[1] == "true", values[2], values[3:])
        if kind == "list":
            return [None if value == "\0" else value for value in values]
        return values[0] if kind == "other" else None

    def _start(self) -> None:
        name = f"{self.compiled.main.package}.{MAIN_CLASS}".lstrip(".")
        command = [self.jdk.java, *JVM_OPTIONS, *_OPTIONS, "-cp", self.jdk.ours, "bogglekit.Bridge"]
        self._process = subprocess.Popen(
            [*command, name, BOARD_FILE, *self.compiled.class_path],
            cwd=self.folder,
            env=environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        try:
            self._reply_to("unload 1")
        except (SystemExit, ProcessEnded) as ending:  # none of the student's code has run
            doubt = f"java could not start: {ending}"
            raise CannotLoad(Fault("the code could not be run", doubt=doubt)) from None

    def _reply_to(self, request: str) -> list[str]:
        process = self._process
        assert process and process.stdin and process.stdout
        with suppress(OSError):  # it has ended, as reading will show
            print(request, file=process.stdin, flush=True)
        for line in process.stdout:
            if line.startswith("reply "):
                return list(map(unquote_plus, line.rstrip("\n").split(" ")[1:]))
            if line.startswith(_OUT_OF_MEMORY):
                self._stop()
                message = line.removeprefix(_OUT_OF_MEMORY)
                raise self._exception("java.lang.OutOfMemoryError", False, message, [])
        status = process.wait()
        self._stop()
        if status < 0:
            raise ProcessEnded(f"the process crashed (signal {-status})")
        raise SystemExit(status)

    def _stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process = None

    def _exception(
        self, name: str, is_illegal_argument: bool, message: str, frames: Sequence[str]
    ) -> RemoteError:
        """A Python exception of the same name, whose message ends with the student's line."""
        places = [self._place(frame) for frame in frames]
        base = ValueError if is_illegal_argument else _LIKE_PYTHONS.get(name, Exception)
        if name == "java.lang.UnsupportedOperationException" and any(places[:1]):
            base = NotImplementedError  # the student's own, as in the starter
        if base is RecursionError:  # where the stack ran out is chance
            places = sorted(set(places), key=lambda place: (-places.count(place), place))
        error = _exception_type(name, base)(" ".join(message.split())[:_LONGEST_MESSAGE])
        error.place = next(filter(None, places), "")
        return error

    def _place(self, frame: str) -> str:
        """The file and line, if the frame is in the student's code."""
        name, _, line = frame.rpartition(":")
        file = self.compiled.files.get(name.partition("$")[0])
        return f"{PurePosixPath(file).name}, line {line}" if file else ""


def _exception_type(name: str, base: type[Exception]) -> type[RemoteError]:
    """The tests take one that is not built in for one that was thrown on purpose."""
    is_built_in = name.startswith("java.") and name not in _GENERAL_EXCEPTIONS
    module = "builtins" if is_built_in else "__main__"  # neither is shown before the name
    return type(re.split("[.$]", name)[-1], (RemoteError, base), {"__module__": module})
