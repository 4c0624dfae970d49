"""The manual's `pycon` and `console` examples run, and give the output that it shows."""

import doctest
import os
import re
import shutil
import sys

import pytest

from tests.paths import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = {
        page.name: re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))
        for page in PAGES
    }
    return pytest.mark.parametrize(
        "examples", [pytest.param(b, id=name) for name, b in found.items() if b]
    )


@blocks("pycon")
def test_python_examples(examples):
    test = doctest.DocTestParser().get_doctest("\n".join(examples), {}, "page", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted and not results.failed


@pytest.mark.slow
@blocks("console")
def test_shell_examples(examples, tmp_path, monkeypatch):
    from tests.terminal import Terminal

    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    for command, output in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(examples)):
        terminal = Terminal(command, program=("/bin/sh", "-c"), PATH=path)
        terminal.finish()
        assert terminal.text.split() == output.split(), command


def test_the_picture_is_the_programs(run):
    made = run("solve", "ness/tack/bmuh/esft", "--word", "thumbtacks", "--format", "svg").stdout
    assert (ROOT / "docs" / "thumbtacks.svg").read_text() == made


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
