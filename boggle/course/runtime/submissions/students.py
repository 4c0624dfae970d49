"""From files, folders and downloads to a class: who handed in what."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from attrs import evolve, field, frozen

from boggle.course.runtime.submissions.archives import (
    ArchiveError,
    archive_suffix,
    names_in,
    unpack,
)
from boggle.course.runtime.submissions.contents import code_name, contents_of, is_code
from boggle.course.runtime.submissions.downloads import (
    METADATA,
    by_student,
    gradescope_submitters,
    is_a_systems_name,
    is_downloaded,
)
from boggle.course.runtime.submissions.entries import (
    FolderEntry,
    Upload,
    as_folder,
    followed,
    on_disk,
    parts_of,
    uploads_in,
)
from boggle.course.runtime.submissions.sources import STARTERS, competing_files, read_sources
from boggle.errors import BoggleError
from boggle.messages.notes import note
from boggle.messages.phrases import printable, quoted

# The names that a whole class's download comes with, and those of the folders in Gradescope's.
_DOWNLOAD = re.compile(r"(?i)(.*[ _-])?submissions( ?\(\d+\))?|gradebook_.+")
_IN_AN_EXPORT = re.compile(rf"assignment_\d+_export|{re.escape(METADATA)}")


@frozen
class Student:
    name: str
    id: str | None = None


@frozen
class Submission:
    """`files` maps the name that each file has for its code to where it is.

    A group is one submission. `trouble` says why there is nothing to grade, if so. Apart from
    junk, whatever was handed in is in `files`, or is named by the trouble or by one of the `notes`.
    """

    students: tuple[Student, ...]
    origin: str
    files: Mapping[str, Path] = field(factory=dict)
    trouble: str | None = None
    late: bool = False
    notes: tuple[str, ...] = ()
    is_from_canvas: bool = False


def gather(paths: Sequence[str], names: Sequence[str], scratch: Path) -> list[Submission]:
    """The submissions at some paths. `names` are the assignment's. Archives unpack into `scratch`.

    Trouble with one student's work goes into that submission. Any other trouble is raised.
    """
    given = [on_disk(Path(path)) for path in dict.fromkeys(paths)]
    # A whole download's own name may look like Canvas's for one file: gradebook_101_2020_hw.zip.
    downloaded = [
        entry
        for entry in given
        if is_downloaded(entry) and not entry.trouble and not _holds_a_download(entry)
    ]
    found = list(_from_a_system(downloaded, scratch))
    for entry in given:
        if entry not in downloaded:
            found += _at(entry, names if len(given) == 1 else None, scratch)
    return _told_apart(found)


def one_student(path: str, scratch: Path) -> Submission:
    return _handed_in(on_disk(Path(path)), scratch)


def one_student_with(paths: Sequence[str], scratch: Path) -> Submission:
    """Several files are one submission, with the name of their folder."""
    if len(paths) == 1:
        return one_student(paths[0], scratch)
    folder = Path(os.path.commonpath([Path(path).resolve() for path in paths]))
    entries = tuple(on_disk(Path(path)) for path in paths)
    return _handed_in(FolderEntry(folder.name, str(folder), inside=entries), scratch)


def _at(given: FolderEntry, names: Sequence[str] | None, scratch: Path) -> list[Submission]:
    """A download, or one student's work. Given `names`, a plain folder may be a class too."""
    place = printable(given.origin)
    try:
        folder = unpack(given, scratch)[0] if _is_archive(given) else given
    except ArchiveError as error:
        if _may_be_a_class(given, is_alone=bool(names)):
            raise BoggleError(
                f"{place} seems to hold a class, and cannot be unpacked: {error}"
            ) from None
        trouble = f"{given.name} cannot be unpacked: {error}"
        return [Submission((Student(_stem(given)),), given.origin, trouble=trouble)]
    found = _class_in(folder, names, scratch) if folder.is_folder else None
    if found is None:
        return [evolve(_handed_in(folder, scratch), students=(Student(_stem(given)),))]
    if not found:
        raise BoggleError(f"{place} holds no submissions")
    return found


def _class_in(
    folder: FolderEntry, names: Sequence[str] | None, scratch: Path
) -> list[Submission] | None:
    """None, if the folder is one student's."""
    entries = _top_entries(folder)
    for entry in entries:
        if entry.name == METADATA and entry.path:
            return list(_from_gradescope(entry.path, entries, scratch))
    downloaded = sum(map(is_downloaded, entries))
    work = [entry for entry in entries if _has_code(entry) or _has_archives(entry)]
    is_mostly_so = any(sum(map(is_downloaded, some)) > len(some) / 2 for some in (entries, work))
    if is_mostly_so and (names or downloaded > 1):
        others = [entry for entry in entries if not is_downloaded(entry)]
        return [*_from_a_system(entries, scratch), *_one_for_each(others, scratch)]
    if names and _has_several_solutions(entries, names):
        place = quoted(folder.origin)
        note(f"{place} has several solutions, so each entry in it is taken as a student")
        return list(_one_for_each(entries, scratch))
    return [] if not entries and _is_named_as_a_download(folder) else None


def _top_entries(folder: FolderEntry) -> list[FolderEntry]:
    """What is in a folder, below any wrappers. A link at this level is the teacher's own."""
    entries = list(map(followed, folder.inside or ()))
    while len(entries) == 1 and entries[0].is_folder and not is_downloaded(entries[0]):
        entries = list(map(followed, entries[0].inside or ()))
    return entries


