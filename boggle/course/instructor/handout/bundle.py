"""The students' check.pyz and Gradescope's autograder.zip: the grader, with no solution in it."""

from __future__ import annotations

import inspect
import io
import stat
import tomllib
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import files as files_of_distribution
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from attrs import evolve

from boggle.board import BoardProtocol, ShakerProtocol
from boggle.course.checker import JARS, RUBRIC, SAMPLES
from boggle.course.instructor.handout.samples import samples
from boggle.course.instructor.rubric_file import as_toml, rubric_from
from boggle.course.runtime.own_tests import needed_for
from boggle.course.runtime.rubric import OWN_TESTS, Rubric
from boggle.random_gen import RandomProtocol
from boggle.search import BoggleProtocol
from boggle.templating import render

_CARRIED = (
    *("course", "harness", "dict_protocol.py", "errors.py"),
    *(f"dice/{name}.py" for name in ("__init__", "matching")),
    *(f"messages/{name}.py" for name in ("__init__", "notes", "phrases")),
    *(f"textfiles/{name}.py" for name in ("__init__", "files", "writing")),
)
_LEFT_OUT = {"course/instructor", "harness/importing.py"}
_PROTOCOLS = RandomProtocol, BoardProtocol, ShakerProtocol, BoggleProtocol
_SCRIPTS = "setup.sh", "run_autograder"


def checker_pyz(rubric: Rubric, jars: Mapping[str, bytes]) -> bytes:
    """`jars` go on the class path, by their files' names."""
    return _zipped(_grader("check", _less_hidden_tests(rubric), jars))


def autograder_zip(rubric: Rubric, jars: Mapping[str, bytes], java: bool) -> bytes:
    """With `java`, it installs a JDK."""
    scripts = {name: files("boggle.course.instructor").joinpath("files", name) for name in _SCRIPTS}
    return _zipped(
        {
            **{name: file.read_text("utf-8").encode() for name, file in scripts.items()},
            **({"needs-jdk": b""} if java else {}),
            **_grader("autograde", rubric, jars),
        }
    )


def rubric_in_zip(path: Path) -> Rubric | None:
    """The rubric that an autograder was made with, if there is one that can be read."""
    try:
        with zipfile.ZipFile(path) as archive:
            table = tomllib.loads(archive.read(RUBRIC).decode())
            own_tests = archive.read(OWN_TESTS).decode() if table.get("own_tests") else ""
        return rubric_from(table, table["assignment"], own_tests)
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):
        return None


def _less_hidden_tests(rubric: Rubric) -> Rubric:
    """Our hidden tests cost nothing, and the instructor's are not there at all."""
    problems = []
    for problem in rubric.problems:
        kept = (test for test in problem.tests if not (test.hidden and test.code))
        tests = tuple(evolve(test, percent=0) if test.hidden else test for test in kept)
        problems.append(evolve(problem, tests=tests))
    dropped = [evolve(p, tests=tuple(t for t in p.tests if not t.code)) for p in rubric.dropped]
    visible = [test.name for problem in problems for test in problem.tests if test.code]
    own_tests = needed_for(visible, rubric.own_tests)
    return evolve(rubric, problems=tuple(problems), dropped=tuple(dropped), own_tests=own_tests)


def _grader(program: str, rubric: Rubric, jars: Mapping[str, bytes]) -> dict[str, bytes]:
    protocols = list(map(inspect.getsource, _PROTOCOLS))
    texts = {
        "__main__.py": render("course/instructor/templates/bundle_main.py.txt", program=program),
        "boggle/__init__.py": render(
            "course/instructor/templates/bundle_init.py.txt", protocols=protocols
        ),
        RUBRIC: as_toml(rubric),
        **({OWN_TESTS: rubric.own_tests} if rubric.own_tests else {}),
    }
    return {
        **{name: text.encode() for name, text in texts.items()},
        **{f"{SAMPLES}/{name}": data for name, data in samples(rubric.assignment).items()},
        **{f"{JARS}/{name}": jar for name, jar in jars.items()},
        **grading_code(),
        **dict(_attrs()),
    }


def grading_code() -> dict[str, bytes]:
    """The files of ours that grade a submission."""
    return {name: data for top in _CARRIED for name, data in _ours(files("boggle") / top, top)}


def _ours(entry: Traversable, name: str) -> Iterator[tuple[str, bytes]]:
    if entry.is_dir() and name not in _LEFT_OUT:
        for inside in sorted(entry.iterdir(), key=lambda inside: inside.name):
            yield from _ours(inside, f"{name}/{inside.name}")
    elif name.endswith((".py", ".java")) and name not in _LEFT_OUT:
        yield f"boggle/{name}", entry.read_bytes()


def _attrs() -> Iterator[tuple[str, bytes]]:
    """The one library that the grader needs, with its licence. It is pure Python."""
    for package in "attr", "attrs":
        for file in sorted(files(package).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".py"):
                yield f"{package}/{file.name}", file.read_bytes()
    for path in files_of_distribution("attrs") or ():
        if path.name == "LICENSE":
            yield "attrs/LICENSE", path.read_binary()


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in contents.items():
            member = zipfile.ZipInfo(name)  # with no date, so that one rubric gives one zip
            member.create_system = 3  # Unix, whose permissions these are
            member.external_attr = (stat.S_IFREG | (0o755 if name in _SCRIPTS else 0o644)) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
