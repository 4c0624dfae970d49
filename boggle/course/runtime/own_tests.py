"""The part of a file of tests that some of them need. Students are shown no more than that."""

from __future__ import annotations

import ast
from collections.abc import Collection
from symtable import symtable

from boggle.course.runtime.faults import Test
from boggle.messages.phrases import printable


def functions_in(source: str) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


def own_test(name: str, source: str) -> Test:
    docstring = ast.get_docstring(functions_in(source)[name]) or ""
    statement = printable(" ".join(docstring.partition("\n\n")[0].split()))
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
    return "\n".join(_text_of(statement, source) for statement in statements_for(names, source))


def statements_for(names: Collection[str], source: str) -> list[ast.stmt]:
    statements = ast.parse(source).body
    assignments = (one for one in statements if isinstance(one, ast.Assign | ast.AnnAssign))
    variables = set().union(*(_names_set_by(one, set()) for one in assignments))
    wanted = {*names, "*"} if names else set()
    while True:
        needed = [one for one in statements if _names_set_by(one, variables) & wanted]
        used = set().union(*map(_global_names_in, needed))
        if used <= wanted:
            return needed
        wanted |= used


def _names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _global_names_in(statement: ast.stmt) -> set[str]:
    """Not a function's locals, nor a loop's own variable."""
    tables, names = [symtable(ast.unparse(statement), "", "exec")], set[str]()
    for table in tables:
        tables += table.get_children()
        names |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return names - _names_in(statement.target) if isinstance(statement, ast.For) else names


def _names_set_by(statement: ast.stmt, variables: set[str]) -> set[str]:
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
    named = _global_names_in(statement)  # a loop or a call may change any variable that it names
    return named & variables or named


def _text_of(statement: ast.stmt, source: str) -> str:
    decorators = [f"@{ast.unparse(one)}" for one in getattr(statement, "decorator_list", [])]
    return "\n".join([*decorators, ast.get_source_segment(source, statement) or ""])
