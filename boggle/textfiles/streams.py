"""Reading a stream a few whole lines at a time, in constant memory."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from functools import partial

from boggle.errors import BoggleError
from boggle.textfiles.decoding import unicode_encoding
from boggle.textfiles.files import MAX_BYTES
from boggle.textfiles.unzipping import reporting_damage, unzipped_stream

_BLOCK = 2**20


def line_blocks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """Whole lines, each ended by a newline, as soon as they arrive. UTF-16 becomes UTF-8."""
    pending: list[bytes] = []
    waiting = 0
    after_return = False
    for block in _as_utf8(unzipped_stream(stream)):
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
    decoder = None
    with reporting_damage():
        for number, block in enumerate(iter(partial(stream.read1, _BLOCK), b"")):
            # A line end in UTF-16 or UTF-32 has a zero byte. Other text is passed on as it is.
            if number == 0 and b"\0" in block and (encoding := unicode_encoding(block[:4096])):
                decoder = codecs.getincrementaldecoder(encoding)("replace")
            yield decoder.decode(block).encode() if decoder else block
    if decoder:
        yield decoder.decode(b"", final=True).encode()
