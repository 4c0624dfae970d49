"""A cache of word lists that have been read, in the user's cache folder.

An entry's name is a hash of all that the list depends on, so no entry is ever out of date. Its
checksum covers its name too. An entry that fails the check is read afresh, and a folder that
cannot be used is no error.
"""

from __future__ import annotations

import marshal
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from typing import Any, TypeVar

from boggle import errors
from boggle.messages.notes import note, recording_notes
from boggle.textfiles.files import read_bytes
from boggle.textfiles.writing import write_whole

T = TypeVar("T")

MAX_BYTES = 512 * 2**20
_LEAST_BYTES = 2**20  # what a small entry counts as, which limits their number too
_HEADER = b"boggle word list cache 1\n"
_CHECKSUM_BYTES = 32
_OUR_FILE = re.compile(r"[0-9a-f]{64}\.words(\.\d+\.tmp)?")  # an entry, or its unfinished draft

_PACKAGE = os.path.dirname(errors.__file__)
# The folders of all the code that reads a list. The first has the version number too.
_READING_CODE = (
    "",
    "formats",
    "formats/words",
    "formats/words/hunspell",
    "letters",
    "messages",
    "textfiles",
)


def cached(inputs: object, compute: Callable[[], T]) -> T:
    """The value of `compute()`, which depends on `inputs` alone; and its notes, given again.

    The inputs and the value are made of plain tuples, dictionaries, strings, bytes and numbers.
    """
    folder = _folder()
    if folder is None:
        return compute()
    key = sha256(_as_bytes((_program(), inputs))).hexdigest()
    path = os.path.join(folder, f"{key}.words")
    value: T
    if body := read_entry(path):
        value, notes = marshal.loads(body)
        for message in notes:
            note(message)
        with suppress(OSError):
            os.utime(path)  # it is now the last to be removed
        return value
    with recording_notes() as notes:
        value = compute()
    with suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
        _write_entry(path, _as_bytes((value, notes)))
        _remove_oldest(folder)
    return value


def read_entry(path: str) -> bytes | None:
    """An entry's body; or None if it is missing or damaged."""
    with suppress(OSError):
        if os.path.isfile(path) and os.path.getsize(path) <= MAX_BYTES:
            with open(path, "rb", buffering=0) as file:
                start, body = file.read(len(_HEADER) + _CHECKSUM_BYTES), file.readall()
            return body if start == _HEADER + _checksum(path, body) else None
    return None


def _as_bytes(value: Any) -> bytes:
    return marshal.dumps(value, 2)  # later versions may write equal values differently


def _write_entry(path: str, body: bytes) -> None:
    if os.path.islink(path):
        os.remove(path)  # or the file that it leads to would be overwritten
    write_whole(path, b"".join([_HEADER, _checksum(path, body), body]))


def _checksum(path: str, body: bytes) -> bytes:
    checksum = sha256(os.path.basename(path).encode())
    checksum.update(body)
    return checksum.digest()


def _remove_oldest(folder: str) -> None:
    """Keep to the limit. The folder may hold other files, which are left alone."""
    paths = [os.path.join(folder, name) for name in os.listdir(folder) if _OUR_FILE.fullmatch(name)]
    total = 0
    for path in sorted(paths, key=os.path.getmtime, reverse=True):
        total += max(os.path.getsize(path), _LEAST_BYTES)
        if total > MAX_BYTES:
            with suppress(OSError):
                os.remove(path)


def _folder() -> str | None:
    """None if the cache is turned off, or if the user has no home folder."""
    if os.environ.get("BOGGLE_NO_CACHE"):
        return None
    if chosen := os.environ.get("BOGGLE_CACHE_DIR"):
        return os.path.expanduser(chosen)
    from platformdirs import user_cache_dir  # slow to import

    with suppress(RuntimeError):
        folder = user_cache_dir("bogglekit", appauthor=False)
        return folder if os.path.isabs(folder) else None
    return None


@cache
def _program() -> tuple[object, ...]:
    """What tells one version of the reader from another. A number alone would miss `git pull`."""
    code = [
        read_bytes(os.path.join(_PACKAGE, folder, name))
        for folder in _READING_CODE
        for name in sorted(os.listdir(os.path.join(_PACKAGE, folder)))
        if re.fullmatch(r"\w+\.py", name)
    ]
    chardet = find_spec("chardet")
    chardet_installed_at = os.path.getmtime(chardet.origin) if chardet and chardet.origin else None
    return sys.version, code, chardet_installed_at
