"""Any file or stream may be gzipped."""

from __future__ import annotations

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from boggle.errors import BoggleError
from boggle.messages.phrases import printable
from boggle.textfiles.files import read_limited

_GZIP = b"\x1f\x8b"


def unzipped(data: bytes) -> bytes:
    """The data, less any gzip around it."""
    if not data.startswith(_GZIP):
        return data
    with reporting_damage():
        return read_limited(_unzipping(io.BytesIO(data)))


def unzipped_stream(stream: io.BufferedIOBase) -> io.BufferedIOBase:
    """`unzipped`, for a stream. Read it inside `reporting_damage`."""
    # At a terminal, a peek would swallow a first Ctrl-D.
    if isinstance(stream, io.BufferedReader) and not stream.isatty():
        return _unzipping(stream) if stream.peek(2).startswith(_GZIP) else stream
    return stream


@contextmanager
def reporting_damage() -> Iterator[None]:
    from gzip import BadGzipFile

    try:
        yield
    except (BadGzipFile, EOFError, zlib.error) as cause:
        raise BoggleError(f"the gzip data is damaged ({printable(cause)})") from None


def _unzipping(stream: io.BufferedIOBase) -> io.BufferedIOBase:
    from gzip import GzipFile

    return GzipFile(fileobj=stream)
