"""A file's bytes, up to a limit, with errors that name the file."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TypeAlias

from boggle.errors import BoggleError
from boggle.messages.phrases import printable

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 128 * 2**20


@contextmanager
def errors_naming(name: StrPath, error: type[BoggleError]) -> Iterator[None]:
    """Turn what goes wrong with an input into an `error` that starts with the input's name."""
    label = printable(os.fspath(name))
    try:
        yield
    except FileNotFoundError:
        raise error(f"{label}: no such file") from None
    except OSError as cause:
        reason = "this is a folder, not a file" if os.path.isdir(name) else cause.strerror
        raise error(f"{label}: {reason or printable(cause)}") from None
    except BoggleError as cause:
        raise error(f"{label}: {cause}") from None


def read_bytes(path: StrPath) -> bytes:
    if "\0" in os.fspath(path):
        raise FileNotFoundError
    with open(path, "rb") as file:
        _check_size(os.fstat(file.fileno()).st_size)
        return read_limited(file)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BoggleError(f"the file is too large: the limit is {MAX_BYTES // 2**20} MiB")


def read_limited(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return data
