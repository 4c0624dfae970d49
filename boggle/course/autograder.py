"""Gradescope's autograder.zip. It carries this very package, less its compiled parts."""

from __future__ import annotations

import io
import stat
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import requires
from importlib.resources import files
from importlib.resources.abc import Traversable

from boggle.course.rubric import Rubric, as_toml

_LEFT_OUT = (".so", ".pyd", ".pyc", ".pyx", ".pxd", ".c", ".h", "__pycache__")


def autograder_zip(rubric: Rubric, java: bool, jars: Mapping[str, bytes]) -> bytes:
    """With `java`, it installs a JDK. `jars` go on the class path, by their files' names."""
    scripts = files("boggle.course").joinpath("files")
    marked = (line.partition("; extra == ") for line in requires("bogglekit") or [])
    needed = [line for line, _, extra in marked if extra in ("", '"course"')]
    contents = {
        "setup.sh": scripts.joinpath("setup.sh").read_bytes(),
        "run_autograder": scripts.joinpath("run_autograder").read_bytes(),
        "assignment": f"{rubric.assignment}\n".encode(),
        "rubric.toml": as_toml(rubric).encode(),
        "requirements.txt": "".join(f"{line}\n" for line in needed).encode(),
        **({"needs-jdk": b""} if java else {}),
        **{f"jars/{name}": jar for name, jar in jars.items()},
        **dict(_tree(files("boggle"), "package/boggle")),
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in contents.items():
            is_script = name in ("setup.sh", "run_autograder")
            member = zipfile.ZipInfo(name)  # with no date, so that one rubric gives one zip
            member.create_system = 3  # Unix, whose permissions these are
            member.external_attr = (stat.S_IFREG | (0o755 if is_script else 0o644)) << 16
            unix = content.replace(b"\r\n", b"\n") if is_script else content
            archive.writestr(member, unix, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _tree(folder: Traversable, name: str) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.endswith(_LEFT_OUT) or entry.name.startswith("solution."):
            continue
        if entry.is_dir():
            yield from _tree(entry, f"{name}/{entry.name}")
        else:
            yield f"{name}/{entry.name}", entry.read_bytes()
