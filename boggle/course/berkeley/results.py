"""Berkeley's `solve`: its results."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from attrs import define, evolve

from boggle.course.cmu.finder import SEARCH_MODULES
from boggle.course.diagnosis import ask_all, diagnose, runner
from boggle.course.diagnosis.cases import CORNERS, SIMPLEST, Case, cases
from boggle.course.diagnosis.runner import SearchResult, SearchRunner
from boggle.course.exam import Exam, GradedExample, failing
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.harness.example import shown
from boggle.harness.output import mentions

TESTS = (
    *runner.TESTS,
    Test("q", 10, "The letter q is a plain Q."),
    Test("returns", 15, "solve returns the words."),
    Test("longest_first", 20, "Longer words come first."),
    Test("ties", 10, "Words of one length are in alphabetical order."),
    Test("top_k", 20, "The result is the k longest words, or all if there are fewer."),
    Test("rectangles", 20, "A board is any rectangle."),
    Test("last_newline", 10, "A file's last line ends with a newline."),
)
_RANKED = Case("soi/xsl", "lios oils oisl soil soils xsoil xsoils")
_RECTANGLES = [Case(rows, "cats") for rows in ("xstac/xxxxx", "xx/sx/tx/ax/cx", "cats", "c/a/t/s")]


@define
class SolveRunner(SearchRunner):
    k: int | None = 999  # None for as many as there are
    newline: bool = True
    square: bool = True

    qu: ClassVar[bool] = False
    wording: ClassVar[dict[str, str]] = {
        "n": "three",
        "other_q": "q is read as Qu, not as a plain Q",
    }

    def rows(self, case: Case) -> list[str]:
        return SearchRunner.rows(self, case) if self.square else case.rows.split("/")

    def file(self, lines: str) -> str:
        return f"{'text_file' if self.newline else 'cut_file'}({lines!r})"

    def call(self, run: GradedExample, answer: SearchResult, again: bool) -> SearchResult:
        k = self.k or len(answer.reference.right_words()) or 1
        board, words = self.file("/".join(answer.reference.rows)), self.file(answer.case.words)
        returned = run.evaluate(f"solve({k}, {board}, {dict_keyword(run)}{words})", "")
        if isinstance(returned, Iterable) and not isinstance(returned, str):
            returned = [word.lower() if isinstance(word, str) else word for word in returned]
            if all(isinstance(word, str) for word in returned):
                return evolve(answer, words=returned, mentioned=returned, returned=returned)
        text = run.printed if returned is None else str(returned)
        seen = [mention.word for mention in mentions(text, answer.case.words.split())]
        return evolve(answer, words=seen, mentioned=seen, returned=returned)

    def describe(self, words: Sequence[str], returned: object) -> str:
        return shown(returned)

    def expected(self, answer: SearchResult) -> str:
        return shown(_ranked(answer.reference.right_words())[: self.k])


def dict_keyword(run: GradedExample) -> str:
    """What goes before the third argument: nothing, unless it must be passed by name."""
    try:
        parameter = inspect.signature(run.value("solve")).parameters["dict_path"]
    except (KeyError, TypeError, ValueError):
        return ""
    return "dict_path=" if parameter.kind is parameter.KEYWORD_ONLY else ""


def _ranked(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def find_working_setup(exam: Exam) -> tuple[SolveRunner, list[Fault]]:
    """The conditions under which `solve` does best, and the faults that make them needed."""
    runner = SolveRunner(exam)
    faults = []
    first = runner.ask(SIMPLEST, fresh=True)
    workarounds = [
        (
            evolve(runner, newline=False),
            "last_newline",
            "the newline at the end of a file is misread",
            1,
        ),
        (evolve(runner, k=None), "top_k", "solve fails when there are fewer than k words", 0.6),
    ]
    for easier, test, mistake, share in workarounds:
        if not first.words and easier.ask(SIMPLEST, fresh=True).words:
            faults.append(runner.fault(test, mistake, first, share))
            runner = easier
            break
    faults += runner.check_no_leaked_state(SIMPLEST, Case("ca/st", "cats"))
    return runner, faults


def examine(exam: Exam) -> Iterator[Fault]:
    runner, faults = find_working_setup(exam)
    simplest = runner.ask(SIMPLEST)
    if len(set(simplest.words)) > 2 and runner.ask(Case("so/il", "cats")).words == simplest.words:
        yield runner.fault(WHOLE, "solve does not read the dictionary at dict_path", simplest)
        return
    large = runner.ask(CORNERS)
    runner.small = bool(
        large.failure and large.failure.hit_a_limit
    )  # its running time is charged elsewhere
    some = cases(exam.seed, any_length=False, small=runner.small)
    if runner.k is None:  # then no board without words can be asked
        some = [case for case in some if runner.blank(case).reference.right_words()]
    answers = ask_all(runner, some)
    for fault in diagnose(runner, answers):
        yield evolve(fault, test="least_length") if fault.test == "uses_n" else fault
    yield from faults
    given = [answer for answer in answers if not answer.failure]
    for answer in given:
        if answer.words and answer.returned != answer.words:
            yield runner.fault("returns", "solve does not return a list of the words", answer)
            break
    misordered = _order(runner, given)
    yield from filter(None, [misordered, _top_k(runner, bool(misordered)), rectangles(runner)])


def _order(runner: SolveRunner, answers: Sequence[SearchResult]) -> Fault | None:
    for answer in answers:
        lengths = [len(word) for word in answer.words]
        if lengths != sorted(lengths, reverse=True):
            if all(list(other.words) == sorted(other.words) for other in answers):
                mistake = "the words are in alphabetical order, not longest first"
            elif all(list(a.words) == sorted(a.words, key=len) for a in answers):
                mistake = "the shortest words come first"
            else:
                mistake = "the words are not in order of length"
            return runner.fault("longest_first", mistake, answer)
    for answer in answers:
        if list(answer.words) != _ranked(answer.words):
            mistake = "words of one length are not in alphabetical order"
            return runner.fault("ties", mistake, answer)
    return None


def _top_k(runner: SolveRunner, misordered: bool) -> Fault | None:
    """Against the student's own full answer, whose faults are charged already."""
    every = list(runner.ask(_RANKED).words)
    for k in range(1, len(every)):
        cut = evolve(runner, k=k)
        answer = cut.ask(_RANKED)
        words = list(answer.words)
        if answer.failure:
            mistake, share = f"with a small k, solve {failing(answer.failure)}", 1.0
        elif words == every:
            mistake, share = "k is ignored", 1
        elif len(words) > k or (len(words) < k and len(set(every)) == len(every)):
            mistake, share = "solve does not give exactly k words", 0.6
        elif misordered or words == every[:k] or len(words) < k:
            continue
        elif list(map(len, words)) == list(map(len, every[:k])):
            mistake, share = "where k cuts among words of one length, the wrong ones are kept", 0.4
        else:
            mistake, share = "the words are cut to k before they are sorted", 1
        return cut.fault("top_k", mistake, answer, share)
    return None


def rectangles(runner: SolveRunner) -> Fault | None:
    for case in _RECTANGLES:
        answer = evolve(runner, square=False).ask(case)
        if "cats" not in answer.words and "cats" in runner.ask(case).words:
            return runner.fault("rectangles", "solve works only on square boards", answer)
    return None


FORBIDDEN_MODULES = (*SEARCH_MODULES, "boggle.trie", "boggle.wordlist")
SMOKE_CALLS = (
    "solve(1, text_file('so/il'), dict_path=text_file('soil'))",
    "solve(1, text_file('so/il'), text_file('soil'))",
)

PROBLEM = Problem(
    key="results",
    title="Results",
    points=60,
    tests=TESTS,
    subject="solve",
    examine=examine,
    smoke_calls=SMOKE_CALLS,
    forbidden_modules=FORBIDDEN_MODULES,
)
