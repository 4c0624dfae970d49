"""From a file to its text, whatever saved it."""

from __future__ import annotations

import codecs
import io
import os
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TypeAlias

from boggle.errors import BoggleError, note, printable

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 128 * 2**20

_MARKS = {  # UTF-32 first: its little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_INVISIBLE = "\ufeff\u200b\u2060\xad"  # they come along when text is pasted
_CONTROLS = bytes(c for c in range(32) if c not in b"\t\n\v\f\r") + b"\x7f"
_PILE_OF_MARKS = r"(?<![^\w\0-\xff])[^\w\0-\xff]{1000}"  # composing one takes quadratic time
_OFFICE = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


@contextmanager
def blaming(name: StrPath, error: type[BoggleError]) -> Iterator[None]:
    """Turn what goes wrong with an input into an `error` that names it."""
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


def read_text(path: StrPath, encoding: str | None = None) -> str:
    """A file's text. Call it inside `blaming`."""
    return decode(read_bytes(path), encoding)


def read_bytes(path: StrPath) -> bytes:
    if "\0" in os.fspath(path):
        raise FileNotFoundError
    with open(path, "rb") as file:
        _check_size(os.fstat(file.fileno()).st_size)
        return _bounded(file)


def read_stream(stream: IO[bytes], encoding: str | None = None) -> str:
    return decode(_bounded(stream), encoding)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BoggleError(f"the file is too large: the limit is {MAX_BYTES // 2**20} MiB")


def _bounded(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return data


def _unzipped(data: bytes) -> bytes:
    import gzip

    try:
        return _bounded(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (OSError, EOFError, zlib.error) as cause:
        raise BoggleError(f"the gzip data is damaged ({printable(cause)})") from None


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 that data with this start is in, if any."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, the high bytes give UTF-16 away: they are small for every European script.
    for encoding, high, low in ("utf-16-le", 1, 0), ("utf-16-be", 0, 1):
        highs = start[high:256:2]
        if b"\0" in highs and max(highs) < 8 and b"\0" not in start[low:256:2]:
            return encoding
    return None


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise BoggleError(
            f"unknown encoding {printable(encoding)}; try cp1251 or latin-1"
        ) from None


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text from bytes, unzipped if need be. `encoding` is for data that is not Unicode."""
    check_encoding(encoding)
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data)
    if data.startswith(_OFFICE):
        raise BoggleError("this is a document or an archive, not text; save it as text or CSV")
    wide = wide_encoding(data[:256])
    if not wide and not (encoding and b"\0" in data):
        try:
            return data.decode()
        except UnicodeDecodeError:
            if data.startswith(codecs.BOM_UTF8):
                raise BoggleError("the file is marked as UTF-8, but is damaged") from None
    try:
        text = data.decode(wide or encoding or "cp1252")
    except UnicodeError:
        tried = printable(wide or encoding or "UTF-8 or Windows-1252")
        raise BoggleError(
            f"this is binary data, or text that is not {tried}; see `encoding=`"
        ) from None
    if not (wide or encoding):
        tidy(text)  # binary data deserves the error alone
        note("text that is not UTF-8 was read as Windows-1252; name another with `encoding=`")
    return text


def tidy(text: str) -> str:
    """Text with one kind of line end and nothing invisible. Binary data is refused."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    is_one_line = text.find("\n") in (-1, len(text) - 1)
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", re.sub(f"[{_INVISIBLE}]", "", text))
        if not unicodedata.is_normalized("NFC", text) and re.search(_PILE_OF_MARKS, text):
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
        raise BoggleError(f"this is binary data, not text: {place} has the control code {control}")
    return text


def parse_json(text: str) -> object:
    """JSON's value. Python's way of quoting a list of strings is taken too."""
    import json

    try:
        return json.loads(text if '"' in text else text.replace("'", '"'))
    except (ValueError, RecursionError) as cause:
        raise BoggleError(f"this starts like JSON, but is not: {printable(cause)}") from None
