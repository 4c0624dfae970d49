"""One problem of one submission that is being graded."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import CodeType, FrameType

from attrs import Factory, define

from boggle.course.assignments.cmu.cubes import Cubes
from boggle.course.runtime.judge.examples import GradedExample, Supervisor

_OUR_PARTS = {"Trie": "Table", "init": "Generator", "make_board": "AnyLetters"}


@define
class Exam:
    """`files` says which file has each of the student's names."""

    subject: str
    files: Mapping[str, str]
    supervisor: Supervisor
    seed: int
    cubes: Cubes
    dropped: Collection[str] = ()
    """The names that only dropped problems ask for."""
    preface: Sequence[str] = ()
    """What an example must start with, to run in the student's folder."""
    fresh: bool = False
    """Whether each example gets a newly loaded submission, so that no state is left over."""
    replaced: Sequence[str] = ()
    """The student's names for which our parts are used."""
    history: list[GradedExample] = Factory(list)

    def run(self, *others: str, fresh: bool = False) -> GradedExample:
        """A new example, which knows the subject and any `others` of the student's names."""
        run = self.empty_example(fresh)
        self.history.append(run)
        self.load(run, self.subject, *others)
        return run

    def load(self, run: GradedExample, *names: str) -> None:
        replacement = "".join(f", {name}={_OUR_PARTS[name]}" for name in self.replaced)
        for name in dict.fromkeys(names):
            file = self.files.get(name) or next(iter(self.files.values()))
            with self.supervisor.watchdog.allowing(2 * self.supervisor.seconds):
                run(f"{name} = load({f'{file}:{name}'!r}{replacement})")

    def empty_example(self, fresh: bool) -> GradedExample:
        if fresh or self.fresh:
            self.forget_state()
        return GradedExample(self.supervisor, self.preface)

    def forget_state(self) -> None:
        self.supervisor.language.unload()
        self.supervisor.screen.connect(anew=True)


@contextmanager
def calls() -> Iterator[dict[CodeType, str]]:
    """The functions that are called inside, each with the name of its module."""
    seen: dict[CodeType, str] = {}

    def trace(frame: FrameType, *_: object) -> None:
        if frame.f_code not in seen and not _is_importing_the_package(frame):
            seen[frame.f_code] = frame.f_globals.get("__name__", "")

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield seen
    finally:
        sys.settrace(before)


def _is_importing_the_package(frame: FrameType | None) -> bool:
    """Whether a call is only part of loading one of our modules, which happens at first use."""
    while frame:
        is_ours = frame.f_globals.get("__name__", "").startswith("boggle.")
        if is_ours and frame.f_code.co_name == "<module>":
            return True
        frame = frame.f_back
    return False
