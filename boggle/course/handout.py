"""Writing an assignment's folder: one part for students, and one for the instructor."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from boggle.course.assignments import JAVA_STARTER, PYTHON_STARTER
from boggle.course.autograder import autograder_zip
from boggle.course.rubric import as_toml, default_rubric, load_rubric
from boggle.course.samples import samples
from boggle.errors import BoggleError, printable
from boggle.textfiles import write_whole

RUBRIC = "instructor/rubric.toml"
ZIP = "instructor/autograder.zip"
_PYTHON_SOLUTION, _JAVA_SOLUTION = "instructor/solution.py", f"instructor/{JAVA_STARTER}"
_JAVA_FILES = {
    "students/README.md": "files/berkeley/java/README.md",
    f"students/{JAVA_STARTER}": f"files/berkeley/java/{JAVA_STARTER}",
    "students/In.java": "java/In.java",
    _JAVA_SOLUTION: "files/berkeley/java/solution.java",
}


def assign(assignment: str, folder: Path, java: bool = False) -> Iterator[tuple[str, bool]]:
    """Write what is missing, and the zip anew. Yields each file's name, and whether it was written.

    A file that is there may have been edited, so it stays. The zip takes the rubric as it stands,
    and the jars beside it. A folder keeps the language that it was first written in.
    """
    if java and assignment != "berkeley":
        raise BoggleError(f"only berkeley can be set in Java, and not {assignment}")
    if java and (folder / _PYTHON_SOLUTION).exists() and not (folder / _JAVA_SOLUTION).exists():
        raise BoggleError(f"{printable(folder)} has the assignment in Python; give a new folder")
    java = java or (assignment == "berkeley" and (folder / _JAVA_SOLUTION).exists())
    edited = (folder / RUBRIC).exists()
    rubric = load_rubric(folder / RUBRIC, assignment) if edited else default_rubric(assignment)
    package = files("boggle.course")
    shipped = _JAVA_FILES if java else _python_files(assignment)
    contents = {
        **{name: package.joinpath(source).read_bytes() for name, source in shipped.items()},
        **{f"students/{name}": data for name, data in samples(assignment).items()},
        RUBRIC: as_toml(rubric).encode(),
    }
    for name, data in sorted(contents.items(), key=lambda item: "instructor" in item[0]):
        missing = not (folder / name).exists()
        if missing:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, data)
        yield name, missing
    jars = {jar.name: jar.read_bytes() for jar in sorted(folder.glob("instructor/*.jar"))}
    write_whole(folder / ZIP, autograder_zip(rubric, java, jars))
    yield ZIP, True


def _python_files(assignment: str) -> dict[str, str]:
    return {
        "students/README.md": f"files/{assignment}/README.md",
        f"students/{PYTHON_STARTER}": f"files/{assignment}/{PYTHON_STARTER}",
        _PYTHON_SOLUTION: f"files/{assignment}/solution.py",
    }
