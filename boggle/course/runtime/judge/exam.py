"""One problem of one submission that is being graded."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import ModuleType

from attrs import Factory, define

from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.program import Program


@define
class Exam:
    """`files` says which file has each of the student's names."""

    subject: str
    files: Mapping[str, str]
    program: Program
    kit: ModuleType
    seed: int
    dice: Sequence[str]
    dropped: Collection[str] = ()
    """The names that only dropped problems ask for."""
    fresh: bool = False
    """Whether each example gets a newly loaded submission, so that no state is left over."""
    replaced: Mapping[str, str] = Factory(dict)
    """The student's names for which our parts are used, each with its name in the kit."""
    history: list[list[str]] = Factory(list)
    """The lines of each example so far."""

    def run(self, *others: str, fresh: bool = False) -> GradedExample:
        """A new example, which knows the subject and any `others` of the student's names."""
        run = self.empty_example(fresh)
        self.history.append(run.lines)
        self.load(run, self.subject, *others)
        return run

    def load(self, run: GradedExample, *names: str) -> None:
        replacement = "".join(f", {name}={ours}" for name, ours in self.replaced.items())
        for name in dict.fromkeys(names):
            file = self.files.get(name) or next(iter(self.files.values()))
            with self.program.evaluator.allowing(2 * self.program.seconds):
                run(f"{name} = load({f'{file}:{name}'!r}{replacement})")

    def empty_example(self, fresh: bool) -> GradedExample:
        if fresh or self.fresh:
            self.forget_state()
        return GradedExample(self.program, self.kit)

    def forget_state(self) -> None:
        self.program.unload()
