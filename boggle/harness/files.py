"""Temporary files to give to other people's code."""

from __future__ import annotations

import atexit
import os
import tempfile
from functools import cache
from hashlib import sha256


def text_file(lines: str, /, last_line_end: bool = True) -> str:
    """The path of a temporary file with a line for each part between spaces or slashes."""
    text = "".join(f"{line}\n" for line in lines.replace("/", " ").split())
    text = text if last_line_end else text.removesuffix("\n")
    path = os.path.join(_folder(), f"{sha256(text.encode()).hexdigest()[:16]}.txt")
    os.makedirs(_folder(), exist_ok=True)  # the code may have removed its temporary folder
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    return path


@cache
def _folder() -> str:
    os.makedirs(tempfile.gettempdir(), exist_ok=True)
    folder = tempfile.TemporaryDirectory(prefix="boggle-")
    atexit.register(folder.cleanup)
    return folder.name
