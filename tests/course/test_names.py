"""Names that stand in strings, where moving or renaming something would break them in silence."""

from importlib.util import find_spec

import pytest

from boggle.course.assignments.catalogue import ASSIGNMENTS
from boggle.course.runtime.python.withheld import MODEL_SOLUTIONS
from tests.course.wrong import edited


def test_each_forbidden_module_is_a_module():
    problems = [problem for each in ASSIGNMENTS.values() for problem in each.problems]
    names = {MODEL_SOLUTIONS, *(name for each in problems for name in each.forbidden_modules)}
    assert all(problem.forbidden_modules for problem in problems)
    assert [name for name in names if find_spec(name) is None] == []


@pytest.mark.slow
@pytest.mark.parametrize("module", ["boggle", "boggle.random_gen"])
def test_importing_a_protocol_is_not_borrowing_a_solution(grade, file, module):
    """A protocol shares its module with a solution, which is withheld."""
    text = edited(
        "cmu",
        "    if seed < 0:",
        f"    from {module} import RandomProtocol\n    if seed < 0:",
    )
    [student] = grade("cmu", file(text, "typed.py"))
    assert [problem["faults"] for problem in student["problems"]] == [[]] * 6
