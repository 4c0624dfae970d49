"""The rubric: an assignment's problems with the instructor's weights, as a TOML file."""

from __future__ import annotations

import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from attrs import evolve, frozen

from boggle.course.assignments import ASSIGNMENTS
from boggle.course.faults import Problem, Test
from boggle.errors import BoggleError, quoted
from boggle.formats.files import StrPath, blaming, read_text, tidy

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
    with blaming(path, BoggleError):
        try:
            table = tomllib.loads(tidy(read_text(path)))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise BoggleError(f"this is not TOML: {error}") from None
        if not table:
            raise BoggleError("the rubric is empty")
        return _rubric(table, default_rubric(assignment))


def _rubric(table: Mapping[str, Any], default: Rubric) -> Rubric:
    version = table.get("version", VERSION)
    if type(version) is not int or version != VERSION:
        raise BoggleError(f"version must be {VERSION} in this release, not {_shown(version)}")
    name = table.get("assignment", default.assignment)
    if name != default.assignment:
        raise BoggleError(f"assignment is {_shown(name)}, not {_shown(default.assignment)}")
    keys = [problem.key for problem in default.problems]
    _table(table, "", ["version", "assignment", "seed", *keys])
    seed = table.get("seed", default.seed)
    if type(seed) is not int or seed < 0:
        raise BoggleError(f"seed must be a whole number from 0 up, not {_shown(seed)}")
    problems = tuple(_problem(table.get(problem.key, {}), problem) for problem in default.problems)
    return Rubric(name, problems, seed)


def _problem(value: object, default: Problem) -> Problem:
    key = default.key
    table = _table(value, key, ["points", "extra", "tests"])
    tests = _table(table.get("tests", {}), f"{key}.tests", [test.name for test in default.tests])
    return evolve(
        default,
        points=_number(table.get("points", default.points), f"{key}.points", 1_000_000),
        extra=_flag(table.get("extra", default.extra), f"{key}.extra"),
        tests=tuple(
            _test(tests.get(test.name, {}), f"{key}.tests.{test.name}", test)
            for test in default.tests
        ),
    )


def _test(value: object, key: str, default: Test) -> Test:
    table = _table(value, key, ["percent", "hidden"])
    return evolve(
        default,
        percent=_number(table.get("percent", default.percent), f"{key}.percent", 100),
        hidden=_flag(table.get("hidden", default.hidden), f"{key}.hidden"),
    )


def _table(value: object, key: str, known: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise BoggleError(f"{key} must be a table of {', '.join(known)}; not {_shown(value)}")
    for name in value:
        if name not in known:
            close = get_close_matches(name.lower(), list(known), 1, 0.8)
            hint = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(known)}"
            raise BoggleError(f"{quoted(f'{key}.{name}'.lstrip('.'))} is not a key; {hint}")
    return value


def _number(value: object, key: str, most: int) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most:
        return value
    raise BoggleError(f"{key} must be a number from 0 to {most:,}, not {_shown(value)}")


def _flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise BoggleError(f"{key} must be true or false, not {_shown(value)}")
    return value


def _shown(value: object) -> str:
    return quoted(value) if isinstance(value, str) else str(value).lower()[:60]
