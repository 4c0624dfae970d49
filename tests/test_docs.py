"""The manual's `pycon` and `console` examples run, and give the output that it shows.

A `python` block whose first line is a file's name is saved for the commands after it, and a `diff`
block edits the file that has its old line. In a command's output, `...` stands for any text.
"""

import doctest
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.paths import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    return pytest.mark.parametrize(
        "blocks",
        [
            pytest.param(re.findall(r"(?s)```(\w+)\n(.*?)```", text), id=name)
            for name, text in texts.items()
            if f"```{language}\n" in text
        ],
    )


@pages_with("pycon")
def test_python_examples(blocks):
    examples = [block for language, block in blocks if language == "pycon"]
    test = doctest.DocTestParser().get_doctest("\n".join(examples), {}, "page", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted and not results.failed


@pytest.mark.slow
@pages_with("console")
def test_shell_examples(blocks, tmp_path, monkeypatch):
    from tests.terminal import Terminal

    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    for language, block in blocks:
        if language == "python" and (name := re.match(r"# (\w+\.py)\n", block)):
            Path(name[1]).write_text(block)
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines(keepends=True))
            [file] = [file for file in Path().glob("*.py") if old in file.read_text()]
            file.write_text(file.read_text().replace(old, new))
        elif language == "console":
            for command, output in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
                terminal = Terminal(command, program=("/bin/sh", "-c"), width=120, PATH=path)
                terminal.finish()
                flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
                is_as_shown = doctest.OutputChecker().check_output(output, terminal.text, flags)
                assert is_as_shown, f"{command}\n{terminal.text}"


def test_the_picture_is_the_programs(run):
    made = run("solve", "ness/tack/bmuh/esft", "--word", "thumbtacks", "--format", "svg").stdout
    assert (ROOT / "docs" / "thumbtacks.svg").read_text() == made


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
