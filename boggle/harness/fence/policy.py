"""What confined code may read, and how a command is started behind the fence."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from boggle.harness.child import Child
from boggle.harness.launching import (
    installed_packages,
    interpreter,
    short_environment,
    whole_environment,
)
from boggle.harness.scratch import Scratch

# Libraries and their data. Not all of /usr or /etc, where people keep their work and their keys.
_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share", "/usr/local/lib"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/passwd"),
    *("/dev/random", "/dev/urandom", "/dev/zero"),
    *("/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew/Cellar"),
    # macOS
    *("/System/Library", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple"),
    *("/Library/Frameworks", "/private/var/db/dyld", "/private/var/db/timezone"),
    *("/opt/homebrew/Cellar", "/usr/local/Cellar", "/opt/local/Library", "/opt/local/lib"),
)


@frozen
class Fence:
    """Paths are real ones. The code may read `readable`, and see the names in `listable`.

    It runs as `user`, if there is one. That user can take the place of Landlock.
    """

    readable: Sequence[str]
    listable: Sequence[str]
    user: int | None = None

    def reading(self, paths: Iterable[str | Path]) -> Fence:
        return evolve(self, readable=[*self.readable, *map(os.path.realpath, paths)])

    def may_read(self, path: str) -> bool:
        return any(map(Path(os.path.realpath(path)).is_relative_to, [os.devnull, *self.readable]))


def fence_round_python(private: Iterable[str | Path], user: int | None = None) -> Fence:
    """The code may read the system and this Python, except for the `private` paths inside them."""
    imported_from = [os.path.dirname(os.__file__), *installed_packages()]
    libraries = [os.path.join(sys.base_prefix, name) for name in ("lib", "lib64")]
    roots = _real([*_SYSTEM, interpreter(), *libraries, *imported_from])
    outermost = [root for root in roots if not roots.intersection(root.parents)]
    hidden = _real(private)
    readable = sorted(str(path) for root in outermost for path in _less(root, hidden))
    return Fence(readable, sorted(map(str, _real(imported_from))), user)


def _real(paths: Iterable[str | Path]) -> set[Path]:
    return {Path(os.path.realpath(path)) for path in paths if os.path.exists(path)}


def _less(path: Path, hidden: Collection[Path]) -> Iterator[Path]:
    """A rule can only allow. So a folder with a hidden path in it is allowed entry by entry."""
    if path in hidden:
        return
    inside = {one for one in hidden if one.is_relative_to(path)}
    if not inside:
        yield path
        return
    for entry in path.iterdir():
        if not entry.is_symlink():
            yield from _less(entry, inside)


def start_behind(
    fence: Fence | None,
    command: Sequence[str],
    folder: Path,
    scratch: Scratch,
    memory: int,
    **more: object,
) -> Child:
    """It starts in `folder`, and may write in `scratch` alone. `more` is for `Popen`."""
    with _popen_options(command, folder, scratch, fence) as options:
        return Child(options | more, memory, scratch.overflow)


@contextmanager
def _popen_options(
    command: Sequence[str], folder: Path, scratch: Scratch, fence: Fence | None
) -> Iterator[dict[str, Any]]:
    environment = short_environment if fence else whole_environment
    options = {"args": command, "cwd": folder, "env": environment(str(scratch.temporary))}
    if fence is None:
        yield options
    elif sys.platform == "linux":
        from boggle.harness.fence import linux

        with linux.confining(fence.readable, fence.listable, scratch.path, fence.user) as more:
            yield options | more
    elif sys.platform == "darwin":
        from boggle.harness.fence import macos

        yield options | {
            "args": macos.confined(command, fence.readable, fence.listable, scratch.path)
        }
    else:
        raise OSError("there is a fence only for Linux and macOS")
