"""Shaking a student's board, with parts that it can work with."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import define

from boggle.course.assignments.cmu.cubes import Cubes
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList
from boggle.harness.example import ExampleFailed

TESTS = TestList()


@define
class BoardTester:
    exam: Exam
    seed: int
    own_trie: bool = False
    own_generator: bool = False
    view: str = "visited"  # the helper that lists a board's squares

    @property
    def names(self) -> list[str]:
        """The student's other parts that it needs."""
        return ["Trie"] * self.own_trie + ["init"] * self.own_generator

    @property
    def empty(self) -> str:
        return "Trie.empty()" if self.own_trie else "Table()"

    @property
    def generator(self) -> str:
        return f"init({self.seed + 1})" if self.own_generator else f"Generator({self.seed})"

    @property
    def cubes(self) -> Cubes:
        return Cubes(self.exam.dice)

    @property
    def side(self) -> int:
        return self.cubes.side

    @property
    def squares(self) -> str:
        """An expression for the squares of `b`."""
        is_usual = self.view == "visited" or self.side == 5
        return f"{self.view}(b)" if is_usual else f"{self.view}(b, {self.side})"

    def using_view(self, call: str) -> str:
        """A call of `letters` or `rolls`, with the view that works."""
        view = self.view if self.side == 5 else f"lambda b: {self.squares}"
        return call if self.view == "visited" else f"{call.removesuffix(')')}, {view})"

    def shaker(self) -> GradedExample:
        run = self.exam.run(*self.names)
        run(f"shaker = make_board({self.empty}, {self.generator})")
        return run

    def shaken(self, times: int = 1) -> GradedExample:
        """An example in which `b` is the board of that many shakes."""
        run = self.shaker()
        with self.exam.program.allowing_many_calls():
            run(f"{f'for _ in range({times}): ' if times > 1 else ''}b = shaker.shake()")
        return run

    def one_by_one(self, count: int) -> Iterator[str | ExampleFailed]:
        """The letters of each shake in turn, or its failure."""
        run = self.shaker()
        for _ in range(count):
            try:
                yield run.value(self.using_view("letters(shaker.shake())"))
            except ExampleFailed as failure:
                yield failure
                if failure.hit_a_limit:
                    return
                run.take_back()
