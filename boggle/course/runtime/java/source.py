"""What a Java file declares, found without compiling it."""

from __future__ import annotations

import re
from pathlib import Path

from attrs import frozen

SUFFIX = ".java"
MAIN_CLASS = "Boggle"

_NOT_CODE = re.compile(
    r"""(?sx) //[^\n]* | /\*.*?(?:\*/|\Z)
    | "{3}.*?"{3} | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    """
)
_TYPE_OR_BRACE = re.compile(r"[{}]|\bpublic\b|\b(?:class|interface|enum|record)\s+(\w+)")
_DICT_PATH = re.compile(r"((?:\w+\s+){1,5})dictPath\b\s*(=[^;,]*)?(?=[;,])")


@frozen
class JavaSource:
    """`code` is `text` with spaces in the place of its comments, strings and characters."""

    text: str
    code: str

    @property
    def package(self) -> str:
        """Its name, or "" for the default package."""
        found = re.search(r"\bpackage\s+([\w.]+)\s*;", self.code)
        return found[1] if found else ""

    @property
    def types(self) -> list[str]:
        """The classes and the like that are inside no other, the public one first."""
        depth, is_public = 0, False
        types: list[str] = []
        for token in _TYPE_OR_BRACE.finditer(self.code):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if token[1] and not depth:
                types.insert(0 if is_public else len(types), token[1])
            is_public = token[0] == "public"
        return types

    @property
    def dict_path_modifiers(self) -> list[str]:
        """The words before the name of the static field dictPath; none, if there is no such."""
        found = self._dict_path()
        return found[1].split() if found else []

    def with_dict_path(self, path: str) -> JavaSource:
        """With dictPath changed by hand, as the handout has it. Each line keeps its number."""
        found = self._dict_path()
        if not found:
            return self
        value = f'dictPath = "{path}"' + "\n" * self.code.count("\n", found.end(1), found.end())
        return java_source(self.text[: found.end(1)] + value + self.text[found.end() :])

    def without_import_on(self, line: int) -> JavaSource:
        """The same, if no import starts on that line. The first line is 1."""
        for found in re.finditer(r"\bimport\b[\w.* \t]+;", self.code):
            if self.code.count("\n", 0, found.start()) == line - 1:
                return java_source(self.text[: found.start()] + self.text[found.end() :])
        return self

    def _dict_path(self) -> re.Match[str] | None:
        fields = (found for found in _DICT_PATH.finditer(self.code) if "static" in found[1].split())
        return next(fields, None)


def java_source(text: str) -> JavaSource:
    return JavaSource(text, _NOT_CODE.sub(lambda found: re.sub(".", " ", found[0]), text))


def read_java(path: Path) -> str:
    """A file's text, whichever code page its comments are in: `_` is legal wherever a letter is."""
    return path.read_text("utf-8-sig", "replace").replace("\N{REPLACEMENT CHARACTER}", "_")
