"""What the import contract in pyproject.toml cannot say about the package's layout."""

import ast
import os
import re
import subprocess
import sys
from collections import defaultdict
from importlib import import_module

import pytest

from tests.paths import PACKAGE

COMPILED_MODULES = [path.stem for path in (PACKAGE / "native").glob("*.pyi")]
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8")
    for path in PACKAGE.rglob("*.py")
    if "files" not in path.relative_to(PACKAGE).parts  # the assignments are programs of their own
}


def loaded_by(code, *arguments, typed=""):
    """The modules that are loaded once some code has run in a new process."""
    program = f"import atexit, sys; atexit.register(lambda: print('loaded', *sys.modules)); {code}"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return set(subprocess.check_output(command, input=typed, text=True).split("loaded")[1].split())


def test_the_trie_needs_little_of_the_rest():
    ours = {name for name in loaded_by("import boggle.trie") if name.split(".")[0] == "boggle"}
    assert ours == {"boggle", "boggle.dict_protocol", "boggle.errors", "boggle.trie"}


def test_the_core_loads_no_shell_or_test_library():
    loaded = loaded_by("from boggle import make_boggle")
    assert "boggle.search" in loaded
    assert not loaded & {"click", "rich", "prompt_toolkit", "hypothesis", "pytest", "distributed"}


@pytest.mark.parametrize("arguments", [["solve", "so/il"], ["score"]])
def test_typed_boards_and_built_in_lists_load_no_library_for_files(arguments):
    loaded = loaded_by(
        "from boggle.cli.main import main; main()", *arguments, typed="so/il\nS O/I L\n"
    )
    assert not loaded & {"chardet", "jinja2", "msgspec", "platformdirs"}


def test_solving_a_small_board_loads_nothing_of_the_other_commands():
    loaded = loaded_by("from boggle.cli.main import main; main()", "solve", "so/il")
    parts = {part for name in loaded if name.startswith("boggle.") for part in name.split(".")}
    assert "solve" in parts
    assert not parts & {"batch", "best_paths", "family", "game", "generate", "optimize", "svg"}
    assert parts & set(COMPILED_MODULES) <= {"_core"}


def test_one_loader_knows_the_compiled_modules():
    compiled = "|".join(COMPILED_MODULES)
    naming = re.compile(rf"native(\.| import .*)\b({compiled})\b")
    assert [name for name, text in SOURCES.items() if naming.search(text)] == ["native/__init__.py"]


@pytest.mark.skipif(not os.environ.get("BOGGLE_REQUIRE_COMPILED"), reason="they are optional")
def test_every_compiled_module_loads():
    """If one fails to compile, the build goes on and makes a wheel without it."""
    files = [import_module(f"boggle.native.{name}").__file__ for name in COMPILED_MODULES]
    assert {os.path.splitext(file)[1] for file in files} in ({".so"}, {".pyd"})


def test_the_courses_runtime_names_no_assignment_problem_or_part():
    naming = re.compile(r"(?i:cmu|berkeley|problem\d)|\b(Trie|make_board|make_boggle)\b")
    runtime = {name: text for name, text in SOURCES.items() if name.startswith("course/runtime/")}
    assert runtime
    assert [name for name, text in runtime.items() if naming.search(text)] == []


def test_no_two_types_share_a_name():
    files_with = defaultdict(list)
    for name, text in SOURCES.items():
        for node in ast.parse(text).body:
            if isinstance(node, ast.ClassDef):
                files_with[node.name].append(name)
            elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                files_with[node.target.id].append(name)
    shared = {name: files for name, files in files_with.items() if len(files) > 1}
    assert shared == {}
