"""From a search's answers to its mistakes.

What no known mistake explains is charged by how often it happens, and gets a plain counterexample.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from attrs import evolve

from boggle.course.diagnosis.cases import ALL_ORDERS, Case
from boggle.course.diagnosis.known_mistakes import NO_EDGE, NO_START, NO_STEP, KnownMistake
from boggle.course.diagnosis.matching import Observation, explain
from boggle.course.diagnosis.runner import SearchResult, SearchRunner
from boggle.course.exam import failing
from boggle.course.faults import WHOLE, Fault
from boggle.harness.output import vocabulary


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
        yield runner.fault(WHOLE, f"the search {trouble}", first)
        return
    yield from _crashes(runner, answers)
    yield from _wrong_words(runner, given)
    for answer in given:
        if len(set(answer.words)) < len(answer.words):
            yield runner.fault("no_repeats", "a word is given once for each of its paths", answer)
            break


def _crashes(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    crashed = [answer for answer in answers if answer.failure]
    if not crashed:
        return
    first = crashed[0]
    assert first.failure
    trouble = failing(first.failure)
    if all("q" in answer.case.rows for answer in crashed):
        yield runner.fault("q", f"on a board with a q, the search {trouble}", first)
    elif not any(answer.reference.right_words() for answer in crashed):
        yield runner.fault(
            "no_errors", f"on a board with no words, the search {trouble}", first, 0.1
        )
    else:
        share = _by_rate(len(crashed) / len(answers))
        yield runner.fault("no_errors", f"on some boards, the search {trouble}", first, share)


def _by_rate(rate: float) -> float:
    """The share that a fault of no known kind costs. Even a rare one costs something."""
    return round(min(1.0, 0.15 + rate), 2)


def _wrong_words(runner: SearchRunner, answers: Sequence[SearchResult]) -> Iterator[Fault]:
    if all(set(answer.words) == answer.reference.right_words() for answer in answers):
        return
    observations = [
        Observation(answer, word, word in answer.words)
        for answer in answers
        for word in sorted({*vocabulary(answer.reference.words), *answer.words}, key=_shortest)
    ]
    explained, unexplained = explain(observations)
    for test in dict.fromkeys(known.test for known in explained):
        made = [known for known in explained if known.test == test]
        mistake, share = _together(made)
        smallest = min((explained[known][0] for known in made), key=observations.index)
        example = _shrunk(runner, smallest)
        yield runner.fault(test, mistake.format_map(runner.wording), example, share)
    missed = [observation for observation in unexplained if not observation.found]
    extra = [observation for observation in unexplained if observation.found]
    words = sum(len(answer.reference.right_words()) for answer in answers)
    if sum(observation.answer.case == ALL_ORDERS for observation in missed) >= 2:
        first_missed = next(
            observation for observation in missed if observation.answer.case == ALL_ORDERS
        )
        mistake = "a cube that one path used is not freed for the next"
        yield runner.fault("cubes_are_freed", mistake, _shrunk(runner, first_missed))
    elif missed:
        share = _by_rate(len(missed) / words)
        yield runner.fault("all_words", "some words are missed", _shrunk(runner, missed[0]), share)
    if extra:
        mistake = "words are given that should not be"
        share = _by_rate(2 * len(extra) / words)
        yield runner.fault("no_other_words", mistake, _shrunk(runner, extra[0]), share)


def _shortest(word: str) -> tuple[int, str]:
    return len(word), word


def _together(made: Sequence[KnownMistake]) -> tuple[str, float]:
    """The known mistakes of one test, as one sentence and its share."""
    steps = {step for step, known in NO_STEP.items() if known in made}
    if steps == set(product((-1, 1), repeat=2)):
        return "the search never steps diagonally", 1
    if len(steps) > 1:
        ways = [NO_STEP[step].mistake.partition("steps ")[2] for step in sorted(steps)]
        return f"the search never steps {', or '.join(ways)}", 1
    for edges, verb in (NO_EDGE, "are never used"), (NO_START, "start no word"):
        if {edges[0, -1], edges[1, -1]} == set(made):
            return f"the last row and the last column {verb}", made[0].share
    mistakes = dict.fromkeys(known.mistake for known in made)
    return ", and ".join(mistakes), max(known.share for known in made)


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
