"""Importing one student's file after another's, when their helper modules have the same names."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from types import ModuleType

_folders: list[str] = []  # the one that we put on the path, if any


def import_here(name: str) -> ModuleType:
    """A module, which may be in the working folder."""
    _enter(os.getcwd())
    return importlib.import_module(name)


def import_file(path: str) -> ModuleType:
    """Run a file anew as a module. It can import the files beside it."""
    _enter(os.path.dirname(os.path.abspath(path)))
    stem = os.path.basename(path).removesuffix(".py")
    taken = stem in sys.modules or stem in sys.stdlib_module_names
    spec = importlib.util.spec_from_file_location(f"checked_{stem}" if taken else stem, path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        sys.modules.pop(spec.name, None)
        raise
    return module


def forget(folder: str) -> None:
    """Drop the modules that were imported from a folder of `import_file`'s."""
    for name, module in list(sys.modules.items()):
        if _is_from(folder, name, module):
            del sys.modules[name]


def _enter(folder: str) -> None:
    """Make `folder` the one that helpers come from.

    It goes last on the path, so that a student's random.py cannot hide the standard one.
    """
    if _folders == [folder] and folder in sys.path:
        return
    for earlier in _folders:
        forget(earlier)
        if earlier in sys.path:
            sys.path.remove(earlier)
    _folders.clear()
    if folder not in sys.path:
        _folders.append(folder)
        sys.path.append(folder)
    importlib.invalidate_caches()


def _is_from(folder: str, name: str, module: object) -> bool:
    """Whether a module is a file of the folder, or is in one of its packages."""
    top = name.partition(".")[0]
    attributes = getattr(module, "__dict__", {})
    file = attributes.get("__file__")
    if not isinstance(file, str):  # a package without __init__.py, or a built-in
        return "__path__" in attributes and os.path.isdir(os.path.join(folder, top))
    file = os.path.abspath(file)
    inside = os.path.dirname(file) == folder or file.startswith(os.path.join(folder, top, ""))
    return inside and top not in ("boggle", "__main__")
