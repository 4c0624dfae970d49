"""Writing an assignment's folder: one part for students, and one for the instructor."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from boggle.course.assignments import STARTER
from boggle.course.autograder import autograder_zip
from boggle.course.rubric import as_toml, default_rubric, load_rubric
from boggle.course.samples import samples
from boggle.textfiles import write_whole

RUBRIC = "instructor/rubric.toml"
ZIP = "instructor/autograder.zip"


def assign(assignment: str, folder: Path) -> Iterator[tuple[str, bool]]:
    """Write what is missing, and the zip anew. Yields each file's name, and whether it was written.

    A file that is there may have been edited, so it stays. The zip takes the rubric as it stands.
    """
    edited = (folder / RUBRIC).exists()
    rubric = load_rubric(folder / RUBRIC, assignment) if edited else default_rubric(assignment)
    source = files("boggle.course").joinpath("files", assignment)
    contents = {
        "students/README.md": source.joinpath("README.md").read_bytes(),
        f"students/{STARTER}": source.joinpath(STARTER).read_bytes(),
        **{f"students/{name}": data for name, data in samples(assignment).items()},
        RUBRIC: as_toml(rubric).encode(),
        "instructor/solution.py": source.joinpath("solution.py").read_bytes(),
    }
    for name, data in contents.items():
        missing = not (folder / name).exists()
        if missing:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, data)
        yield name, missing
    write_whole(folder / ZIP, autograder_zip(rubric))
    yield ZIP, True