def _has_several_solutions(entries: Sequence[FolderEntry], names: Sequence[str]) -> bool:
    if _has_the_starter(entries):
        return False
    files = {
        f"{place}/{code_name(upload.name)}": upload.entry.path
        for place, entry in enumerate(entries)
        for upload in uploads_in(entry)
        if upload.entry.path and not upload.entry.trouble
    }
    owners = {file.partition("/")[0] for file in competing_files(names, read_sources(files))}
    packed = [entry for entry in entries if _has_archives(entry) and not _has_code(entry)]
    return len(owners) + len(packed) > 1


def _may_be_a_class(archive: FolderEntry, is_alone: bool) -> bool:
    """Judged by names alone, for an archive that cannot be unpacked. A doubt counts as yes."""
    if _is_named_as_a_download(archive) or _holds_a_download(archive):
        return True
    files = [FolderEntry(name, "") for name in names_in(archive) if not name.endswith(("/", "\\"))]
    entries = _top_entries(as_folder(archive, files))
    work = [entry for entry in entries if _has_code(entry) or _has_archives(entry)]
    is_several = len(work) > 1 and not _has_the_starter(entries)
    return is_alone and (is_several or any(map(is_downloaded, entries)))


def _holds_a_download(entry: FolderEntry) -> bool:
    """Whether this is an archive of names that a system gave. One such name may be chance."""
    names = names_in(entry) if _is_archive(entry) else []
    parts = {part for name in names for part in parts_of(name)}
    return any(map(_IN_AN_EXPORT.fullmatch, parts)) or sum(map(is_a_systems_name, parts)) > 1


def _is_named_as_a_download(entry: FolderEntry) -> bool:
    return bool(_DOWNLOAD.fullmatch(_without_suffix(entry.name)))


def _has_the_starter(entries: Sequence[FolderEntry]) -> bool:
    return any(code_name(entry.name) in STARTERS for entry in entries)


def _has_code(entry: FolderEntry) -> bool:
    return any(is_code(upload.name) for upload in uploads_in(entry))


def _has_archives(entry: FolderEntry) -> bool:
    return any(_is_archive(upload.entry) for upload in uploads_in(entry))


def _is_archive(entry: FolderEntry) -> bool:
    return bool(archive_suffix(entry.name)) and not entry.is_folder and not entry.trouble


def _one_for_each(entries: Sequence[FolderEntry], scratch: Path) -> Iterator[Submission]:
    for entry in entries:
        if entry.is_folder or entry.trouble or is_code(entry.name) or _is_archive(entry):
            yield _handed_in(entry, scratch)
        else:
            _note_as_nobodys(entry)


def _note_as_nobodys(entry: FolderEntry) -> None:
    note(f"{quoted(entry.name, limit=255)} belongs to no student, and was left out")


def _from_a_system(entries: Sequence[FolderEntry], scratch: Path) -> Iterator[Submission]:
    for work in by_student(entries):
        students = (Student(work.name, work.id),)
        submission = Submission(
            students,
            work.origin,
            late=work.late,
            notes=work.notes,
            is_from_canvas=work.is_from_canvas,
        )
        yield _with_files(submission, work.uploads, scratch)


def _from_gradescope(
    metadata: Path, entries: Sequence[FolderEntry], scratch: Path
) -> Iterator[Submission]:
    """An export has a folder for each submission, and a file that says whose each is."""
    submitters = gradescope_submitters(metadata)
    named = {entry.name: entry for entry in entries}
    for key, people in submitters.items():
        missing = Submission((Student(key),), key, trouble="its folder is not in the export")
        submission = _handed_in(named[key], scratch) if key in named else missing
        students = tuple(Student(*person) for person in people)
        yield evolve(submission, students=students or submission.students, origin=key)
    for entry in entries:
        if entry.name in submitters or entry.name == METADATA:
            continue
        if entry.is_folder:
            yield evolve(_handed_in(entry, scratch), origin=entry.name)
        else:
            _note_as_nobodys(entry)


def _handed_in(entry: FolderEntry, scratch: Path) -> Submission:
    submission = Submission((Student(_stem(entry)),), entry.origin)
    if entry.path and not entry.path.exists():
        return evolve(submission, trouble="there is no such file or folder")
    return _with_files(submission, uploads_in(entry), scratch)


def _stem(entry: FolderEntry) -> str:
    return entry.name if entry.is_folder else _without_suffix(entry.name)


def _without_suffix(name: str) -> str:
    suffix = archive_suffix(name)
    return name[: -len(suffix)] if suffix else Path(code_name(name)).stem


def _with_files(submission: Submission, uploads: Sequence[Upload], scratch: Path) -> Submission:
    contents = contents_of(uploads, scratch)
    notes = submission.notes + contents.notes
    return evolve(submission, files=contents.files, trouble=contents.trouble, notes=notes)


def _told_apart(submissions: Sequence[Submission]) -> list[Submission]:
    """Students of one name get their id after it, or else are known by their path."""
    students = Counter(student for found in submissions for student in found.students)
    names = Counter(student.name for student in students.elements())

    def known_as(student: Student, origin: str) -> Student:
        if names[student.name] == 1:
            return student
        has_own_id = student.id and students[student] == 1
        return evolve(student, name=f"{student.name} ({student.id})" if has_own_id else origin)

    return [
        evolve(found, students=tuple(known_as(one, found.origin) for one in found.students))
        for found in submissions
    ]
