"""Compiling the file with `Boggle`, and those that it uses.

What is compiled is a copy, in which each file has the name and folder that Java wants. So it does
not matter how a download has renamed a file, and a test that nothing uses is never looked at.
"""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from attrs import frozen

from boggle.course.runtime.faults import CannotLoad, Fault
from boggle.course.runtime.java.jdk import Jdk, run_javac
from boggle.course.runtime.java.source import SUFFIX, JavaSource, java_source, read_java
from boggle.harness.fence.policy import Fence
from boggle.harness.scratch import Scratch

BOARD_FILE, WORDS_FILE = "example-board.txt", "example-words.txt"
"""Each call's board and dictionary are in files of these names, as they are in an example."""

_ERROR = re.compile(r"(?m)^(.+\.java):(\d+): error: (.*)((?:\n(?!\S+\.java:|\d+ error|Note:).*)*)")
# A class or package that is not there, or a method that our In does not have.
_LACKING = re.compile(
    r"package ([\w.]+) (?:does not exist|is not visible)"
    r"|symbol: +(?:class |variable (?=[A-Z][a-z]))(\w+)"
    r"|symbol: +method (\w+).*\n +location: .*\bIn$",
    re.MULTILINE,
)
_MOST_SHOWN = 3


@frozen
class Compiled:
    """`files` has the student's name for each copy that has been compiled, by its class's name."""

    main: JavaSource
    class_path: Sequence[str]
    files: Mapping[str, str]
    sources: Sequence[JavaSource]


@frozen
class _CompilerError:
    file: str
    line: int
    message: str
    details: str

    @property
    def lacking(self) -> str:
        found = _LACKING.search(self.message + self.details)
        return (found[1] or found[2] or f"In.{found[3]}") if found else ""

    def __str__(self) -> str:
        symbol = re.findall(r"symbol: +(.*)", self.details)
        place = f"({PurePosixPath(self.file).name}, line {self.line})"
        return f"{': '.join([self.message, *symbol])} {place}"


def compile_submission(
    jdk: Jdk, top: Path, main: str, place: Path, fence: Fence | None
) -> Compiled:
    """`main` is the file with `Boggle`, in the submission's folder `top`. It builds in `place`."""
    sources = {file: java_source(read_java(top / file)) for file in _nearest_first(top, main)}
    sources[main] = sources[main].with_dict_path(WORDS_FILE)
    libraries = [*jdk.class_path, *map(str, sorted(top.rglob("*.jar"))), jdk.ours]
    wanted = [main]
    lacking: list[str] = []
    while True:  # each round leaves out an import, or wants one more file
        renamed = Path(tempfile.mkdtemp(dir=place))
        copies = _copy(sources, wanted, renamed)
        build = Scratch.copy_of(renamed, place)
        errors = _compile(jdk, build, libraries, copies, wanted, fence)
        if not errors:
            files = {
                name: file for file in reversed(copies.values()) for name in _classes(sources[file])
            }
            class_path = [str(build.temporary), *libraries]
            return Compiled(sources[main], class_path, files, [sources[f] for f in copies.values()])
        before = dict(sources), wanted[:]
        for error in errors:
            declaring = [file for file, source in sources.items() if error.lacking in source.types]
            if declaring and declaring[0] not in wanted:
                wanted.append(declaring[0])
        if before == (sources, wanted):  # an import that is never used costs nothing
            for error in filter(lambda error: error.lacking, errors):
                sources[error.file] = sources[error.file].without_import_on(error.line)
                lacking.append(error.lacking)
        if before == (sources, wanted):
            raise CannotLoad(_fault(errors, lacking))


def _nearest_first(top: Path, main: str) -> list[str]:
    def distance(file: str) -> tuple[bool, int, int, str]:
        steps = Path(os.path.relpath(file, Path(main).parent)).parts
        return file != main, len(steps), len(file), file

    paths = filter(Path.is_file, top.rglob(f"*{SUFFIX}"))
    return sorted((path.relative_to(top).as_posix() for path in paths), key=distance)


def _classes(source: JavaSource) -> list[str]:
    return [f"{source.package}.{name}".lstrip(".") for name in source.types]


def _copy(sources: Mapping[str, JavaSource], wanted: Sequence[str], folder: Path) -> dict[str, str]:
    """The student's name for each copy, by the copy's path. Of two files of one class, the nearer.

    A file of the default package in another folder is left out unless it is wanted: the Stack of
    some other homework would hide Java's.
    """
    copies: dict[str, str] = {}
    beside = PurePosixPath(wanted[0]).parent
    for file, source in sources.items():
        if file in wanted or source.package or PurePosixPath(file).parent == beside:
            stem = PurePosixPath(file).stem
            name = stem if stem in source.types[:1] or not source.types else source.types[0]
            copies.setdefault(
                PurePosixPath(*source.package.split("."), name + SUFFIX).as_posix(), file
            )
    for copy, file in copies.items():
        (folder / copy).parent.mkdir(parents=True, exist_ok=True)
        (folder / copy).write_text(sources[file].text, "utf-8")
    return copies


def _compile(
    jdk: Jdk,
    build: Scratch,
    libraries: Sequence[str],
    copies: Mapping[str, str],
    wanted: Sequence[str],
    fence: Fence | None,
) -> list[_CompilerError]:
    arguments = ["-g", "-nowarn", "-proc:none", "-Xprefer:source", "-XDstringConcat=inline"]
    arguments += [
        "-d",
        str(build.temporary),
        "-sourcepath",
        ".",
        "-cp",
        os.pathsep.join(libraries),
    ]
    arguments += [copy for copy, file in copies.items() if file in wanted]
    messages, ending = run_javac(jdk, arguments, build, fence)
    errors = [
        _CompilerError(copies[Path(copy).as_posix()], int(line), message, details)
        for copy, line, message, details in _ERROR.findall(messages)
    ]
    if ending.status != 0 and not errors:
        got = " ".join(messages.split())[:300] or ending.text
        raise CannotLoad(
            Fault("the compiler could not be run", got=got, doubt=f"javac said: {got}")
        )
    return errors


def _fault(errors: Sequence[_CompilerError], lacking: Sequence[str]) -> Fault:
    """`lacking` has the imports that were left out too, since an error may come of that."""
    names = ", ".join(dict.fromkeys(lacking))
    doubt = f"it needs {names}, which was not handed in and is not on --classpath"
    got = "; ".join(map(str, errors[:_MOST_SHOWN]))
    return Fault("the code does not compile", got=got, doubt=doubt if lacking else "")
