"""The part of a file of tests that some of them need. Students are shown no more than that."""

from __future__ import annotations

import ast
from collections.abc import Collection

from boggle.course.faults import Test


def functions_in(source: str) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


def own_test(name: str, source: str) -> Test:
    docstring = ast.get_docstring(functions_in(source)[name]) or ""
    statement = " ".join(docstring.partition("\n\n")[0].split())
    return Test(name, 0, statement, code=needed_for([name], source))


def parameters_of(test: Test) -> list[str]:
    arguments = functions_in(test.code)[test.name].args
    return [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]


def needed_for(names: Collection[str], source: str) -> str:
    """The statements that give these names their values, as they are written.

    >>> print(needed_for(["f"], "import os\\nA = 1\\nB = 2\\ndef f(): return A"))
    A = 1
    def f(): return A
    """
    statements = ast.parse(source).body
    wanted = {*names, "*"} if names else set()
    while True:
        needed = [statement for statement in statements if _names_set_by(statement) & wanted]
        used = set().union(*map(_names_in, needed))
        if used <= wanted:
            return "\n".join(_text_of(statement, source) for statement in needed)
        wanted |= used


def _names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _names_set_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.ImportFrom(module="__future__"):
            return {"*"}
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return {alias.asname or alias.name.partition(".")[0] for alias in aliases}
        case ast.Assign(targets=targets):
            return set().union(*map(_names_in, targets))
        case ast.AnnAssign(target=target):
            return _names_in(target)
        case ast.If(test=test) if "__name__" in _names_in(test):
            return set()
    return _names_in(statement)  # a loop or a call may change whatever it names


def _text_of(statement: ast.stmt, source: str) -> str:
    decorators = [f"@{ast.unparse(one)}" for one in getattr(statement, "decorator_list", [])]
    return "\n".join([*decorators, ast.get_source_segment(source, statement) or ""])
