"""Our own tests, when a rubric hides them, draw examples that the students' checker cannot."""

import zipfile

import pytest
from attrs import evolve

from boggle.course.instructor.rubric_file import load_rubric
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.hidden import of_hidden_tests
from tests.course.grader import charges, graded, write
from tests.course.wrong import FIVE
from tests.paths import STORED

HIDING = "# Mine\r\nproblem2.tests.in_range.hidden = true\r\n"


def test_assign_gives_a_rubric_a_secret_that_only_the_autograder_gets(run, tmp_path):
    seeds = set()
    for folder in tmp_path / "a", tmp_path / "b":
        path = write(folder / "instructor", {"rubric.toml": HIDING}) / "rubric.toml"
        assert "has gained a hidden_seed" in run("assign", "cmu", folder).stderr
        text, seed = path.read_bytes(), load_rubric(path, "cmu").hidden_seed
        assert text.splitlines()[1:] == HIDING.encode().splitlines()
        assert (run("assign", "cmu", folder).stderr, path.read_bytes()) == ("", text)
        for name, has_it in ("students/check.pyz", False), ("instructor/autograder.zip", True):
            with zipfile.ZipFile(folder / name) as archive:
                assert any(b"%d" % seed in archive.read(n) for n in archive.namelist()) == has_it
        seeds.add(seed)
    assert len(seeds) == 2


def test_a_stored_rubric_of_version_3_opens():
    rubric = load_rubric(STORED / "rubric-v3-berkeley.toml", "berkeley")
    hidden = [test.name for problem in rubric.problems for test in problem.tests if test.hidden]
    assert (rubric.seed, rubric.hidden_seed, hidden) == (7, 1234567890123456789, ["ties"])


@pytest.mark.slow
def test_code_that_is_right_only_on_the_checkers_examples_fails_a_hidden_test(file):
    """With the rubric's seed of 0, the generator is tried on the seed 123456."""
    cheat = (
        "right = init\ndef init(seed):\n    gen = right(seed)\n    if 124000 < seed < 2000000:\n"
    )
    cheat += "        draw = gen.random_nat\n        class Wrong:\n"
    cheat += "            def random_nat(self, bound): return draw(bound) + (bound == 25)\n"
    cheat += "        return Wrong()\n    return gen"
    rubric = load_rubric(file(f"hidden_seed = 1\n{HIDING}"), "cmu")

    def found(rubric):
        grade = graded("cmu", f"{FIVE}\n{cheat}", {"problem2"}, rubric=rubric)
        return [(charge.fault.test, charge.cost, charge.fault.example) for charge in charges(grade)]

    assert found(load_rubric(file(HIDING.replace("true", "false")), "cmu")) == []
    [(test, cost, example)] = found(rubric)
    assert (test, cost, found(rubric)[0][2]) == ("in_range", 2, example)
    assert found(evolve(rubric, hidden_seed=2))[0][2] != example


def test_a_fault_on_the_hidden_examples_costs_only_hidden_tests():
    def shares(found, visible=()):
        return [fault.shares for fault in of_hidden_tests(found, ["a", "b"], visible)]

    seen = Fault("", test="v", also={"a": 0.5})
    assert shares([Fault("", test="v")]) == shares([seen], visible=[seen]) == []
    assert shares([seen]) == [{"a": 0.5}]
    assert shares([Fault("it fails outright")]) == [{"a": 1, "b": 1}]
