"""Whose each file is, in a download from Canvas, Moodle, Blackboard or Gradescope."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from attrs import evolve, frozen

from boggle.course.runtime.submissions.contents import preferred
from boggle.course.runtime.submissions.entries import FolderEntry, Upload, uploads_in
from boggle.course.runtime.submissions.sources import STARTERS
from boggle.errors import BoggleError

METADATA = "submission_metadata.yml"

# An entry belongs to the first row that matches it, so the loosest pattern is last. The groups:
#   name, id    the student's                 title    the assignment's
#   file        the student's name for it     page     the name of a page that the system wrote
#   attempt     sorts by time                 upload   a number that grows with each upload
#   late        present if the work is late
_SYSTEMS = {
    "Moodle": r"(?P<name>.+?) (_(?P<id>\d+))? _assignsubmission_[a-z]+ (_(?P<file>.+)?)?",
    "Blackboard": r"""
        (?P<title>.+) _(?P<id>(?P<name>[^_]+)) _attempt_(?P<attempt>\d{4}(-\d\d){5})
        (_(?P<file>.+) | \.txt)""",
    "Canvas, graded anonymously": r"""
        (?P<late>(?i:late)_)? (?P<name>anon_[A-Za-z0-9]{5})
        _((?P<upload>\d+)_(?P<file>.+) | (?P<page>(text|link)\.html))""",
    # Of three numbers in a row, a short first one ends a group's name, unless the third is short.
    "Canvas": r"""
        (?P<name>.+? (_\d\d? (?=_\d+_(\d{3,}_ | (text|link)\.html)))?)
        _(?P<late>(?i:late)_)? (?P<id>\d+)
        _((?P<upload>\d+)_(?P<file>.+) | (?P<page>(text|link)\.html))""",
}
# What Canvas, or a browser before it, adds to a name that is taken.
_COPY_MARKS = re.compile(
    r"(?<=.)(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\))+(?=(\.\w+)+\Z)"
)


@frozen
class StudentWork:
    """What a download holds for one student or group."""

    name: str
    id: str | None
    origin: str
    uploads: tuple[Upload, ...]
    notes: tuple[str, ...]
    late: bool
    is_from_canvas: bool


@frozen
class _Labelled:
    """An entry, and what its name says. A group that the name lacks is ""."""

    entry: FolderEntry
    says: Mapping[str, str]


def _match(name: str) -> re.Match[str] | None:
    matches = (re.fullmatch(pattern, name, re.VERBOSE) for pattern in _SYSTEMS.values())
    return next(filter(None, matches), None)


def is_a_systems_name(name: str) -> bool:
    return _match(name) is not None


def _labelled(entry: FolderEntry) -> _Labelled | None:
    match = _match(entry.name)
    if not match:
        return None
    says = defaultdict(str, match.groupdict(""))
    names_a_folder = not (says["file"] or says["page"] or says["attempt"])
    return _Labelled(entry, says) if names_a_folder == entry.is_folder else None


def is_downloaded(entry: FolderEntry) -> bool:
    """Whether a file or a folder has a name that one of the systems gave it."""
    return _labelled(entry) is not None


def by_student(entries: Sequence[FolderEntry]) -> Iterator[StudentWork]:
    """The work in the entries that a system named, in the order that students first appear."""
    labelled = [found for found in map(_labelled, entries) if found]
    # A title and a user name may both have underscores. The title is what all entries share.
    titles = [found.says["title"].split("_") for found in labelled if found.says["title"]]
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*titles, strict=False))))
    owned = defaultdict(list)
    for found in labelled:
        start = found.says["title"].split("_")[shared:] if found.says["title"] else []
        name, number = ("_".join([*start, found.says[group]]) for group in ("name", "id"))
        owned[name, number].append(found)
    for (name, number), own in owned.items():
        yield _work(name, number or None, own)


def _work(name: str, number: str | None, own: Sequence[_Labelled]) -> StudentWork:
    late = any(found.says["late"] for found in own)
    notes = ["Canvas marks it as late"] if late else []
    last = max(found.says["attempt"] for found in own)
    uploads: list[Upload] = []
    for found in sorted(own, key=_upload_order, reverse=True):
        if found.says["attempt"] == last:
            uploads += _uploads_of(found)
        else:
            attempt = f"the earlier attempt {found.says['attempt']}"
            notes += [f"{one.label} of {attempt} was left out" for one in _uploads_of(found)]
    if any(found.says["upload"] for found in own):
        uploads, replaced = _without_copies(uploads)
        notes += replaced
    is_from_canvas = any(found.says["upload"] or found.says["page"] for found in own)
    origin = own[0].entry.origin
    return StudentWork(name, number, origin, tuple(uploads), tuple(notes), late, is_from_canvas)


def _upload_order(found: _Labelled) -> tuple[int, int]:
    return int(found.says["upload"] or 0), len(found.says["file"])


def _uploads_of(found: _Labelled) -> list[Upload]:
    """Blackboard's receipt has none."""
    if found.entry.is_folder:
        return uploads_in(found.entry)
    name = found.says["file"] or found.says["page"]
    return [Upload(name, name, found.entry)] if name else []


def _without_copies(latest_first: Sequence[Upload]) -> tuple[list[Upload], list[str]]:
    """The latest copy of each file, under the name that it had before it was marked as a copy."""
    alike = defaultdict(list)
    for upload in latest_first:
        alike[_COPY_MARKS.sub("", upload.name)].append(upload)
    kept, notes = [], []
    for plain, (latest, *earlier) in alike.items():
        names = {upload.name for upload in (latest, *earlier)}
        if len(names) > 1 and plain not in {*names, *STARTERS}:  # part-1.py and part-2.py
            kept += [latest, *earlier]
        else:
            kept.append(evolve(latest, name=plain))
            notes += [preferred(latest, upload) for upload in earlier]
    return kept, notes


def gradescope_submitters(metadata: Path) -> dict[str, list[tuple[str, str | None]]]:
    """The name and the id of each submitter, by the name of the submission's folder."""
    import yaml

    # Some exports have "..." between submissions. It ends a document, and only "---" starts one.
    text = re.sub(rb"(?m)^\.\.\.(?=\s*$)", b"---", metadata.read_bytes())
    try:
        # The base loader keeps every value as text, so an id of 007 or a name of No survives.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        return {
            key: list(map(_submitter, record.get(":submitters") or []))
            for document in yaml.load_all(text, loader)
            for key, record in (document or {}).items()
        }
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        reason = " ".join(str(error).split())[:200]
        raise BoggleError(f"{METADATA} is not as Gradescope writes it: {reason}") from None


def _submitter(record: Mapping[str, str]) -> tuple[str, str | None]:
    email = record.get(":email") or None
    return str(record.get(":name") or email or "unnamed"), record.get(":sid") or email
