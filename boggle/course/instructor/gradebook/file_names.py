"""A name for each student's files."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from boggle.course.runtime.submissions.students import Student, Submission

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # no file's name, on Windows


def file_stems(submissions: Sequence[Submission]) -> dict[Student, str]:
    taken: set[str] = set()
    return {one: _free_name(one.name, taken) for found in submissions for one in found.students}


def _free_name(name: str, taken: set[str]) -> str:
    """A file's stem that no other student has, even where a disk ignores letter case."""
    stem = re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFC", name)).strip("._-")[:50]
    if not stem or _DEVICES.fullmatch(stem):
        stem = f"student_{stem}"
    free, copies = stem, 1
    while free.casefold() in taken:
        copies += 1
        free = f"{stem}_{copies}"
    taken.add(free.casefold())
    return free
