"""Berkeley's `solve`: its results. Which words it finds is judged in `diagnosis`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from boggle.course.assignments.berkeley.solve_runner import SolveRunner, ranked, working_runner
from boggle.course.assignments.search import known_mistakes
from boggle.course.assignments.search.cases import (
    ALL_ORDERS,
    CORNERS,
    NO_WORDS,
    PROBE,
    SIMPLEST,
    Case,
    cases,
)
from boggle.course.assignments.search.diagnosis import diagnose
from boggle.course.assignments.search.runner import SEARCH_MODULES, SearchResult, afresh, ask_all
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.testing import TestList, failing
from boggle.course.runtime.problems import Problem

TESTS = TestList([*known_mistakes.TESTS, known_mistakes.Q_IS_PLAIN])

_RANKED = Case(
    "soi/xsl/bud", "bud buds budsx lios lisosx oils oisl soil soils sxoil xso xsoil xsoils xsoisl"
)
_WIDE_AND_TALL = [  # each with its words along either long edge, in case one edge is never used
    Case(rows, "chats chatsx")
    for rows in ("xstahc/xxxxax", "xx/sx/tx/aa/hx/cc", "xxxxax/xstahc", "xx/xs/xt/aa/xh/cc")
]
_ONE_LINE = {
    "row": Case("xcatchatsx", "cat chats"),
    "column": Case("/".join("xcatchatsx"), "cat chats"),
}


def examine(exam: Exam) -> Iterator[Fault]:
    runner = working_runner(exam)
    yield from last_newline(runner)
    yield from remembering(runner)
    simplest = runner.ask(SIMPLEST, fresh=True)
    if simplest.words and runner.ask(NO_WORDS, fresh=True).words == simplest.words:
        yield runner.fault("solve does not read the dictionary at dict_path", simplest)
        return
    large = runner.ask(CORNERS).failure
    runner.small = bool(large and large.hit_a_limit)  # its running time is charged elsewhere
    answers = ask_all(runner, cases(exam.seed, any_length=False, small=runner.small))
    for fault in diagnose(runner, answers):
        yield evolve(fault, test="least_length") if fault.test == "uses_n" else fault
    if not any(answer.words for answer in answers):
        return
    yield from returns(runner, answers)
    misordered = longest_first(runner, answers) + ties(runner, answers)
    yield from misordered + top_k(runner, bool(misordered)) + rectangles(runner)


def remembering(runner: SolveRunner) -> list[Fault]:
    """What is kept between calls may be kept only while the dictionary's path is the same.

    With a small k, it may also be the words that did not fit into the result.
    """
    same_path = evolve(runner, one_path=True)
    with_all = [] if runner.needs_k_words else afresh(same_path)
    return with_all or afresh(evolve(same_path, k=1))


@TESTS.add(15)
def returns(runner: SolveRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """solve returns the words."""
    given = [answer for answer in answers if answer.run]
    for answer in sorted(given, key=lambda answer: not answer.words):
        if answer.returned != answer.words:
            where, share = ("", 1) if answer.words else ("on a board with no words, ", 0.3)
            yield runner.fault(f"{where}solve does not return a list of the words", answer, share)
            return


@TESTS.add(20)
def longest_first(runner: SolveRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """Longer words come first."""
    if all(list(answer.words) == sorted(answer.words) for answer in answers):
        mistake = "the words are in alphabetical order, not longest first"
    elif all(list(answer.words) == sorted(answer.words, key=len) for answer in answers):
        mistake = "the shortest words come first"
    else:
        mistake = "the words are not in order of length"
    for answer in runner.ask(_RANKED), *answers:
        lengths = [len(word) for word in answer.words]
        if lengths != sorted(lengths, reverse=True):
            yield runner.fault(mistake, answer)
            return


@TESTS.add(10)
def ties(runner: SolveRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """Words of one length are in alphabetical order.

    Six words come first, since two that are in a set may be in order by chance.
    """
    for answer in sorted(answers, key=lambda answer: answer.case != ALL_ORDERS):
        if sorted(answer.words, key=len, reverse=True) != ranked(answer.words):
            yield runner.fault("words of one length are not in alphabetical order", answer)
            return


@TESTS.add(20)
def top_k(runner: SolveRunner, misordered: bool) -> Iterator[Fault]:
    """The result is the k longest words, or all if there are fewer.

    It is compared with the student's own full answer, whose faults are charged already.
    """
    every = list(runner.ask(_RANKED).words)
    plain = evolve(runner, needs_k_words=False)
    if runner.needs_k_words:
        mistake = "solve fails when there are fewer than k words"
        yield plain.fault(mistake, plain.ask(PROBE, fresh=True), 0.6)
    elif (whole := plain.ask(_RANKED)).is_filled_up:
        yield plain.fault("with fewer than k words, the list is filled up to k items", whole, 0.6)
    found = []
    for k in range(1, len(every)):
        cut = evolve(plain, k=k)
        answer = cut.ask(_RANKED)
        words = list(answer.words)
        if answer.failure:
            mistake, share = f"with a small k, solve {failing(answer.failure)}", 1.0
        elif words == every and k < len(every) - 1:
            mistake, share = "k is ignored", 1
        elif len(words) > k or (len(words) < k and len(set(every)) == len(every)):
            mistake, share = "solve does not give exactly k words", 0.6
        elif (
            words == every[:k] or len(words) < k or (misordered and not _is_cut_early(every, words))
        ):
            continue
        elif list(map(len, words)) == list(map(len, every[:k])):
            mistake, share = "where k cuts among words of one length, the wrong ones are kept", 0.4
        else:
            mistake, share = "the words are cut to k before they are sorted", 1
        found.append(cut.fault(mistake, answer, share))
    yield from sorted(found, key=lambda fault: -fault.share)[:1]


def _is_cut_early(every: Sequence[str], words: Sequence[str]) -> bool:
    """Whether the words kept are neither the first of a misordered answer, nor the right ones."""
    return sorted(map(len, words)) not in (
        sorted(map(len, every[: len(words)])),
        sorted(map(len, ranked(every)[: len(words)])),
    )


@TESTS.add(20)
def rectangles(runner: SolveRunner) -> Iterator[Fault]:
    """A board is any rectangle."""
    for shape, case in [*(("", case) for case in _WIDE_AND_TALL), *_ONE_LINE.items()]:
        answer = evolve(runner, square=False).ask(case)
        if answer.hits >= runner.ask(case).hits and not (answer.failure and runner.ask(case).run):
            continue
        if not shape:
            yield runner.fault("solve works only on square boards", answer)
        else:
            trouble = failing(answer.failure) if answer.failure else "misses words"
            yield runner.fault(f"on a board of one {shape}, solve {trouble}", answer, 0.4)
        return


@TESTS.add(10)
def last_newline(runner: SolveRunner) -> Iterator[Fault]:
    """A file's last line ends with a newline."""
    if not runner.newline:
        usual = evolve(runner, newline=True)
        mistake = "the newline at the end of a file is misread"
        yield usual.fault(mistake, usual.ask(PROBE, fresh=True))


FORBIDDEN_MODULES = (*SEARCH_MODULES, "boggle.trie", "boggle.wordlist")
SMOKE_CALLS = (
    "solve(1, text_file('so/il'), dict_path=text_file('soil'))",
    "solve(1, text_file('so/il'), text_file('soil'))",
)

PROBLEM = Problem(
    key="results",
    title="Results",
    points=60,
    tests=tuple(TESTS),
    subject="solve",
    examine=examine,
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
    state_test="afresh",
)
