"""A fault in Java's words, with its example as a Java program.

The example makes the calls that the bridge made, on files of the same names.
"""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator, Mapping
from textwrap import indent

from attrs import evolve

from boggle.course.runtime.faults import Fault
from boggle.course.runtime.java.compiling import BOARD_FILE, WORDS_FILE
from boggle.course.runtime.judge.examples import code_lines

_WORDING = {
    r"\b([Aa]) ValueError\b": r"\1n IllegalArgumentException",
    r"\bValueError\b": "IllegalArgumentException",
    r"\braise(s?)\b": r"throw\1",
    r"\bdict_path\b": "dictPath",
    r"\bNone\b": "null",
}
_PROGRAM = """\
{first}import java.nio.file.*;
public class Example {{
    public static void main(String[] args) throws Exception {{
{body}
    }}
{methods}}}"""
_METHODS = {
    "allocated": """
    // allocated: how many bytes this thread has allocated so far.
    static long allocated() {
        var threads = java.lang.management.ManagementFactory.getThreadMXBean();
        long id = Thread.currentThread().getId();
        return ((com.sun.management.ThreadMXBean) threads).getThreadAllocatedBytes(id);
    }
""",
    "board": r"""
    // board: the text of a board that has the word soil near its end.
    static String board(int height, int width) {
        StringBuilder text = new StringBuilder();
        for (int r = 0; r < height; r++) {
            String letters = "bcdfghjkmnpr".substring(r % 4 * 3, r % 4 * 3 + 3);
            text.append(letters.repeat(width), 0, width).append("\n");
        }
        int end = text.length() - width - 3;
        return text.replace(end - 4, end, "soil").toString();
    }
""",
    "decoys": r"""
    // decoys: that many words that start on the board and cannot be finished, and then soil.
    static String decoys(int count) {
        String[] starts = {"bcdj", "fghn", "jkmb", "nprf"}, letters = "bcdfghjkmnpr".split("");
        String text = "";
        for (int i = 0; i < count; i++) {
            text += starts[i % 4] + letters[i / 576] + letters[i / 48 % 12] + letters[i / 4 % 12];
            text += "\n";
        }
        return text + "soil\n";
    }
""",
}
_METERS = {"timed": "System.nanoTime()", "allocated": "allocated()"}
_HOW_TO_RUN = "// Save this as Example.java beside Boggle.java, and run it.\n"
_CHANGE_BY_HAND = f'// First change dictPath in Boggle.java to "{WORDS_FILE}".\n'


def in_java(fault: Fault, package: str, can_assign_dict_path: bool) -> Fault:
    example = fault.example and _program(fault.example, package, can_assign_dict_path)
    mistake, expected = _reworded(fault.mistake), _as_printed(_reworded(fault.expected))
    return evolve(fault, mistake=mistake, example=example, expected=expected, got=_got(fault.got))


def _reworded(text: str) -> str:
    for pythons, javas in _WORDING.items():
        text = re.sub(pythons, javas, text)
    return text


def _as_printed(text: str) -> str:
    """Java prints a list of strings with no quotation marks."""
    is_a_value = text.startswith(("[", "'"))
    return re.sub(r"\bNone\b", "null", text).replace("'", "") if is_a_value else text


def _got(text: str) -> str:
    """An exception's message is the student's own, and stays as it is."""
    text = re.sub(r"^SystemExit: (\d+)$", r"System.exit(\1)", text)
    return _as_printed(re.sub(r"(^|; returns )None$", r"\1null", text))


def _program(example: str, package: str, can_assign_dict_path: bool) -> str:
    statements = list(_statements(code_lines(example)))
    if not statements:
        return ""
    first = _HOW_TO_RUN
    if can_assign_dict_path:
        statements.insert(0, f'Boggle.dictPath = "{WORDS_FILE}";')
    else:
        first += _CHANGE_BY_HAND
    first += f"package {package};\n" if package else ""
    body = indent("\n".join(statements), 8 * " ")
    methods = "".join(method for name, method in _METHODS.items() if f"{name}(" in body)
    return _PROGRAM.format(first=first, body=body, methods=methods)


def _statements(lines: list[str]) -> Iterator[str]:
    """A file is written only where its text changes."""
    named: dict[str, ast.expr] = {}
    written: dict[str, str | None] = {}
    for line in lines:
        [statement] = ast.parse(line).body
        calls = [node for node in ast.walk(statement) if _is_solve(node)]
        for k, *files in (call.args for call in calls if isinstance(call, ast.Call)):
            for name, file in zip((BOARD_FILE, WORDS_FILE), files, strict=True):
                text = _text_of(file, named)
                if written.get(name, "") != text:
                    path = f'Path.of("{name}")'
                    yield (
                        f"Files.writeString({path}, {text});"
                        if text
                        else f"Files.deleteIfExists({path});"
                    )
                written[name] = text
            yield from _call(statement, f'Boggle.solve({ast.unparse(k)}, "{BOARD_FILE}")')
        match statement:
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                named.update(zip(map(ast.unparse, names), values, strict=True))
            case ast.Expr(ast.Call(ast.Name("print"), [ast.BinOp()])):
                yield "System.out.println((double) large / small);"


def _is_solve(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "solve"


def _call(statement: ast.stmt, call: str) -> Iterator[str]:
    match statement:
        case ast.Assign([ast.Name(amount)], ast.Subscript(ast.Call(ast.Name(helper)))):
            meter = _METERS[helper]
            yield f"{call}; // once to warm up, and once to be measured"
            yield f"long {amount} = -{meter}; {call}; {amount} += {meter};"
        case _:
            yield f"System.out.println({call});"


def _text_of(file: ast.expr, named: Mapping[str, ast.expr]) -> str | None:
    """A Java expression for the text of the file that a Python expression gives; None if none."""
    match file:
        case ast.Name(name):
            return _text_of(named[name], named)
        case ast.Call(ast.Name("text_file" | "cut_file" as helper), [ast.Constant(str(lines))]):
            ending = "\n" if helper == "text_file" else ""
            return json.dumps("\n".join(lines.replace("/", " ").split()) + ending)
        case ast.Call(ast.Name("cut_file"), [ast.Call(ast.Attribute(ast.Call(_, [whole])))]):
            return f"{_text_of(whole, named)}.strip()"
        case ast.Call(ast.Name("same_file"), [same]):
            return _text_of(same, named)
        case ast.Call(ast.Name("board_file" | "decoy_file" as helper), sizes):
            method = "board" if helper == "board_file" else "decoys"
            return f"{method}({', '.join(map(ast.unparse, sizes))})"
    return None
