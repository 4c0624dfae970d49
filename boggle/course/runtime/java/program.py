"""A Java submission, in the shape that the tests expect of a Python one."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import define

from boggle.course.runtime.faults import CannotLoad, Fault
from boggle.course.runtime.java.compiling import BOARD_FILE, WORDS_FILE, compile_submission
from boggle.course.runtime.java.jdk import Jdk
from boggle.course.runtime.java.jvm import Jvm
from boggle.course.runtime.java.source import MAIN_CLASS
from boggle.course.runtime.java.translation import in_java
from boggle.course.runtime.judge.examples import CodeLanguage, ProcessEnded
from boggle.harness.watchdog import TimeLimit, Watchdog


@define
class JavaProgram:
    """`main` is the file with `Boggle`. Waiting for Java is no part of the watchdog's time."""

    jdk: Jdk
    main: str
    watchdog: Watchdog
    _jvm: Jvm | None = None

    @property
    def language(self) -> CodeLanguage:
        helpers = {"load": self.load, "timed": self.timed, "allocated": self.allocated}
        return CodeLanguage(
            helpers, self.unload, self.reworded, is_compiled=True, may_keep_dictionary=True
        )

    def load(self, _: str) -> Callable[[int, str, str], object]:
        if not self._jvm:
            with self.watchdog.paused():
                self._jvm = self._new_jvm()
        return self.solve

    def _new_jvm(self) -> Jvm:
        compiled = compile_submission(self.jdk, Path.cwd(), self.main)
        jvm = Jvm(self.jdk, compiled, Path(self.main).resolve().parent)
        if not jvm.has_solve():
            lacking = "static method solve(int k, String boardFilePath)"
        elif not compiled.main.dict_path_modifiers:
            lacking = "static String dictPath"
        else:
            return jvm
        doubt = "it does not have the handout's solve and dictPath"
        raise CannotLoad(Fault(f"the class {MAIN_CLASS} has no {lacking}", doubt=doubt))

    def unload(self) -> None:
        if self._jvm:
            self._jvm.unload()

    def solve(self, k: int, board_path: str, dict_path: str) -> object:
        assert self._jvm
        with self.watchdog.paused():
            for given, name in (board_path, BOARD_FILE), (dict_path, WORDS_FILE):
                (self._jvm.folder / name).unlink(missing_ok=True)
                if Path(given).exists():
                    shutil.copyfile(given, self._jvm.folder / name)
            return self._jvm.solve(k, self.watchdog.seconds)

    def timed(self, function: Callable[[], Any]) -> tuple[float, Any]:
        assert self._jvm
        began = self._jvm.seconds_used
        result = function()
        return self._jvm.seconds_used - began, result

    def allocated(self, function: Callable[[], Any]) -> tuple[int, Any]:
        assert self._jvm
        before = self._jvm.bytes_allocated
        result = function()
        return self._jvm.bytes_allocated - before, result

    def reworded(self, fault: Fault) -> Fault:
        if not self._jvm:
            return fault
        package = self._jvm.compiled.main.package
        return in_java(fault, package, bool(fault.example) and self._can_assign_dict_path())

    def _can_assign_dict_path(self) -> bool:
        """Whether an example can set it: not if the class reads the dictionary as it loads."""
        assert self._jvm
        if {"private", "final"} & set(self._jvm.compiled.main.dict_path_modifiers):
            return False
        self._jvm.unload()
        (self._jvm.folder / WORDS_FILE).unlink(missing_ok=True)
        try:
            self._jvm.load(self.watchdog.seconds)
        except (Exception, SystemExit, ProcessEnded, TimeLimit):
            return False
        finally:
            self._jvm.unload()
        return True
