"""A stream of lines, read in blocks and in bounded memory."""

from __future__ import annotations

import codecs
import io
import zlib
from collections.abc import Iterator
from functools import partial

from boggle.errors import BoggleError, printable
from boggle.formats.files import MAX_BYTES, wide_encoding

_BLOCK = 2**20


def line_blocks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """Whole lines, each ended by a newline, as soon as they arrive. UTF-16 becomes UTF-8."""
    pending: list[bytes] = []
    waiting = 0
    after_return = False
    for block in _as_utf8(stream):
        if after_return:
            block = block.removeprefix(b"\n")  # the rest of a line end that a block split
        after_return = block.endswith(b"\r")
        if b"\r" in block:
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        end = block.rfind(b"\n") + 1
        if end:
            yield b"".join([*pending, block[:end]])
            pending, waiting = [], 0
        pending.append(block[end:])
        waiting += len(block) - end
        if waiting > MAX_BYTES:
            raise BoggleError(f"a line is too long: the limit is {MAX_BYTES // 2**20} MiB")
    if waiting:
        yield b"".join([*pending, b"\n"])


def _as_utf8(stream: io.BufferedIOBase) -> Iterator[bytes]:
    # At a terminal, a peek would swallow a first Ctrl-D.
    if (
        isinstance(stream, io.BufferedReader)
        and not stream.isatty()
        and stream.peek(2)[:2] == b"\x1f\x8b"
    ):
        import gzip

        stream = gzip.GzipFile(fileobj=stream)
    decoder = None
    try:
        for number, block in enumerate(iter(partial(stream.read1, _BLOCK), b"")):
            if number == 0 and (encoding := wide_encoding(block[:256])):
                decoder = codecs.getincrementaldecoder(encoding)("replace")
            yield decoder.decode(block).encode() if decoder else block
    except (EOFError, zlib.error) as cause:
        raise BoggleError(f"the gzip data is damaged ({printable(cause)})") from None
    if decoder:
        yield decoder.decode(b"", final=True).encode()
