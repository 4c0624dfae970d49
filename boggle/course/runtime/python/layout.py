"""How a file is meant to be run: as a script or in a package, and in which working folder."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from attrs import frozen


@frozen
class FolderLayout:
    root: Path
    """The first folder on Python's path."""
    module: str
    working_folder: Path
    other_folders: tuple[Path, ...]
    """For the end of the path. An editor such as PyCharm puts a project's folder on it."""


@cache
def layout_of(file: Path, top: Path) -> FolderLayout:
    """`top` is the submission's folder."""
    around = [folder for folder in file.parents if folder.is_relative_to(top)] or [file.parent]
    code = b"\n".join(path.read_bytes() for path in {file, *file.parent.glob("*.py")})
    root = file.parent
    if file.stem == "__init__" or _is_package(root, code):
        root = root.parent
        while (root / "__init__.py").exists() and root.is_relative_to(top):
            root = root.parent
    names = [*file.parent.relative_to(root).parts, file.stem.replace(".", "_")]
    module = ".".join(names).removesuffix(".__init__")
    outermost_first = sorted(around, key=lambda folder: folder != root)
    working_folder = max(outermost_first, key=lambda folder: _files_named(code, folder))
    return FolderLayout(root, module, working_folder, (*around, around[-1].parent))


def _is_package(folder: Path, code: bytes) -> bool:
    """Whether a folder's files import one another as parts of a package."""
    name = re.escape(folder.name)
    siblings = "|".join(re.escape(path.stem) for path in folder.glob("*.py"))
    imports = [r"from +\.", rf"(from|import) +{name}\.({siblings})\b"]
    if not (folder / f"{folder.name}.py").exists():
        imports.append(rf"from +{name} +import +\(?({siblings})\b")
    return bool(re.search(rf"(?m)^\s*({'|'.join(imports)})".encode(), code))


def _files_named(code: bytes, folder: Path) -> int:
    """How many of the strings in some code are the names of files, as seen from a folder."""
    names = set(re.findall(rb"""["']([\w./ -]{1,100}\.\w+)\\?["']""", code))
    return sum((folder / name.decode()).is_file() for name in names)
