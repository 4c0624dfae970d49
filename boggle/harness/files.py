"""Temporary files to give to other people's code."""

from __future__ import annotations

import atexit
import os
import tempfile
from functools import cache
from hashlib import sha256


def text_file(lines: str, /) -> str:
    """The path of a temporary file with a line for each part between spaces or slashes."""
    os.makedirs(_folder().name, exist_ok=True)  # the code may have cleared its temporary folder
    path = os.path.join(_folder().name, f"{sha256(lines.encode()).hexdigest()[:16]}.txt")
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines.replace("/", " ").split())
    return path


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="boggle-")
    atexit.register(folder.cleanup)
    return folder
