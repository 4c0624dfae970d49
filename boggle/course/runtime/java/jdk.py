"""Finding a JDK, and compiling our own classes with it: once, before any grading."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from attrs import frozen

from boggle.errors import BoggleError
from boggle.messages.phrases import printable, quoted
from boggle.textfiles.writing import write_whole

OLDEST = 11
_IN_PACKAGES = "", "edu.princeton.cs.algs4", "edu.princeton.cs.introcs"
_NEEDED = f"Java submissions need a JDK, {OLDEST} or later, such as Debian's default-jdk-headless"
# What would make the same code behave otherwise from one person's shell to the next.
_USERS_OPTIONS = re.compile(r"CLASSPATH|\w*JAVA\w*_OPTIONS")

JVM_OPTIONS = (
    *("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),  # for a quick start
    *("-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8"),
)


@frozen
class Jdk:
    """`ours` is the folder of our compiled classes, and `class_path` is the instructor's."""

    javac: str
    java: str
    ours: str
    class_path: Sequence[str]


def prepare_jdk(folder: Path, class_path: Sequence[str] = ()) -> Jdk:
    """The JDK on the PATH, with our classes compiled into a new folder."""
    javac = shutil.which("javac")
    if not javac:
        raise BoggleError(f"{_NEEDED}, and javac is not on the PATH")
    # The first `java` on the PATH may be older than `javac`, and unable to run its classes.
    java = shutil.which("java", path=Path(javac).resolve().parent) or "java"
    jdk = Jdk(javac, java, str(folder.resolve()), class_path)
    said = run_javac(jdk, ["-version"], folder.parent).stdout
    version = re.search(r"javac (\d+)", said)
    if not version or int(version[1]) < OLDEST:
        raise BoggleError(f"{_NEEDED}, and `javac -version` says {quoted(said.strip(), 200)}")
    sources = dict(_our_sources())
    for name, text in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, text.encode())
    result = run_javac(jdk, ["-d", ".", *sources], folder)
    if result.returncode:
        raise BoggleError(f"the grader's Java does not compile: {printable(result.stdout[:300])}")
    return jdk


def _our_sources() -> Iterator[tuple[str, str]]:
    here = files("boggle.course.runtime.java")
    yield "Bridge.java", here.joinpath("Bridge.java").read_text("utf-8")
    for package in _IN_PACKAGES:
        declaration = f"package {package};" if package else ""
        text = declaration + here.joinpath("In.java").read_text("utf-8")
        yield str(Path(*package.split("."), "In.java")), text


def class_path_entries(given: Sequence[str]) -> list[str]:
    """Each may be a list as Java takes it. A folder stands for its classes and its jars."""
    entries = []
    for entry in filter(None, os.pathsep.join(given).split(os.pathsep)):
        path = Path(entry.removesuffix("*")).resolve()
        if not path.exists():
            raise BoggleError(f"{printable(entry)}, in `classpath=`: no such file or folder")
        entries += [path, *(sorted(path.glob("*.jar")) if path.is_dir() else [])]
    return list(map(str, entries))


def run_javac(jdk: Jdk, arguments: Sequence[str], folder: Path) -> subprocess.CompletedProcess[str]:
    """Its messages are in `stdout`, in English."""
    options = [f"-J{option}" for option in (*JVM_OPTIONS, "-Xmx300m", "-Dstderr.encoding=UTF-8")]
    return subprocess.run(
        [jdk.javac, *options, "-encoding", "UTF-8", *arguments],
        cwd=folder,
        env=environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _USERS_OPTIONS.fullmatch(name)}
