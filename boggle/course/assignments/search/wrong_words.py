"""The faults in which words a search finds.

What no known mistake explains is charged by how often it happens, and gets a plain counterexample.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from attrs import evolve

from boggle.course.assignments.search import known_mistakes as known
from boggle.course.assignments.search.cases import ALL_ORDERS, FALSE_STARTS, FAR_APART, Case
from boggle.course.assignments.search.known_mistakes import TESTS, KnownMistake, Mistakes
from boggle.course.assignments.search.matching import Observation, explain
from boggle.course.assignments.search.runner import SearchResult, SearchRunner, ask_all
from boggle.course.runtime.faults import Fault
from boggle.harness.output import vocabulary

# A word that only one of these would let in is charged to its test, however it came about.
_WIDEST = {
    known.PREFIXES: "the mere start of a word can count as a word",
    known.ANY_REUSE: "a cube can sometimes be used twice in one word",
    known.ANYWHERE: "a word can sometimes go on to a square that is no neighbour",
}
_SHOWN_BY_MISSES = "all_words", "neighbours", "every_square", "longer_words", "least_length", "q"


def by_rate(rate: float) -> float:
    """The share that a fault of no known kind costs. Even a rare one costs something."""
    return round(min(1.0, 0.15 + rate), 2)


def wrong_words(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    if lost := next(filter(None, (_lost_beside_others(runner, case) for case in FAR_APART)), None):
        yield lost
        answers = _one_word_at_a_time(runner, answers)
    observations = _observations(answers)
    explained, unexplained = explain(observations)
    words = sum(len(answer.reference.right_words()) for answer in answers)
    finds_next_to_nothing = 20 * sum(answer.hits for answer in answers) < words
    # Enough known mistakes together can imitate any such search.
    if finds_next_to_nothing and len({mistake.test for mistake in explained}) > 2:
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


def _lost_beside_others(runner: SearchRunner, far_apart: Case) -> Fault | None:
    """Where the search finds a word, and what collects the words then drops it."""
    together = runner.ask(far_apart)
    if together.failure or not together.words:
        return None
    words = far_apart.words.split()
    # The dictionary's first and last lines may be misread, so a word is kept from either place.
    padded = runner.ask(evolve(far_apart, words=f"kkk {far_apart.words} www"))
    for word in set(words) - {*together.words, *padded.words}:
        if word in runner.ask(evolve(far_apart, words=f"kkk {word} www")).words:
            mistake = "a word that is found alone is lost beside others: how are they collected?"
            return evolve(runner.fault(mistake, together, 0.35), test="all_words").hiding(
                "longer_words", share=0
            )
    return None


def _one_word_at_a_time(
    runner: SearchRunner, answers: Sequence[SearchResult]
) -> list[SearchResult]:
    alone = [evolve(a.case, words=word) for a in answers for word in a.case.words.split()]
    return [answer for answer in ask_all(runner, alone + FALSE_STARTS) if not answer.failure]


def _observations(answers: Sequence[SearchResult]) -> list[Observation]:
    return [
        Observation(answer, word, word in answer.words)
        for answer in answers
        for word in sorted({*vocabulary(answer.reference.words), *answer.words}, key=_shortest)
    ]


@TESTS.add(40)
def cubes_are_freed(runner: SearchRunner, unexplained: Sequence[Observation]) -> Iterator[Fault]:
    """A cube that one path used is free for the next."""
    paths = ALL_ORDERS, *FALSE_STARTS
    missed = [one for one in unexplained if one.answer.case in paths and not one.found]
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
        share = by_rate(len(missed) / words)
        yield runner.fault("some words are missed", _shrunk(runner, missed[0]), share)


@TESTS.add(50)
def no_other_words(
    runner: SearchRunner, extra: Sequence[Observation], words: int
) -> Iterator[Fault]:
    """No word is found in any other way that should not be."""
    if extra:
        share = by_rate(2 * len(extra) / words)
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
