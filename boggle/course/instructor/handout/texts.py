"""The students' README and starter, and the model solution, as a rubric has them."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from importlib.resources import files

from boggle.course.assignments.catalogue import ASSIGNMENTS
from boggle.course.assignments.cmu.cubes import Cubes
from boggle.course.runtime.report import number
from boggle.course.runtime.rubric import Rubric
from boggle.course.runtime.submissions.sources import JAVA_STARTER, PYTHON_STARTER
from boggle.templating import render

# What each of cmu's problems has in the starter.
_DEFINITIONS = {
    "problem1": ["Trie"],
    "problem2": ["Generator", "init"],
    "problem3": ["CUBES", "Board", "Shaker", "make_board"],
    "problem4": ["Boggle", "make_boggle"],
    "problem5": ["standard_game"],
    "problem6": ["Boggle.play", "__main__"],
}
# In berkeley's starters, a sentence that only one problem needs.
_SENTENCES = {
    "errors": r"\n\n    Raises ValueError.*|     \*\n     \* @throws.*\n.*\n",
    "time": r"your own trie, and ",
}


def packaged(name: str) -> str:
    return files("boggle.course.instructor").joinpath(name).read_text("utf-8")


def java_library() -> str:
    """The class `In`, as students get it."""
    return files("boggle.course.runtime.java").joinpath("In.java").read_text("utf-8")


def readme(rubric: Rubric, java: bool) -> str:
    return render(
        f"course/instructor/files/{rubric.assignment}{'/java' * java}/README.md",
        rubric=rubric,
        kept=[problem.key for problem in rubric.problems],
        given=_given(rubric),
        side=Cubes(rubric.dice).side,
        number=number,
    )


def starter(rubric: Rubric, java: bool) -> str:
    name = f"java/{JAVA_STARTER}" if java else PYTHON_STARTER
    text = packaged(f"files/{rubric.assignment}/{name}")
    if rubric.assignment == "cmu":
        text = _less_dropped_problems(_with_dice(text, rubric), rubric)
    for problem in rubric.dropped:
        text = re.sub(_SENTENCES.get(problem.key, ""), "", text)
    title = re.sub(r'\\|"|(?<=\*)/', " ", rubric.title)  # which could end a docstring or a comment
    return text.replace(ASSIGNMENTS[rubric.assignment].title, title.strip().rstrip("."), 1)


def model_solution(rubric: Rubric, java: bool) -> str:
    text = packaged(f"files/{rubric.assignment}/{'java/solution.java' if java else 'solution.py'}")
    if not rubric.dice:
        return text
    lines = "".join(f"    {' '.join(row)}\n" for row in _rows_of_dice(rubric))
    side = f"SIDE = {Cubes(rubric.dice).side}\n"
    return _replaced(text, {"SIDE": side, "CUBES": f'CUBES = """\n{lines}""".split()\n'})


def _rows_of_dice(rubric: Rubric) -> list[tuple[str, ...]]:
    side = Cubes(rubric.dice).side
    return [rubric.dice[start : start + side] for start in range(0, side * side, side)]


def _with_dice(text: str, rubric: Rubric) -> str:
    lines = "".join(f"    *{row!r},\n".replace("'", '"') for row in _rows_of_dice(rubric))
    return _replaced(text, {"CUBES": f"CUBES = (\n{lines})\n"})


def _given(rubric: Rubric) -> list[str]:
    """The dropped problems that a later one needs."""
    earlier = rubric.all_problems[: rubric.all_problems.index(rubric.problems[-1])]
    return [problem.key for problem in earlier if problem in rubric.dropped]


def _less_dropped_problems(text: str, rubric: Rubric) -> str:
    source = packaged("files/cmu/given.py")
    lines = source.splitlines(keepends=True)
    parts = {name: "".join(lines[span]) for name, span in _definitions(source)}
    for key in (problem.key for problem in rubric.dropped):
        if key in _given(rubric):
            text = _replaced(
                text, {name: parts[name] for name in _DEFINITIONS[key] if name in parts}
            )
        else:
            text = _replaced(text, dict.fromkeys(_DEFINITIONS[key], ""))
    if re.search(r"\brandom\.\w", text):
        text = text.replace("from collections", "import random\nfrom collections", 1)
    if "Iterator[" in text:
        text = text.replace("import Callable,", "import Callable, Iterator,", 1)
    return re.sub(r"\n{4,}", "\n\n\n", text).rstrip() + "\n"


def _replaced(source: str, replacements: Mapping[str, str]) -> str:
    lines = source.splitlines(keepends=True)
    for name, span in reversed(list(_definitions(source))):
        if name in replacements:
            lines[span] = [replacements[name]]
    return "".join(lines)


def _definitions(source: str) -> Iterator[tuple[str, slice]]:
    """The lines of each thing that a module defines, and of each method, in their order."""

    def span(node: ast.stmt) -> slice:
        return slice(node.lineno - 1, node.end_lineno)

    for node in ast.parse(source).body:
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
                yield name, span(node)
            case ast.ClassDef(name, body=body):
                yield name, span(node)
                methods = (method for method in body if isinstance(method, ast.FunctionDef))
                yield from ((f"{name}.{method.name}", span(method)) for method in methods)
            case ast.If(ast.Compare(ast.Name("__name__"))):
                yield "__main__", span(node)
