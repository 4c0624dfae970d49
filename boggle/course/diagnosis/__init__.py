"""From a search's answers to its mistakes.

What no known mistake explains is charged by how often it happens, and gets a plain counterexample.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from attrs import evolve

from boggle.course.diagnosis import known_mistakes as known
from boggle.course.diagnosis.cases import ALL_ORDERS, NO_WORDS, Case
from boggle.course.diagnosis.known_mistakes import TESTS, KnownMistake, Mistakes
from boggle.course.diagnosis.matching import Observation, explain
from boggle.course.diagnosis.runner import SearchResult, SearchRunner
from boggle.course.faults import Fault
from boggle.course.testing import failing
from boggle.harness.output import vocabulary

# A word that only one of these would let in is charged to its test, however it came about.
_WIDEST = {
    known.PREFIXES: "the mere start of a word can count as a word",
    known.ANY_REUSE: "a cube can sometimes be used twice in one word",
    known.ANYWHERE: "a word can sometimes go on to a square that is no neighbour",
}
_SHOWN_BY_MISSES = "all_words", "neighbours", "every_square", "longer_words", "least_length", "q"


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
        yield from _wrong_words(runner, given)
    yield from no_repeats(runner, given)


def _crashes_that_are_misses(answers: Sequence[SearchResult]) -> list[SearchResult]:
    """Boards with words on which the search fails just as it does on one with none."""
    on_none = next(answer.failure for answer in answers if answer.case == NO_WORDS)
    if not on_none or on_none.hit_a_limit:
        return []
    alike = (answer for answer in answers if answer.failure and answer.failure.got == on_none.got)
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
        where, share = "on some boards", _by_rate(len(crashed) / len(answers))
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


def _by_rate(rate: float) -> float:
    """The share that a fault of no known kind costs. Even a rare one costs something."""
    return round(min(1.0, 0.15 + rate), 2)


def _wrong_words(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    observations = _observations(answers)
    explained, unexplained = explain(observations)
    words = sum(len(answer.reference.right_words()) for answer in answers)
    # Enough known mistakes together can imitate any search that finds next to nothing.
    if (
        len({mistake.test for mistake in explained}) > 2
        and 20 * sum(a.hits for a in answers) < words
    ):
        first = next(answer for answer in answers if not answer.is_right)
        yield runner.fault("the search misses nearly every word", first)
        return
    unfreed = cubes_are_freed(runner, unexplained)
    if unfreed:
        observations = _with_no_false_starts(runner, answers)
        explained, unexplained = explain(observations)
        still_misses = any(not observation.found for observation in unexplained)
        yield unfreed[0].hiding(*(_SHOWN_BY_MISSES if still_misses else ()), share=0)
    for test in dict.fromkeys(mistake.test for mistake in explained):
        made = [mistake for mistake in explained if mistake.test == test]
        sentence, share = _together(made)
        smallest = min((explained[mistake][0] for mistake in made), key=observations.index)
        fault = runner.fault(sentence.format_map(runner.wording), _shrunk(runner, smallest), share)
        yield evolve(fault, test=test)
    missed = [observation for observation in unexplained if not observation.found]
    extra = [observation for observation in unexplained if observation.found]
    if not unfreed:
        yield from all_words(runner, missed, words)
    for widest, sentence in _WIDEST.items():
        mistakes: Mistakes = frozenset([*explained, widest])
        let_in = [observation for observation in extra if observation.fits(mistakes)]
        extra = [observation for observation in extra if not observation.fits(mistakes)]
        if let_in and all(mistake.test != widest.test for mistake in explained):
            yield evolve(runner.fault(sentence, _shrunk(runner, let_in[0]), 0.9), test=widest.test)
    yield from no_other_words(runner, extra, words)


def _observations(answers: Sequence[SearchResult]) -> list[Observation]:
    return [
        Observation(answer, word, word in answer.words)
        for answer in answers
        for word in sorted({*vocabulary(answer.reference.words), *answer.words}, key=_shortest)
    ]


@TESTS.add(40)
def cubes_are_freed(runner: SearchRunner, unexplained: Sequence[Observation]) -> Iterator[Fault]:
    """A cube that one path used is free for the next."""
    missed = [one for one in unexplained if one.answer.case == ALL_ORDERS and not one.found]
    found_alone = [
        one for one in missed if one.word in runner.ask(evolve(ALL_ORDERS, words=one.word)).words
    ]
    if found_alone or len(missed) >= 2:
        mistake = "a cube that one path used is not freed for the next"
        yield runner.fault(mistake, _shrunk(runner, [*found_alone, *missed][0]))


def _with_no_false_starts(
    runner: SearchRunner, answers: Sequence[SearchResult]
) -> list[Observation]:
    """Observations for which it cannot matter that a failed path keeps its cubes.

    Each word is asked for with only the words that it starts with. A miss counts only if the word
    has no letter twice: then no failed path can hold a cube that the word needs.
    """
    chains = [
        evolve(case, words=" ".join(w for w in case.words.split() if word.startswith(w)))
        for case in (answer.case for answer in answers)
        for word in case.words.split()
    ]
    given = [answer for answer in ask_all(runner, chains) if not answer.failure]
    return [one for one in _observations(given) if one.found or len({*one.word}) == len(one.word)]


@TESTS.add(80)
def all_words(runner: SearchRunner, missed: Sequence[Observation], words: int) -> Iterator[Fault]:
    """No word is missed in any other way."""
    if missed:
        share = _by_rate(len(missed) / words)
        yield runner.fault("some words are missed", _shrunk(runner, missed[0]), share)


@TESTS.add(50)
def no_other_words(
    runner: SearchRunner, extra: Sequence[Observation], words: int
) -> Iterator[Fault]:
    """No word is found in any other way that should not be."""
    if extra:
        share = _by_rate(2 * len(extra) / words)
        yield runner.fault("words are given that should not be", _shrunk(runner, extra[0]), share)


def _shortest(word: str) -> tuple[int, str]:
    return len(word), word


def _together(made: Sequence[KnownMistake]) -> tuple[str, float]:
    """The known mistakes of one test, as one sentence and its share."""
    steps = {step for step, mistake in known.NO_STEP.items() if mistake in made}
    if steps == set(product((-1, 1), repeat=2)):
        return "the search never steps diagonally", 1
    if len(steps) > 1:
        ways = [known.NO_STEP[step].mistake.partition("steps ")[2] for step in sorted(steps)]
        return f"the search never steps {', or '.join(ways)}", 1
    for edges, verb in (known.NO_EDGE, "are never used"), (known.NO_START, "start no word"):
        if {edges[0, -1], edges[1, -1]} == set(made):
            return f"the last row and the last column {verb}", made[0].share
    sentences = dict.fromkeys(mistake.mistake for mistake in made)
    return ", and ".join(sentences), max(mistake.share for mistake in made)


def _shrunk(runner: SearchRunner, observation: Observation) -> SearchResult:
    """The same wrong result for a word, from as few words of the list as will give it."""
    case = observation.answer.case
    words = sorted(case.words.split(), key=_shortest)
    own = next((word for word in words if word.startswith(observation.word)), words[0])
    others = sorted((word for word in words if word != own), key=lambda word: word[0] != own[0])
    for fewer in [own], *([other, own] for other in others[:6]):
        answer = runner.ask(evolve(case, words=" ".join(fewer)))
        if not answer.failure and (observation.word in answer.words) == observation.found:
            return answer
    return observation.answer
