"""Problem 4: the word finder. Which words it finds is judged in `diagnosis`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Sized

from attrs import evolve

from boggle.course.assignments.cmu.words_runner import WordsRunner, working_runner
from boggle.course.assignments.search import known_mistakes
from boggle.course.assignments.search.cases import ALL_ORDERS, CORNERS, PROBE, SIMPLEST, Case, cases
from boggle.course.assignments.search.diagnosis import diagnose
from boggle.course.assignments.search.runner import SEARCH_MODULES, SearchResult, afresh, ask_all
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList, as_one
from boggle.course.runtime.problems import Problem
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown
from boggle.harness.output import mentions

TESTS = TestList([*known_mistakes.TESTS, known_mistakes.USES_N, known_mistakes.Q_IS_QU])


def examine(exam: Exam) -> Iterator[Fault]:
    finder = working_runner(exam)
    yield from any_parts(finder)
    yield from remembering(finder)
    answers = ask_all(finder, cases(exam.seed, any_length=True, small=finder.small))
    readable = _best_reading(answers)
    if _is_only_a_trace(readable):
        answers = [evolve(a, words=_counted_words(a), mentioned=()) for a in answers]
    if unprinted := prints(finder, answers):
        unseen = "alphabetical", "quiet", "no_repeats", "whole_words", "longer_words"
        yield unprinted[0].hiding(*unseen, share=0)
    else:
        answers = readable
        yield from alphabetical(finder, answers) + quiet(finder, answers)
    wrong_words = list(diagnose(finder, answers))
    at_the_edges = [f for f in wrong_words if f.test in ("neighbours", "every_square")]
    yield from (fault for fault in wrong_words if fault not in at_the_edges)
    yield from as_one(at_the_edges, any_origin(finder))  # fixed bounds are at fault in both
    yield from count(finder, answers) + pruning(finder)


def remembering(finder: WordsRunner) -> list[Fault]:
    """The faults of a search that gives the words of some other board than its argument."""
    if shakes := given_board(finder):
        return [shakes[0].hiding("afresh", share=0)]
    return afresh(finder)


@TESTS.add(50)
def any_parts(finder: WordsRunner) -> Iterator[Fault]:
    """The search works with anyone's board and word list."""
    if finder.own_parts:
        ours = WordsRunner(finder.exam)
        mistake = f"words works with your own {' and '.join(finder.own_parts)}, but not with ours"
        fault = ours.fault(mistake, ours.ask(SIMPLEST, fresh=True))
        yield fault.hiding("any_origin") if finder.own_board else fault


@TESTS.add(40)
def given_board(finder: WordsRunner) -> Iterator[Fault]:
    """words searches the board that it is given."""
    answer = evolve(finder, shaker=PROBE).ask(Case("cat/hes", PROBE.words), fresh=True)
    if answer.words and not finder.ask(answer.case, fresh=True).words:
        yield finder.fault("words shakes a board, and does not search b", answer)


