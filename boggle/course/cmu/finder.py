"""Problem 4: the word finder, on our boards and our word lists, both in lower case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Sized
from typing import ClassVar

from attrs import define, evolve

from boggle.course.diagnosis import ask_all, diagnose, runner
from boggle.course.diagnosis.cases import CORNERS, SIMPLEST, Case, cases
from boggle.course.diagnosis.runner import SearchResult, SearchRunner, listing
from boggle.course.exam import Exam, GradedExample, same
from boggle.course.faults import Fault, Problem, Test
from boggle.course.kit import filled
from boggle.harness.example import ExampleFailed, shown
from boggle.harness.output import answer as answer_in
from boggle.harness.output import mentions

TESTS = (
    *runner.TESTS,
    Test("uses_n", 20, "The minimum length is n."),
    Test("q", 15, "The face q is Qu: two letters, used together."),
    Test("prints", 30, "The words are printed, in any layout."),
    Test("alphabetical", 10, "They are in alphabetical order."),
    Test("quiet", 3, "They are not printed a second time, by a line left from debugging."),
    Test("count", 10, "words returns their number."),
    Test("any_origin", 8, "A board's positions may start anywhere."),
    Test("pruning", 25, "The search follows the word list with sub, and gives up where it ends."),
)


@define
class WordsRunner(SearchRunner):
    origin: int = 0
    most: int | None = None  # calls of the word list
    shaker: str = "board"

    qu: ClassVar[bool] = True
    wording: ClassVar[dict[str, str]] = {"n": "n", "other_q": "the face q is a plain Q, not Qu"}

    def rows(self, case: Case) -> list[str]:
        return filled(case.rows, case.side if self.small else 5)

    def grid(self, case: Case) -> str:
        side = f", side={case.side}" if self.small else ""
        origin = f", origin={self.origin}" if self.origin else ""
        return f"Grid({case.rows!r}{side}{origin})"

    def call(self, run: GradedExample, answer: SearchResult, again: bool) -> SearchResult:
        case = answer.case
        run(f"board = {self.grid(case)}")
        if not again:
            most = f", most={self.most}" if self.most else ""
            run(f"game = make_boggle({self.shaker}, Words({case.words!r}{most}))")
        returned = run.evaluate(f"game.words(board, {case.n})", "")
        seen = mentions(run.printed, case.words.split())
        count = len(returned) if isinstance(returned, Sized) else returned
        words = [] if same(count, 0) else answer_in(seen, count)
        mentioned = [mention.word for mention in seen]
        return evolve(answer, words=words, mentioned=mentioned, returned=returned)

    def describe(self, words: Sequence[str], returned: object) -> str:
        return f"prints {listing(words)}; returns {shown(returned)}"

    def expected(self, answer: SearchResult) -> str:
        right_words = sorted(answer.reference.right_words())
        return self.describe(right_words, len(right_words))


def find_working_setup(exam: Exam) -> tuple[WordsRunner, list[Fault]]:
    """The conditions under which the search does best, and the faults that make them needed."""
    finder = WordsRunner(exam)
    faults = []
    first = evolve(finder, most=20_000).ask(CORNERS, fresh=True)
    if first.failure and first.failure.hit_a_limit:
        finder.small = True
        mistake = "the search does not prune: it goes on where no word starts"
        faults.append(finder.fault("pruning", mistake, first))
    probe = SIMPLEST if finder.small else CORNERS
    if finder.small:
        first = finder.ask(probe, fresh=True)
    if _hits(first) < len(first.reference.right_words()):
        shifted = evolve(finder, origin=1)
        if _hits(shifted.ask(probe, fresh=True)) > _hits(first):
            finder = shifted
    return finder, [*faults, *_other_boards(finder)]


def _other_boards(finder: WordsRunner) -> Iterator[Fault]:
    """The faults of a search that gives the words of some other board than its argument."""
    first, second = Case("so/il", "cats soil"), Case("ca/st", "cats soil")
    for fault in finder.check_no_leaked_state(first, second):
        answer = evolve(finder, shaker=finder.grid(first)).ask(second)
        if "soil" in answer.mentioned:
            yield finder.fault("afresh", "words shakes a board, and does not search b", answer)
        else:
            yield fault


def _hits(answer: SearchResult) -> int:
    return len(answer.reference.right_words() & set(answer.mentioned))


def examine(exam: Exam) -> Iterator[Fault]:
    finder, faults = find_working_setup(exam)
    answers = ask_all(finder, cases(exam.seed, any_length=True, small=finder.small))
    if not any(answer.mentioned for answer in answers) and any(a.returned for a in answers):
        answers = [_from_the_result(finder, answer) for answer in answers]
        mistake = "the words are not printed, or not with anything between them"
        faults.append(finder.fault("prints", mistake, finder.ask(SIMPLEST)))
    else:
        answers = _best_reading(answers)
        faults += _layout(finder, [answer for answer in answers if not answer.failure])
    faults += diagnose(finder, answers)
    yield from faults
    yield from _count(finder, answers)
    if not any(fault.test in ("neighbours", "every_square") for fault in faults):
        yield from _origins(finder)  # or else its wrong bounds would be charged again
    if not finder.small:
        yield from _each_word_in_turn(finder)


def _from_the_result(finder: WordsRunner, answer: SearchResult) -> SearchResult:
    """The words of a search that prints none: those that it returns, or that it counts."""
    if answer.failure:
        return answer
    words = answer.case.words.split()
    if isinstance(answer.returned, Sized):
        return evolve(answer, words=[seen.word for seen in mentions(str(answer.returned), words)])
    if answer.returned == len(answer.reference.right_words()):
        return evolve(answer, words=sorted(answer.reference.right_words()))
    alone = [word for word in words if finder.ask(evolve(answer.case, words=word)).returned]
    return evolve(answer, words=alone)


def _best_reading(answers: Sequence[SearchResult]) -> list[SearchResult]:
    """The count helps to tell the answer from stray lines, unless the count is what is wrong."""
    whole = [evolve(answer, words=answer.mentioned) for answer in answers]
    return max(list(answers), whole, key=lambda some: sum(map(_is_right, some)))


def _is_right(answer: SearchResult) -> bool:
    return not answer.failure and set(answer.words) == answer.reference.right_words()


def _layout(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    for answer in answers:
        words = list(dict.fromkeys(answer.words))
        if words != sorted(words):
            yield finder.fault("alphabetical", "the words are not in alphabetical order", answer)
            break
    if all(len(set(answer.words)) == len(answer.words) for answer in answers):
        for answer in answers:
            if len(answer.mentioned) > len(answer.words) + 2:  # a summary may name a word or two
                mistake = "a line left from debugging prints words too"
                yield finder.fault("quiet", mistake, evolve(answer, words=answer.mentioned))
                break


def _count(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """Only where the right words were printed; elsewhere a wrong count is the same fault."""
    for answer in answers:
        count = answer.returned
        if not _is_right(answer) or answer.case.n < 3:
            continue
        if isinstance(count, int) and count in (len(answer.words), len(set(answer.words))):
            continue
        if count is None:
            mistake = "words returns nothing, not the number of words"
        elif isinstance(count, Sized):
            mistake = "words returns the words, not their number"
        else:
            mistake = "words returns a number that is not the number of words printed"
        yield finder.fault("count", mistake, answer)
        return


def _origins(finder: WordsRunner) -> Iterator[Fault]:
    probe = SIMPLEST if finder.small else CORNERS
    usual = _hits(finder.ask(probe))
    for origin in 0, 1, -7:
        answer = evolve(finder, origin=origin).ask(probe)
        if _hits(answer) < usual:
            mistake = (
                f"the search takes positions to start at {finder.origin}, and does not ask foldl"
            )
            yield finder.fault("any_origin", mistake, answer)
            return


def _each_word_in_turn(finder: WordsRunner) -> Iterator[Fault]:
    """Words that the board cannot even start cost nothing to a search that prunes."""
    run = finder.exam.run()
    try:
        run(f"board = {finder.grid(SIMPLEST)}")
        run("few, many = (make_boggle(board, Words('soil ' + decoys(n))) for n in (12, 600))")
        run("few.words(board, 3), many.words(board, 3)")  # it may prepare the list at first use
        few, many = run.evaluate("steps(few.words, board, 3), steps(many.words, board, 3)", "")
    except ExampleFailed:
        return  # another test has this fault
    if many > few + 600:
        mistake = "the search goes through the whole word list, and does not prune with sub"
        yield run.fault("pruning", mistake, "about as many steps for both", f"{few} {many}")


SEARCH_MODULES = ("boggle.search", "boggle.engine", "boggle.batch")

PROBLEM = Problem(
    key="problem4",
    title="The word finder",
    points=35,
    tests=TESTS,
    subject="make_boggle",
    examine=examine,
    smoke_calls=(
        "board = Grid('so/il', side=2)",
        "make_boggle(board, Words('soil')).words(board, 3)",
    ),
    forbidden_modules=SEARCH_MODULES,
    may_use_trie=True,
)
