"""From a file or a stream to its text, whatever program saved it; and writing a file whole."""

from __future__ import annotations

import codecs
import io
import os
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, TypeAlias

from boggle.errors import BoggleError, note, printable

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 128 * 2**20
_BLOCK = 2**20
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_USUAL_CODE_PAGE = "cp1252"
_NAME_ANOTHER = "name another with `encoding=`"
SAVE_AS_UTF8 = "save it as UTF-8"
"""The `advice` where there is no way to name an encoding."""

_INVISIBLE = "\ufeff\u200b\u2060\xad"  # often hidden in pasted text
_CONTROLS = bytes(c for c in range(32) if c not in b"\t\n\v\f\r") + b"\x7f"
_TOO_MANY_MARKS = r"(?<![^\w\0-\xff])[^\w\0-\xff]{1000}"  # composing one takes quadratic time
_GZIP = b"\x1f\x8b"
_OFFICE = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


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


def read_text(path: StrPath, encoding: str | None = None, advice: str = _NAME_ANOTHER) -> str:
    """A file's text. Call it inside `errors_naming`."""
    return decode(read_bytes(path), encoding, advice)


def read_bytes(path: StrPath) -> bytes:
    if "\0" in os.fspath(path):
        raise FileNotFoundError
    with open(path, "rb") as file:
        _check_size(os.fstat(file.fileno()).st_size)
        return _read_limited(file)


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


def read_stream(stream: IO[bytes], encoding: str | None = None) -> str:
    return decode(_read_limited(stream), encoding)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BoggleError(f"the file is too large: the limit is {MAX_BYTES // 2**20} MiB")


def _read_limited(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return data


def _unzipped(data: bytes) -> bytes:
    import gzip

    try:
        return _read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (OSError, EOFError, zlib.error) as cause:
        raise BoggleError(f"the gzip data is damaged ({printable(cause)})") from None


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise BoggleError(
            f"unknown encoding {printable(encoding)}; try cp1251 or latin-1"
        ) from None


def decode(data: bytes, encoding: str | None = None, advice: str = _NAME_ANOTHER) -> str:
    """Text from bytes, unzipped if need be. `encoding` is for data that is not Unicode."""
    check_encoding(encoding)
    if data.startswith(_GZIP):
        data = _unzipped(data)
    if data.startswith(_OFFICE):
        raise BoggleError("this is a document or an archive, not text; save it as text or CSV")
    named = _unicode_encoding(data) or encoding
    try:
        text = data.decode(named or _USUAL_CODE_PAGE)
    except UnicodeError:
        if not named:
            tidy(data.decode("latin-1"))  # binary data gets its error, and no advice on encodings
        tried = printable(named or "UTF-8 or Windows-1252")
        raise BoggleError(f"this is binary data, or text that is not {tried}; {advice}") from None
    if not named and not text.isascii():
        tidy(text)  # binary data gets its error, and no note
        note(f"text that is not UTF-8 was read as Windows-1252; {advice}")
    return text


def decode_line(line: bytes, encoding: str | None = None) -> str:
    """`decode` of a line from `line_blocks`. Asking about ASCII would cost more than its score."""
    is_plain = line.isascii() and not line.startswith(_OFFICE)
    return line.decode() if is_plain else decode(line, encoding)


def _unicode_encoding(data: bytes) -> str | None:
    """The form of Unicode that the data is in, if any."""
    import chardet  # slow to import

    found = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=(*_UNICODE, _USUAL_CODE_PAGE),
        compat_names=False,
    )["encoding"]
    return found if found in _UNICODE else None


def tidy(text: str) -> str:
    """Text with one kind of line end and nothing invisible. Binary data is refused."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    is_one_line = text.find("\n") in (-1, len(text) - 1)
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", re.sub(f"[{_INVISIBLE}]", "", text))
        if not unicodedata.is_normalized("NFC", text) and re.search(_TOO_MANY_MARKS, text):
            raise BoggleError(
                "this is not ordinary text: it has a thousand accents or symbols in a row"
            )
    if text.lstrip(" \n").startswith("```"):  # pasted from Markdown
        fenced = re.fullmatch(r"(?s)```\w*\n(.*)```", text.strip())
        text = fenced[1] if fenced else text
    text = text.removesuffix("\x1a")  # DOS's end of file
    found = [at for at in map(text.find, _CONTROLS.decode()) if at >= 0]
    if found:
        line = text.count("\n", 0, min(found)) + 1
        control = printable(text[min(found)])
        place = "it" if is_one_line else f"line {line}"
        raise BoggleError(
            f"this is binary data, not text: {place} has the control code {control}; "
            "use a plain text file"
        )
    return text


def parse_json(text: str) -> object:
    """JSON's value. Python's way of quoting a list of strings is taken too."""
    import json

    try:
        return json.loads(text if '"' in text else text.replace("'", '"'))
    except (ValueError, RecursionError) as cause:
        raise BoggleError(f"this starts like JSON, but is not: {printable(cause)}") from None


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
        and stream.peek(2)[:2] == _GZIP
    ):
        import gzip

        stream = gzip.GzipFile(fileobj=stream)
    decoder = None
    try:
        for number, block in enumerate(iter(partial(stream.read1, _BLOCK), b"")):
            # A line end in UTF-16 or UTF-32 has a zero byte. Other text is passed on as it is.
            if number == 0 and b"\0" in block and (encoding := _unicode_encoding(block[:4096])):
                decoder = codecs.getincrementaldecoder(encoding)("replace")
            yield decoder.decode(block).encode() if decoder else block
    except (EOFError, zlib.error) as cause:
        raise BoggleError(f"the gzip data is damaged ({printable(cause)})") from None
    if decoder:
        yield decoder.decode(b"", final=True).encode()
