"""Calling a student's `solve`, with files and a k that it can cope with."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from attrs import define, evolve

from boggle.course.assignments.search.cases import PROBE, Case
from boggle.course.assignments.search.runner import SearchResult, SearchRunner
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.harness.outcomes import shown
from boggle.harness.output import mentions

_ALL = 999
_FILLERS = None, ""


@define
class SolveRunner(SearchRunner):
    k: int = _ALL
    needs_k_words: bool = False  # it fails if the board has fewer
    newline: bool = True
    square: bool = True
    one_path: bool = False  # each dictionary is written to the same path

    qu: ClassVar[bool] = False
    reads_a_file: ClassVar[bool] = True
    wording: ClassVar[dict[str, str]] = {
        "n": "three",
        "other_q": "q is read as Qu, not as a plain Q",
    }

    def rows(self, case: Case) -> list[str]:
        return SearchRunner.rows(self, case) if self.square else case.rows.split("/")

    def file(self, lines: str) -> str:
        return f"{'text_file' if self.newline else 'cut_file'}({lines!r})"

    def ask(self, case: Case, *, after: Case | None = None, fresh: bool = False) -> SearchResult:
        """If it needs k words, this is its answer for the largest k that it can give."""
        if not self.needs_k_words or after:
            return SearchRunner.ask(self, case, after=after, fresh=fresh)
        best = SearchRunner.ask(evolve(self, k=1), case, fresh=fresh)
        if best.failure:
            too_few = SearchRunner.ask(evolve(self, square=True), PROBE, fresh=fresh).failure
            is_empty = too_few and too_few.is_like(best.failure)
            return evolve(best, failure=None, shown_by=best.failure) if is_empty else best
        works, fails, failure = 1, self.k + 1, None
        while fails - works > 1:
            k = min(2 * works, (works + fails) // 2)
            answer = SearchRunner.ask(evolve(self, k=k), case, fresh=fresh)
            if answer.failure:
                fails, failure = k, answer.failure
            else:
                works, best = k, answer
        right = ranked(best.reference.right_words())
        if failure and best.returned == right[:works] != right:
            return evolve(best, shown_by=failure, k=fails)  # only a larger k shows what it misses
        return best

    def blank(self, case: Case) -> SearchResult:
        return evolve(SearchRunner.blank(self, case), k=self.k)

    def call(self, run: GradedExample, answer: SearchResult, before: Case | None) -> SearchResult:
        board, words = self.file("/".join(answer.reference.rows)), self.file(answer.case.words)
        words = f"same_file({words})" if self.one_path else words
        call = f"solve({self.k}, {board}, {dict_keyword(run)}{words})"
        returned = run.evaluate(call, "")
        if isinstance(returned, Iterator):  # its work is still to be done
            run.take_back()
            returned = run.evaluate(f"list({call})", "")
        if isinstance(returned, Iterable) and not isinstance(returned, str):
            items = list(returned)
            is_filled_up = len(items) == self.k and items[-1] in _FILLERS
            items = [item for item in items if item not in _FILLERS] if is_filled_up else items
            if all(isinstance(word, str) for word in items):
                found = [word.lower() for word in items]
                is_list = not isinstance(returned, set | frozenset | dict)
                answer = evolve(answer, words=found, mentioned=found, is_filled_up=is_filled_up)
                return evolve(answer, returned=found if is_list else returned)
        text = run.printed if returned is None else str(returned)
        seen = [mention.word for mention in mentions(text, answer.case.words.split())]
        return evolve(answer, words=seen, mentioned=seen, returned=returned)

    def describe(self, words: Sequence[str], returned: object) -> str:
        return f"prints {', '.join(words)}; returns None" if words and returned is None else ""

    def expected(self, answer: SearchResult) -> str:
        return shown(ranked(answer.reference.right_words())[: answer.k])


def dict_keyword(run: GradedExample) -> str:
    """What goes before the third argument: nothing, unless it must be passed by name."""
    return "dict_path=" if run.value("is_keyword_only(solve, 'dict_path')") else ""


def ranked(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def working_runner(exam: Exam) -> SolveRunner:
    """The conditions under which `solve` does best."""
    runners = [
        SolveRunner(exam, needs_k_words=needs_k_words, newline=newline)
        for needs_k_words in (False, True)
        for newline in (True, False)
    ]
    for runner in runners:
        answer = runner.ask(PROBE, fresh=True)
        if answer.words:
            return runner
        if answer.failure and answer.failure.hit_a_limit:
            break
    return runners[0]