@TESTS.add(30)
def prints(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """The words are printed, in any layout."""
    unprinted = [answer for answer in answers if answer.words and not answer.mentioned]
    # One word has nothing to be run together with.
    if unprinted and all(len(answer.mentioned) <= 1 for answer in answers):
        mistake = "the words are not printed, or not with anything between them"
        first = unprinted[0]
        printed = first.run and first.run.printed_briefly
        got = f"{printed or 'prints no words'}; returns {shown(first.returned)}"
        yield evolve(finder.fault(mistake, first), got=got)


def _best_reading(answers: Sequence[SearchResult]) -> list[SearchResult]:
    """The count helps to tell the answer from stray lines, unless the count is what is wrong."""
    counted = [answer if answer.mentioned else evolve(answer, words=[]) for answer in answers]
    whole = [evolve(answer, words=answer.mentioned) for answer in answers]
    bare = [evolve(answer, words=_on_bare_lines(answer)) for answer in answers]
    return max(counted, whole, bare, key=_how_right)


def _is_only_a_trace(answers: Sequence[SearchResult]) -> bool:
    """Whether only right words are counted, so that the non-words come from debugging."""
    given = [answer for answer in answers if not answer.failure]
    counts_agree = all(a.returned == len(_counted_words(a)) for a in given)
    return counts_agree and any(set(a.words) - a.reference.words for a in given)


def _counted_words(answer: SearchResult) -> list[str]:
    """All the right words if the count is right, or else those that the output has."""
    right = answer.reference.right_words()
    return sorted(right if answer.returned == len(right) else right & set(answer.mentioned))


def _how_right(answers: Sequence[SearchResult]) -> tuple[int, int]:
    right = [answer.words for answer in answers if answer.is_right]
    return len(right), sum(len(words) == len(set(words)) for words in right)


def _on_bare_lines(answer: SearchResult) -> list[str]:
    seen = mentions(answer.run.printed if answer.run else "", answer.case.words.split())
    return [mention.word for mention in seen if not mention.line_style]


@TESTS.add(10)
def alphabetical(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """The words are printed in alphabetical order.

    Six words come first, since two that are in a set may be in order by chance.
    """
    for answer in sorted(answers, key=lambda answer: answer.case != ALL_ORDERS):
        words = list(dict.fromkeys(answer.words))
        if words != sorted(words):
            yield finder.fault("the words are not in alphabetical order", answer)
            return


@TESTS.add(3)
def quiet(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """No line that is left from debugging prints the words too."""
    for answer in answers:
        if len(answer.mentioned) > len(answer.words) + 2:  # a summary may name a word or two
            yield finder.fault("a line left from debugging prints words too", answer)
            return


@TESTS.add(10)
def count(finder: WordsRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    """words returns the number of words."""
    for answer in answers:
        returned = answer.returned
        if answer.failure or answer.case.n < 3:
            continue
        if returned is None:
            mistake = "words returns nothing, not the number of words"
        elif isinstance(returned, Sized):
            mistake = "words returns the words, not their number"
        elif returned in (len(answer.words), len(set(answer.words))) or not answer.is_right:
            continue  # where the words are wrong, a wrong number may be the same fault
        else:
            mistake = "words returns a number that is not the number of words printed"
        yield finder.fault(mistake, answer)
        return


@TESTS.add(8)
def any_origin(finder: WordsRunner) -> Iterator[Fault]:
    """A board's positions may start anywhere."""
    for probe in [] if finder.own_board else [PROBE] if finder.small else [CORNERS, PROBE]:
        usual = finder.ask(probe).hits
        for origin in 0, 1, -7:
            answer = evolve(finder, origin=origin).ask(probe)
            if answer.hits < usual:
                start = finder.origin
                mistake = f"the search takes positions to start at {start}, and does not ask foldl"
                yield finder.fault(mistake, answer)
                return


@TESTS.add(25)
def pruning(finder: WordsRunner) -> Iterator[Fault]:
    """The search follows the word list with sub, and gives up where it ends.

    Then words that leave the board after two letters cost it nothing, however many they are.
    """
    if finder.small:
        mistake = "the search does not prune: it goes on where no word starts"
        yield finder.fault(mistake, finder.on_few_words())
        return
    try:
        (few, _), (many, run) = _steps(finder, decoys=1), _steps(finder, decoys=600)
    except ExampleFailed:
        return  # another test has this fault
    if many > few + 600:
        mistake = "the search goes through the whole word list, and does not prune with sub"
        yield run.fault(mistake, f"about {few}, as with soil_and_decoys(1)")


def _steps(finder: WordsRunner, decoys: int) -> tuple[int, GradedExample]:
    run = finder.new_example(fresh=True)
    run(f"board = {finder.board(SIMPLEST)}")
    game = finder.game(Case("", "WORDS")).replace("'WORDS'", f"soil_and_decoys({decoys})")
    run(f"game = {game}")
    run("game.words(board, 3)")  # it may prepare the list at first use
    return run.evaluate("steps(game.words, board, 3)", ""), run


PROBLEM = Problem(
    key="problem4",
    number=4,
    title="The word finder",
    points=35,
    tests=tuple(TESTS),
    subject="make_boggle",
    examine=examine,
    smoke_calls=(
        "board = Grid('so/il', side=2)",
        "make_boggle(board, Words('soil')).words(board, 3)",
    ),
    forbidden_modules=SEARCH_MODULES,
    may_use=("Trie",),
    state_test="afresh",
)
