"""A folder that the code under test may write in. Once the code has run, we only remove it."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from attrs import define

from boggle.harness.child import Ending

_MOST_BYTES = 2**30  # that may be added to it
_FILE_COST = 2**16  # bytes that even an empty file is taken to use
_SECONDS_BETWEEN_LOOKS = 0.25


@contextmanager
def temporary_folder(guest: int | None = None) -> Iterator[Path]:
    """It is ours alone, except that the user `guest` may pass through it to a folder inside."""
    folder = tempfile.TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True)
    try:
        if guest is not None and sys.platform != "win32":
            os.chown(folder.name, -1, guest)  # the group of the same number
            os.chmod(folder.name, 0o710)
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # folders a thousand deep stay, and stop nobody
            folder.cleanup()


@define
class Scratch:
    """`path` has the code's own copy of its files, and its temporary folder."""

    path: Path
    _first_size: int
    _next_look: float = 0

    @classmethod
    def copy_of(cls, original: Path, parent: Path) -> Scratch:
        """A new one in `parent`."""
        path = Path(tempfile.mkdtemp(dir=parent))
        (path / "tmp").mkdir()
        shutil.copytree(original, path / "copy", copy_function=shutil.copyfile)
        return cls(path, sum(_sizes(path)))

    @property
    def files(self) -> Path:
        return self.path / "copy"

    @property
    def temporary(self) -> Path:
        return self.path / "tmp"

    def overflow(self) -> Ending | None:
        """The ending for code that would fill the disk, which would stop everyone."""
        if monotonic() < self._next_look:
            return None
        self._next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        room = self._first_size + _MOST_BYTES
        for size in _sizes(self.path):
            if (room := room - size) < 0:
                return Ending("misconduct", f"the process wrote over {_MOST_BYTES // 2**30} GiB")
        return None

    def without_folders(self, text: str) -> str:
        """Its folders mean nothing to the student, and differ from run to run."""
        folder = re.escape(str(self.path)).replace(r"\\", r"\\+")  # a repr doubles backslashes
        return re.sub(rf"{folder}[^\s'\"]*[\\/]", "", text)

    def remove(self) -> None:
        with suppress(RecursionError):
            shutil.rmtree(self.path, ignore_errors=True)


def _sizes(top: Path) -> Iterator[int]:
    """A folder that cannot be looked into counts as too large, unless it has just been removed."""
    folders = [str(top)]
    while folders:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    folders += [entry.path] if entry.is_dir(follow_symlinks=False) else []
                    yield _FILE_COST + entry.stat(follow_symlinks=False).st_size
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            yield _MOST_BYTES
