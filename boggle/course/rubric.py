"""The rubric: an assignment's problems with the instructor's weights, as a TOML file."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from typing import Annotated, Any

from attrs import evolve, frozen
from msgspec import Meta, defstruct
from msgspec.structs import asdict

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.faults import Problem, Test
from boggle.errors import BoggleError, quoted
from boggle.textfiles import StrPath, errors_naming, read_text, tidy
from boggle.validation import validated

VERSION = 1

_PREFACE = """\
# The rubric of `boggle grade {name}`. A key that is left out has the value first written here.
#
# A problem starts with its points. A fault costs its test's percent of them, or a share of that if
# it is a mild one of its kind, down to 0. The percents need not add up to 100.
# Students see a hidden test on Gradescope once grades are published, and never on a feedback page.

version = {version}
assignment = "{name}"
seed = {seed}  # decides the random examples
"""


@frozen
class Rubric:
    assignment: str
    problems: tuple[Problem, ...]
    seed: int = 0

    @property
    def points(self) -> float:
        """Full marks, without extra credit."""
        return round(sum(problem.points for problem in self.problems if not problem.extra), 2)

    @property
    def extra(self) -> float:
        return round(sum(problem.points for problem in self.problems if problem.extra), 2)


def default_rubric(assignment: str) -> Rubric:
    return Rubric(assignment, ASSIGNMENTS[assignment].problems)


def as_toml(rubric: Rubric) -> str:
    lines = [_PREFACE.format(name=rubric.assignment, version=VERSION, seed=rubric.seed)]
    for problem in rubric.problems:
        lines += [f"[{problem.key}]  # {problem.title}", f"points = {problem.points}"]
        lines += [f"extra = {str(problem.extra).lower()}", "", f"[{problem.key}.tests]"]
        for test in problem.tests:
            fields = f"percent = {test.percent}, hidden = {str(test.hidden).lower()}"
            lines += [f"# {test.statement}", f"{test.name} = {{ {fields} }}"]
        lines.append("")
    return "\n".join(lines)


def load_rubric(path: StrPath, assignment: str) -> Rubric:
    with errors_naming(path, BoggleError):
        try:
            table = tomllib.loads(tidy(read_text(path)))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise BoggleError(f"this is not TOML: {error}") from None
        if not table:
            raise BoggleError("the rubric is empty")
        return _rubric(table, default_rubric(assignment))


def _rubric(table: Mapping[str, Any], default: Rubric) -> Rubric:
    # These two come first, since they decide which keys there are.
    version = validated(table.get("version", VERSION), int, "version")
    if version != VERSION:
        raise BoggleError(f"version must be {VERSION} in this release, not {version}")
    name = validated(table.get("assignment", default.assignment), str, "assignment")
    if name != default.assignment:
        raise BoggleError(f"assignment is {quoted(name)}, not {quoted(default.assignment)}")
    file = validated(table, _file_type(default))
    problems = (_edited(problem, getattr(file, problem.key)) for problem in default.problems)
    return Rubric(name, tuple(problems), file.seed)


def _edited(problem: Problem, table: Any) -> Problem:
    tests = (evolve(test, **asdict(getattr(table.tests, test.name))) for test in problem.tests)
    return evolve(problem, points=table.points, extra=table.extra, tests=tuple(tests))


def _file_type(default: Rubric) -> Any:
    """The type of an assignment's file. A key that is left out has the default rubric's value."""

    def table(*keys: tuple[str, Any, object], **tables: Any) -> Any:
        fields = [*keys, *((name, kind, kind()) for name, kind in tables.items())]
        return defstruct("Table", fields, forbid_unknown_fields=True, frozen=True)

    def number(most: int) -> Any:
        bounds = Meta(ge=0, le=most)
        return Annotated[float, bounds] | Annotated[int, bounds]

    def test_table(test: Test) -> Any:
        return table(("percent", number(100), test.percent), ("hidden", bool, test.hidden))

    def problem_table(problem: Problem) -> Any:
        return table(
            ("points", number(1_000_000), problem.points),
            ("extra", bool, problem.extra),
            tests=table(**{test.name: test_table(test) for test in problem.tests}),
        )

    return table(
        ("version", int, VERSION),
        ("assignment", str, default.assignment),
        ("seed", Annotated[int, Meta(ge=0)], default.seed),
        **{problem.key: problem_table(problem) for problem in default.problems},
    )
