"""From files, folders and downloads to a class: who handed in what."""

from __future__ import annotations

import re
import tempfile
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from attrs import evolve, field, frozen

from boggle.course.assignments import STARTER
from boggle.course.sources import competing_files, files_in, is_junk, read_sources
from boggle.errors import BoggleError, note, quoted

_METADATA = "submission_metadata.yml"
_CANVAS = re.compile(r"(?P<name>.+?)_(?P<late>(?i:late)_)?(?P<user>\d+)_\d+_(?P<file>.+)")
_LARGEST_ZIP = 2**30  # bytes, unpacked


@frozen
class Student:
    name: str
    id: str | None = None


@frozen
class Submission:
    """`files` maps the name that each file has for its code to where it is.

    A group is one submission. `trouble` says why there is nothing to grade, if so.
    """

    students: tuple[Student, ...]
    origin: str
    files: Mapping[str, Path] = field(factory=dict)
    trouble: str | None = None
    late: bool = False
    notes: tuple[str, ...] = ()


def gather(paths: Sequence[str], names: Sequence[str], scratch: Path) -> list[Submission]:
    """The submissions at some paths. `names` are the assignment's. Zips unpack into `scratch`."""
    given = [Path(path) for path in dict.fromkeys(paths)]
    from_canvas = [path for path in given if path.is_file() and _CANVAS.fullmatch(path.name)]
    found = list(_canvas(from_canvas, scratch))
    for path in given:
        if path not in from_canvas:
            found += _at(path, names if len(given) == 1 else None, scratch)
    return _told_apart(found)


def one_student(path: str, scratch: Path) -> Submission:
    return _handed_in(Path(path), scratch)


def _at(path: Path, names: Sequence[str] | None, scratch: Path) -> list[Submission]:
    """A download, or one student's work. Given `names`, a plain folder may be a class too."""
    try:
        folder = _unzipped(path, scratch) if _is_zip(path) else path
        entries = _entries(folder) if folder.is_dir() else []
        while len(entries) == 1 and entries[0].is_dir():  # a wrapper, as zips have
            entries = _entries(entries[0])
    except (BoggleError, OSError):
        return [_handed_in(path, scratch)]  # which says what is wrong
    metadata = [entry for entry in entries if entry.name == _METADATA]
    if metadata:
        return list(_gradescope(metadata[0], scratch))
    from_canvas = [entry for entry in entries if entry.is_file() and _CANVAS.fullmatch(entry.name)]
    if len(from_canvas) > len(entries) / 2 and (names or len(from_canvas) > 1):
        others = (_handed_in(entry, scratch) for entry in entries if entry not in from_canvas)
        return [*_canvas(from_canvas, scratch), *others]
    if names and _is_a_class(entries, names):
        note(
            f"{quoted(str(path))} has several solutions, so each entry in it is taken as a student"
        )
        work = [entry for entry in entries if entry.is_dir() or entry.suffix in (".py", ".zip")]
        return [_handed_in(entry, scratch) for entry in work]
    return [_handed_in(path, scratch)]


def _entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not is_junk(entry))


def _is_a_class(entries: Sequence[Path], names: Sequence[str]) -> bool:
    if any(entry.name == STARTER for entry in entries):
        return False
    zips = sum(map(_is_zip, entries))
    files = {
        f"{place}/{path}": path
        for place, entry in enumerate(entries)
        for path in (files_in(entry) if entry.is_dir() else [entry])
    }
    owners = {file.partition("/")[0] for file in competing_files(names, read_sources(files))}
    return len(owners) + zips > 1


def _handed_in(path: Path, scratch: Path) -> Submission:
    name = path.resolve().name if path.is_dir() else path.stem
    submission = Submission((Student(name),), str(path))
    if not path.exists():
        return evolve(submission, trouble="there is no such file or folder")
    if not path.is_dir():
        return _with_files(submission, {path.name: path}, scratch)
    files = {file.relative_to(path).as_posix(): file for file in files_in(path)}
    return _with_files(submission, files, scratch)


def _with_files(submission: Submission, files: Mapping[str, Path], scratch: Path) -> Submission:
    """A zip among the files is unpacked only if there is no Python file beside it."""
    if not any(name.endswith(".py") for name in files):
        try:
            folders = [_unzipped(path, scratch) for path in files.values() if _is_zip(path)]
        except BoggleError as error:
            return evolve(submission, trouble=str(error))
        files = {f.relative_to(top).as_posix(): f for top in folders for f in files_in(top)}
    if not any(name.endswith(".py") for name in files):
        return evolve(submission, trouble="no .py file was handed in")
    return evolve(submission, files=files)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _unzipped(path: Path, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_ZIP:
                raise BoggleError("the zip holds over 1 GiB")
            archive.extractall(folder)  # which keeps every member inside the folder
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise BoggleError(f"the zip cannot be unpacked: {error}") from None
    return folder


def _canvas(paths: Sequence[Path], scratch: Path) -> Iterator[Submission]:
    """Canvas names a file name_[LATE_]user_attachment_original, and a second upload original-1."""
    by_user = defaultdict(list)
    for path in paths:
        match = _CANVAS.fullmatch(path.name)
        assert match
        by_user[Student(match["name"], match["user"])].append((match, path))
    for student, uploads in by_user.items():
        files = {}
        for match, path in sorted(uploads, key=lambda upload: _upload_number(upload[0]["file"])):
            files[re.sub(r"-\d+(?=\.\w+$)", "", match["file"])] = path  # the latest stands
        late = any(match["late"] for match, _ in uploads)
        submission = Submission((student,), str(uploads[0][1]), late=late)
        yield _with_files(submission, files, scratch)


def _upload_number(name: str) -> int:
    match = re.search(r"-(\d+)\.\w+$", name)
    return int(match[1]) if match else 0


def _gradescope(metadata: Path, scratch: Path) -> Iterator[Submission]:
    """An export has a folder for each submission, and a file that says whose each is."""
    import yaml

    try:
        # The base loader keeps every value as text, so an id of 007 or a name of No survives.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        records = yaml.load(metadata.read_bytes(), loader) or {}
        owners = {
            key: tuple(map(_submitter, record.get(":submitters") or []))
            for key, record in records.items()
        }
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        reason = " ".join(str(error).split())[:200]
        raise BoggleError(f"{_METADATA} is not as Gradescope writes it: {reason}") from None
    entries = {entry.name: entry for entry in _entries(metadata.parent)}
    for key, students in owners.items():
        missing = Submission((Student(key),), key, trouble="its folder is not in the export")
        submission = _handed_in(entries[key], scratch) if key in entries else missing
        yield evolve(submission, students=students or submission.students, origin=key)
    for key, entry in entries.items():
        if entry.is_dir() and key not in owners:
            yield evolve(_handed_in(entry, scratch), origin=key)


def _submitter(record: Mapping[str, str]) -> Student:
    email = record.get(":email") or None
    return Student(str(record.get(":name") or email or "unnamed"), record.get(":sid") or email)


def _told_apart(submissions: Sequence[Submission]) -> list[Submission]:
    """Students of one name get their id after it, or else are known by their path."""
    names = Counter(student.name for found in submissions for student in found.students)

    def known_as(student: Student, origin: str) -> Student:
        if names[student.name] == 1:
            return student
        return evolve(student, name=f"{student.name} ({student.id})" if student.id else origin)

    return [
        evolve(found, students=tuple(known_as(one, found.origin) for one in found.students))
        for found in submissions
    ]
