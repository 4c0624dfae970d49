"""From a search's answers to its mistakes: in its crashes, its words and its repeats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from boggle.course.assignments.search.cases import NO_WORDS
from boggle.course.assignments.search.known_mistakes import TESTS
from boggle.course.assignments.search.runner import SearchResult, SearchRunner
from boggle.course.assignments.search.wrong_words import by_rate, wrong_words
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.testing import failing


def diagnose(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """The faults in which words were found, and in how often."""
    given = [answer for answer in answers if not answer.failure]
    if not any(answer.reference.right_words() & set(answer.words) for answer in given):
        first = answers[0]
        trouble = failing(first.failure) if first.failure else "finds no words"
        yield runner.fault(f"the search {trouble}", first)
        return
    misses = _crashes_that_are_misses(answers)
    yield from _crashes(runner, [answer for answer in answers if answer not in misses])
    given += [evolve(answer, failure=None, shown_by=answer.failure) for answer in misses]
    if not all(answer.is_right for answer in given):
        yield from wrong_words(runner, given)
    yield from no_repeats(runner, given)


def _crashes_that_are_misses(answers: Sequence[SearchResult]) -> list[SearchResult]:
    """Boards with words on which the search fails just as it does on one with none."""
    on_none = next(answer.failure for answer in answers if answer.case == NO_WORDS)
    if not on_none or on_none.hit_a_limit:
        return []
    alike = (answer for answer in answers if answer.failure and answer.failure.is_like(on_none))
    return [answer for answer in alike if answer.reference.right_words()]


def _crashes(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    on_q = [answer for answer in answers if answer.failure and "q" in answer.case.rows]
    others = [answer for answer in answers if "q" not in answer.case.rows]
    yield from no_errors(runner, others)
    elsewhere = {answer.failure.got for answer in others if answer.failure}
    for answer in on_q:
        if answer.failure and answer.failure.got not in elsewhere:
            mistake = f"on a board with a q, the search {failing(answer.failure)}"
            yield evolve(runner.fault(mistake, answer), test="q")
            return


@TESTS.add(80)
def no_errors(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """Every board gets an answer."""
    crashed = [answer for answer in answers if answer.failure]
    with_words = [answer for answer in crashed if answer.reference.right_words()]
    if with_words:
        where, share = "on some boards", by_rate(len(crashed) / len(answers))
    else:
        where, share = "on a board with no words", 0.1
    for first in [*with_words, *crashed][:1]:
        assert first.failure
        yield runner.fault(f"{where}, the search {failing(first.failure)}", first, share)


@TESTS.add(10)
def no_repeats(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """A word with several paths is given once."""
    for answer in answers:
        if len(set(answer.words)) < len(answer.words):
            yield runner.fault("a word is given once for each of its paths", answer)
            return
