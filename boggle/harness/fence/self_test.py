"""Trying the fence before each run, so that nobody's code is run behind one that does not hold."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from boggle.errors import BoggleError
from boggle.harness.fence.policy import Fence, fence_round_python, start_behind
from boggle.harness.launching import interpreter
from boggle.harness.scratch import Scratch, temporary_folder

UNCONFINED = "BOGGLE_UNCONFINED"
_MEMORY = 2**28
_MOST_FILES = 100

# It prints each thing that it can do. All are harmless, and aimed at what the test has made.
_PROBE = """
import _socket, os, sys
outside, *private = sys.argv[1:]
for what, attempt in {
    "write its own files": lambda: open("own", "w"),
    "read other files": lambda: open(outside),
    "write other files": lambda: open(outside + ".new", "w"),
    "empty other files": lambda: os.truncate(outside, 0),
    "use the network": lambda: _socket.socket().bind(("127.0.0.1", 0)),
    "signal other processes": lambda: os.kill(os.getppid(), 0),
    "start processes": lambda: os.fork() or os._exit(0),
    **{"read " + path: lambda path=path: os.open(path, os.O_RDONLY) for path in private},
}.items():
    try:
        attempt()
        print(what, flush=True)
    except OSError:
        pass
"""


def tried_fence(private: Iterable[str | Path], user: int | None = None) -> Fence:
    """A fence that has just been seen to hold, and to keep the code from the `private` files."""
    private = list(private)
    fence = fence_round_python(private, user)
    files = filter(None, (_first_file(Path(path)) for path in private))
    if flaw := _flaw(fence, list(islice(files, _MOST_FILES))):
        raise cannot_confine(flaw)
    return fence


def cannot_confine(flaw: str) -> BoggleError:
    return BoggleError(
        f"the code cannot be confined here: {flaw}. To run it with all your rights, "
        f"give --unconfined or set {UNCONFINED}=1"
    )


def _first_file(path: Path) -> str:
    """What stands for a folder, whose names the code may be able to see."""
    entries = path.glob("*") if path.is_dir() else [path]
    files = (entry for entry in entries if entry.is_file() and not entry.is_symlink())
    return next((str(file.resolve()) for file in files), "")


def _flaw(fence: Fence, private: list[str]) -> str:
    with temporary_folder(fence.user) as folder:
        (closed := folder / "closed").mkdir(0o700)
        scratch = Scratch.copy_of(closed, folder)
        (outside := closed / "file").touch()
        command = [interpreter(), "-S", "-P", "-X", "utf8", "-c", _PROBE, str(outside), *private]
        try:
            probe = start_behind(
                fence, command, scratch.files, scratch, _MEMORY, stderr=subprocess.STDOUT
            )
        except (OSError, ImportError, RuntimeError, subprocess.SubprocessError) as error:
            return str(error).rstrip(".")
        printed, ending = probe.run_to_the_end()
    allowed = printed.splitlines()
    if ending.status != 0 or allowed[:1] != ["write its own files"]:
        reason = [ending.text, *allowed][-1]
        return f"Python does not run behind the fence ({reason})"
    return f"behind the fence it could still {', '.join(allowed[1:])}" if allowed[1:] else ""
