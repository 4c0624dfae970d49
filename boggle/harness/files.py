"""Temporary files to give to other people's code."""

from __future__ import annotations

import atexit
import os
import tempfile
from functools import cache
from hashlib import sha256


def text_file(lines: str, /) -> str:
    """The path of a temporary file with a line for each part between spaces or slashes."""
    path = os.path.join(_folder(), f"{sha256(lines.encode()).hexdigest()[:16]}.txt")
    os.makedirs(_folder(), exist_ok=True)  # the code may have removed its temporary folder
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines.replace("/", " ").split())
    return path


@cache
def _folder() -> str:
    os.makedirs(tempfile.gettempdir(), exist_ok=True)
    folder = tempfile.TemporaryDirectory(prefix="boggle-")
    atexit.register(folder.cleanup)
    return folder.name
