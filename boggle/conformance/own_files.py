"""Which files are a target's own, found without running it.

A target often lies among other people's files, so its folder is not copied whole.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from attrs import frozen

from boggle.harness.launching import installed_packages

_LOOKED_AT = 2**21  # bytes at the start of a module
_LARGEST = 64 * 2**20
_NAME_OF_A_FILE = re.compile(rb"""["'](?:\./)?(\w[\w./ -]{0,200})["']""")


@frozen
class OwnFiles:
    copied: dict[str, Path]
    """Each by its name in the copy."""
    withheld: list[str]
    """Files that the code names, and that may be someone else's."""


def own_files(source: str, others: Collection[Path]) -> OwnFiles:
    """`source` is a file or a module. `others` are the real paths of the other targets' files.

    It gets the modules that it imports. If its folder has no other target and is not the working
    folder, it also gets the data files and folders there whose names are in its code.
    """
    here, is_a_file = Path.cwd().resolve(), source.endswith(".py")
    folder = Path(source).parent.resolve() if is_a_file else here
    is_own = not any(path.is_relative_to(folder) for path in [here, *others])

    def module(name: str) -> dict[str, Path]:
        place = _place_of(name, folder, is_own)
        is_anothers = place and any(other.is_relative_to(place.resolve()) for other in others)
        return {} if place is None or is_anothers else dict(_files_of(place))

    copied = {Path(source).name: Path(source)} if is_a_file else module(source.partition(".")[0])
    copied = {name: path for name, path in copied.items() if _is_copyable(path)}
    withheld, seen, waiting = [], set[str](), list(copied.values())
    for code in (_start_of(path) for path in waiting if path.suffix == ".py"):  # which grows
        lines = b" ".join(line for line in code.splitlines() if b"import" in line)
        found: dict[str, Path] = {}
        for name in {word.decode() for word in re.findall(rb"\w+", lines)} - seen:
            seen.add(name)
            found |= module(name)
        named = {text.decode() for text in _NAME_OF_A_FILE.findall(code)} - copied.keys()
        for name in sorted(name for name in named if ".." not in name):
            path = folder / name
            if is_own and os.path.exists(path) and path.resolve() == path:  # through no link
                data = (file for _, file in _files_of(path) if file.suffix != ".py")
                found |= {file.relative_to(folder).as_posix(): file for file in data}
            elif _is_copyable(path) or _is_copyable(here / name):
                withheld.append(name)
        found = {n: path for n, path in found.items() if n not in copied and _is_copyable(path)}
        copied |= found
        waiting += found.values()
    return OwnFiles(copied, withheld)


def _place_of(name: str, folder: Path, is_own: bool) -> Path | None:
    """A top-level module's file or folder; or None, if every evaluator has it or nobody does."""
    if name in sys.stdlib_module_names or name in ("boggle", "__main__"):
        return None
    package, file = folder / name, folder / f"{name}.py"
    with suppress(OSError, ValueError, ImportError):
        if (package / "__init__.py").is_file() or (is_own and package.is_dir()):
            return package
        if file.is_file():
            return file
        # On PYTHONPATH, or installed as editable. Finding a top-level module runs none of it.
        if (spec := find_spec(name)) and spec.has_location and spec.origin:
            origin = Path(spec.origin)
            place = origin.parent if spec.submodule_search_locations else origin
            everyones = [Path.cwd(), *map(Path, installed_packages())]
            return None if place.parent in everyones else place
    return None


def _files_of(place: Path) -> Iterator[tuple[str, Path]]:
    """A link is left out, since it may lead anywhere."""
    for path in [place, *(place.rglob("*") if not place.is_symlink() else ())]:
        if not path.is_symlink() and "__pycache__" not in path.parts:
            yield path.relative_to(place.parent).as_posix(), path


def _is_copyable(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size <= _LARGEST and os.access(path, os.R_OK)
    return False


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LOOKED_AT)
