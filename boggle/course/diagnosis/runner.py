"""Running a student's search on a case, under conditions that it can cope with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import define, evolve, frozen

from boggle.course.diagnosis.cases import Case
from boggle.course.diagnosis.known_mistakes import BruteForce
from boggle.course.exam import Exam, GradedExample
from boggle.course.faults import Fault, Test
from boggle.course.kit import filled
from boggle.harness.example import ExampleFailed, shown

TESTS = (
    Test("each_cube_once", 40, "No cube is used twice in one word."),
    Test("cubes_are_freed", 40, "A cube that one path used is free for the next."),
    Test("neighbours", 35, "A word goes on to any of the eight neighbours, and nowhere else."),
    Test("every_square", 25, "A word may use any square."),
    Test("whole_words", 35, "The start of a word is not a word."),
    Test("longer_words", 25, "The search goes on past a word, to any length."),
    Test("all_words", 80, "No word is missed in any other way."),
    Test("no_other_words", 50, "No word is found in any other way that should not be."),
    Test("no_errors", 80, "Every board gets an answer."),
    Test("least_length", 10, "Words of the minimum length count, and shorter ones do not."),
    Test("no_repeats", 10, "A word with several paths is given once."),
    Test("afresh", 15, "A call remembers nothing of earlier calls."),
)


@frozen
class SearchResult:
    """What a search gave. If `failure`, it gave nothing."""

    case: Case
    reference: BruteForce
    example: str
    words: Sequence[str] = ()  # in its order, with its repeats
    mentioned: Sequence[str] = ()  # those, and any others in its output
    returned: object = None
    failure: ExampleFailed | None = None


@define
class SearchRunner:
    """A way to call one assignment's search. A subclass's fields are the conditions."""

    exam: Exam
    small: bool = False  # it does not prune, so its boards must be small

    qu: ClassVar[bool]
    wording: ClassVar[dict[str, str]]
    """What goes into the blanks of a `KnownMistake`'s `mistake`."""

    def rows(self, case: Case) -> list[str]:
        return filled(case.rows, case.side)

    def call(self, run: GradedExample, answer: SearchResult, again: bool) -> SearchResult:
        """Add the search to the example. `again` means that it has had one already."""
        raise NotImplementedError

    def describe(self, words: Sequence[str], returned: object) -> str:
        raise NotImplementedError

    def expected(self, answer: SearchResult) -> str:
        raise NotImplementedError

    def ask(self, case: Case, *, after: Case | None = None, fresh: bool = False) -> SearchResult:
        run = self.exam.run(fresh=fresh)
        try:
            if after:
                self.call(run, self.blank(after), False)
            answer = self.call(run, self.blank(case), after is not None)
        except ExampleFailed as failure:
            return evolve(self.blank(case), example=failure.example, failure=failure)
        return evolve(answer, example=run.text())

    def fault(self, test: str, mistake: str, answer: SearchResult, share: float = 1) -> Fault:
        got = answer.failure.got if answer.failure else self.describe(answer.words, answer.returned)
        return Fault(test, mistake, answer.example, self.expected(answer), got, share)

    def check_no_leaked_state(self, first: Case, second: Case) -> Iterator[Fault]:
        """If a call depends on the one before, each example from now on gets a fresh module."""
        later = self.ask(second, after=first)
        right_words = sorted(later.reference.right_words())
        if later.mentioned == right_words and later.returned in (right_words, len(right_words)):
            return
        alone = self.ask(second, fresh=True)
        if (later.mentioned, shown(later.returned)) == (alone.mentioned, shown(alone.returned)):
            return
        if not self.ask(first, fresh=True).failure:
            self.exam.fresh = True
            later = self.ask(second, after=first)
            yield self.fault("afresh", "a call remembers words from the call before", later)

    def blank(self, case: Case) -> SearchResult:
        """An answer of no words, to be filled in."""
        reference = BruteForce(self.rows(case), frozenset(case.words.split()), case.n, self.qu)
        return SearchResult(case, reference, "")


def listing(words: Sequence[str]) -> str:
    more = f" and {len(words) - 12} more" if len(words) > 12 else ""
    return ", ".join(words[:12]) + more or "no words"
