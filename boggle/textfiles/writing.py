"""Writing a file in one step."""

from __future__ import annotations

import os
from contextlib import suppress

from boggle.textfiles.files import StrPath


def write_whole(path: StrPath, data: bytes) -> None:
    """Write a file, or leave it as it was: a full disk or a crash never cuts it short."""
    real = os.path.realpath(path)
    draft = f"{real}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, real)
    except OSError as error:
        error.filename = os.fspath(path)
        raise
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
