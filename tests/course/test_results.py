"""A later run grades only what has changed, and gives what a first run would."""

import json

import pytest

from boggle.course.instructor.gradebook import results
from tests.course.grader import newly_written, write
from tests.course.wrong import FIVE, FOUR
from tests.paths import STORED


@pytest.fixture
def again(run, tmp_path):
    """Grades a class with a results folder. Gives the output, and whose result was made anew."""

    def again(*options, rubric="seed = 0", **texts):
        write(tmp_path, {f"{name}/homework.py": texts[name] for name in texts})
        options += "--rubric", write(tmp_path, {"r.toml": rubric}) / "r.toml", "--format", "json"
        paths = tmp_path / "a", tmp_path / "b"
        newly_written(tmp_path / "results")
        result = run("grade", "cmu", *paths, "--results", tmp_path / "results", *options)
        return json.loads(result.stdout)["students"], "".join(newly_written(tmp_path / "results"))

    return again


@pytest.mark.slow
def test_only_what_has_changed_is_graded(again, tmp_path, monkeypatch):
    first, ran = again(a=FIVE, b=FOUR)
    assert ([student["total"] for student in first], ran) == ([5, 4], "ab")
    assert again() == again(a=FIVE) == (first, "")
    doubled, ran = again(rubric="problem2.points = 10")
    assert ([student["total"] for student in doubled], ran) == ([10, 8], "")
    write(tmp_path, {"a/data.txt": ""})
    assert again() == (first, "a")
    for damage in "", '{"version": 1', "[]", '{"version": 9}':
        write(tmp_path, {"results/b.json": damage})
        assert again() == (first, "b")
    (tmp_path / "results" / "a.json").unlink()
    assert again() == (first, "a")
    monkeypatch.setattr(results, "grading_code", lambda: {"boggle/new.py": b""})
    assert again() == (first, "ab")
    assert again(rubric="seed = 1")[1] == again("--seed", 1, "--timeout", 4)[1] == "ab"


@pytest.mark.slow
def test_a_result_that_needed_a_missing_module_is_not_reused(again):
    needy = FIVE.replace("    if seed < 0", "    import not_installed\n    if seed < 0")
    assert (again(a=FIVE, b=needy)[1], again()[1]) == ("ab", "b")


def test_a_stored_result_of_version_1_opens():
    stored = results.parse_result((STORED / "result-v1.json").read_bytes())
    [fault] = stored.findings.faults["problem4"]
    assert (stored.students, stored.findings.faults["problem1"]) == (["b"], [])
    assert (fault.test, fault.share, fault.expected) == ("least_length", 1, "prints oil; returns 1")


def test_our_folders_are_no_students(grade, tmp_path):
    options = "--results", tmp_path / "results", "--feedback", tmp_path / "pages"
    write(tmp_path, {"a_101_1_report.pdf": "", "b_102_2_report.pdf": "", "c_103_3_report.pdf": ""})
    for _ in range(2):
        assert [student["student"] for student in grade("cmu", tmp_path, *options)] == [*"abc"]


@pytest.mark.slow
def test_the_instructors_own_files_may_lie_beside_a_small_download(grade, tmp_path):
    files = {"a_LATE_101_1_homework.py": FOUR, "rubric.toml": "late_percent = 25", "notes.txt": ""}
    options = ["--rubric", tmp_path / "rubric.toml"]
    options += ["--results", tmp_path / "results", "--feedback", tmp_path / "pages"]
    for _ in range(2):
        [student] = grade("cmu", write(tmp_path, files), *options)
        assert (student["student"], student["id"], student["total"]) == ("a", "101", 3)
