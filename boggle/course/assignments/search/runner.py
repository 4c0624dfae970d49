"""Running a student's search on a case, under conditions that it can cope with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import define, evolve, frozen

from boggle.course.assignments.search.brute_force import BruteForce
from boggle.course.assignments.search.cases import Case
from boggle.course.assignments.search.known_mistakes import TESTS
from boggle.course.kit.parts import filled
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import fault_of
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown
from boggle.messages.phrases import first_few

SEARCH_MODULES = ("boggle.search", "boggle.engine", "boggle.batch")


@frozen
class SearchResult:
    """What a search gave. If `failure`, it gave nothing."""

    case: Case
    reference: BruteForce
    run: GradedExample | None = None
    words: Sequence[str] = ()  # in its order, with its repeats
    mentioned: Sequence[str] = ()  # those, and any others in its output
    returned: object = None
    failure: ExampleFailed | None = None
    shown_by: ExampleFailed | None = None  # a failure that is its way of giving no more words
    k: int | None = None  # how many words were asked for, if not all
    is_filled_up: bool = False  # to k items, with ones that are no words

    @property
    def hits(self) -> int:
        """How many of the right words it has."""
        return len(self.reference.right_words() & {*self.words, *self.mentioned})

    @property
    def is_right(self) -> bool:
        return not self.failure and set(self.words) == self.reference.right_words()


@define
class SearchRunner:
    """A way to call one assignment's search. A subclass's fields are the conditions."""

    exam: Exam
    small: bool = False  # it does not prune, so its boards must be small

    qu: ClassVar[bool]
    reads_a_file: ClassVar[bool] = False
    wording: ClassVar[dict[str, str]]
    """What goes into the blanks of a `KnownMistake`'s `mistake`."""

    def rows(self, case: Case) -> list[str]:
        return filled(case.rows, case.side)

    def new_example(self, fresh: bool = False) -> GradedExample:
        return self.exam.run(fresh=fresh)

    def call(self, run: GradedExample, answer: SearchResult, before: Case | None) -> SearchResult:
        """Add the search to the example. `before` is the case that it has had already, if any."""
        raise NotImplementedError

    def describe(self, words: Sequence[str], returned: object) -> str:
        raise NotImplementedError

    def expected(self, answer: SearchResult) -> str:
        raise NotImplementedError

    def ask(self, case: Case, *, after: Case | None = None, fresh: bool = False) -> SearchResult:
        try:
            run = self.new_example(fresh)
            if after:
                self.call(run, self.blank(after), None)
            return evolve(self.call(run, self.blank(case), after), run=run)
        except ExampleFailed as failure:
            return evolve(self.blank(case), failure=failure)

    def fault(self, mistake: str, answer: SearchResult, share: float = 1) -> Fault:
        if failure := answer.failure or answer.shown_by:
            how_many = "too few" if answer.words else "no"
            likeness = "" if answer.failure else f", as when there are {how_many} words"
            got = failure.got + likeness
            return evolve(
                fault_of(failure, mistake, share), expected=self.expected(answer), got=got
            )
        assert answer.run
        got = self.describe(answer.mentioned, answer.returned)
        return answer.run.fault(mistake, self.expected(answer), share, got)

    def blank(self, case: Case) -> SearchResult:
        """An answer of no words, to be filled in."""
        words = case.words.split()
        lines = words if self.reads_a_file else []
        reference = BruteForce(self.rows(case), frozenset(words), case.n, self.qu, lines)
        return SearchResult(case, reference)


def ask_all(runner: SearchRunner, cases: Sequence[Case]) -> list[SearchResult]:
    """An answer for each case. A search that hangs three times is not asked again."""
    answers: list[SearchResult] = []
    hung: list[SearchResult] = []
    for case in cases:
        answers.append(hung[-1] if len(hung) == 3 else runner.ask(case))
        failure = answers[-1].failure
        if failure and failure.hit_a_limit and len(hung) < 3:
            hung.append(answers[-1])
    return answers


_ONE_BOARD, _ANOTHER = "soi/xsl/bud", "cat/hes"
_ITS_WORDS, _OTHER_WORDS = "buds budsx lios soil soils xsoils", "cat hat"
_BOTH = f"{_ITS_WORDS} {_OTHER_WORDS}"
_TWO_CALLS = [
    # In both orders, so that the words that are left over rank first in one of them.
    (Case(_ONE_BOARD, _BOTH), Case(_ANOTHER, _BOTH)),
    (Case(_ANOTHER, _BOTH), Case(_ONE_BOARD, _BOTH)),
    (Case(_ONE_BOARD, _ITS_WORDS), Case(_ONE_BOARD, _ITS_WORDS)),
    (Case(_ONE_BOARD, f"soil {_OTHER_WORDS}"), Case(_ANOTHER, "act chase ethca")),
]


@TESTS.add(15)
def afresh(runner: SearchRunner) -> Iterator[Fault]:
    """A call remembers nothing of earlier calls.

    It is asked about another board, the same again, and about other words. If it does remember,
    each example from now on gets a newly loaded submission.
    """
    may_keep_dictionary = runner.exam.program.may_keep_dictionary
    for first, second in _TWO_CALLS:
        later = runner.ask(second, after=first)
        right_words = sorted(later.reference.right_words())
        if later.is_right and later.returned in (later.words, len(right_words)):
            continue
        alone = runner.ask(second, fresh=True)
        if runner.ask(first, fresh=True).failure:
            continue
        later = runner.ask(second, after=first, fresh=True)
        if (later.mentioned, shown(later.returned)) != (alone.mentioned, shown(alone.returned)):
            runner.exam.fresh = True
            if first.words == second.words or not may_keep_dictionary:
                yield runner.fault("a call remembers words from the call before", later)
            return


def listing(words: Sequence[str]) -> str:
    return first_few(words, 12) or "no words"
