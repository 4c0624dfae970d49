"""Importing a submission's files, as Python would if the student ran them."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import define, field

from boggle.harness.example import ExampleFailed, described
from boggle.harness.importing import forget, import_file
from boggle.harness.watchdog import TimeLimit, current_watchdog

_MAX_OUTPUT = 4_000_000  # characters from one call


class CapturedOutput(io.StringIO):
    """What a call prints, up to a limit."""

    def write(self, text: str, /) -> int:
        if self.tell() > _MAX_OUTPUT:
            raise TimeLimit(
                f"it printed over {_MAX_OUTPUT:,} characters; is there an endless loop?"
            )
        return super().write(text)

    def reconfigure(self, **_: object) -> None:
        """Programs call this on the real thing."""


class _Forward:
    """Stands for sys.stdin or sys.stdout, even after `from sys import stdin` has kept it."""

    def __init__(self, name: str, own: io.StringIO) -> None:
        self._name, self._own = name, own

    def _stream(self) -> Any:
        current = getattr(sys, self._name)
        return self._own if isinstance(current, _Forward) else current

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream(), name)

    def __iter__(self) -> Iterator[str]:
        yield from self._stream()


@define
class Loader:
    """`files` says which file has each name. A file runs once, until `reset`."""

    files: Mapping[str, str]
    replacements: Mapping[str, object] = field(factory=dict)
    _modules: dict[str, ModuleType] = field(factory=dict, init=False)
    _failures: dict[str, ExampleFailed] = field(factory=dict, init=False)

    def get(self, name: str) -> Any:
        """What the student defined as `name`. Raises `ExampleFailed` if there is no getting it."""
        module = self._module(self.files[name]) if name in self.files else None
        if not hasattr(module, name):
            raise ExampleFailed("", "", "", NameError(name))
        return getattr(module, name)

    def reset(self) -> None:
        """Forget all state that the submission keeps in its modules."""
        self._modules.clear()
        for file in self.files.values():
            forget(os.path.dirname(os.path.abspath(file)))

    def _module(self, file: str) -> ModuleType:
        if file in self._failures:
            raise self._failures[file]
        if file not in self._modules:
            try:
                with _as_if_run(), current_watchdog.get(), _with_students_modules(Path(file)):
                    self._modules[file] = import_file(file)
            except KeyboardInterrupt:
                raise
            except BaseException as cause:
                self._failures[file] = ExampleFailed("", "", described(cause), cause)
                raise self._failures[file] from None
            self._put_replacements(os.path.dirname(os.path.abspath(file)))
        return self._modules[file]

    def _put_replacements(self, folder: str) -> None:
        for name, value in self.replacements.items():
            for module in list(sys.modules.values()):
                names = getattr(module, "__dict__", {})
                if name in names and str(names.get("__file__")).startswith(folder):
                    names[name] = value


@contextmanager
def _as_if_run() -> Iterator[None]:
    """A file that starts a game as it loads meets a player who ends the round at once."""
    streams: Any = _Forward("stdin", io.StringIO(".\n")), _Forward("stdout", CapturedOutput())
    before = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = streams
    try:
        yield
    finally:
        sys.stdin, sys.stdout = before


@contextmanager
def _with_students_modules(file: Path) -> Iterator[None]:
    """Let `import boggle` and `import random` mean the student's files of those names, if any.

    The handout's own files have these names, and ours are imported already.
    """
    source = file.read_bytes()
    before = {}
    try:
        for name in "random", "boggle":
            own_file = file.with_name(f"{name}.py")
            wanted = re.search(rf"(?m)^(from|import) (\w+, )*{name}\b(?!\.)".encode(), source)
            if wanted and own_file != file and own_file.is_file():
                module = import_file(str(own_file))
                before[name] = sys.modules[name]
                sys.modules[name] = module
        yield
    finally:
        sys.modules.update(before)
