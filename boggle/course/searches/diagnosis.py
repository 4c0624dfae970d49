"""From a search's answers to its mistakes.

What no known slip explains is charged by how often it happens, and gets a plain counterexample.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from attrs import evolve

from boggle.conformance.reading import vocabulary
from boggle.course.exam import failing
from boggle.course.faults import WHOLE, Fault
from boggle.course.searches.asking import Answer, Asker
from boggle.course.searches.cases import RIVALS, Case
from boggle.course.searches.explaining import Verdict, explain
from boggle.course.searches.slips import NO_EDGE, NO_START, NO_STEP, Slip


def ask_all(asker: Asker, cases: Sequence[Case]) -> list[Answer]:
    """An answer for each case. A search that hangs three times is not asked again."""
    answers: list[Answer] = []
    hung: list[Answer] = []
    for case in cases:
        answers.append(hung[-1] if len(hung) == 3 else asker.ask(case))
        broken = answers[-1].broken
        if broken and broken.final and len(hung) < 3:
            hung.append(answers[-1])
    return answers


def diagnose(asker: Asker, answers: Sequence[Answer]) -> Iterator[Fault]:
    """The faults in which words were found, and in how often."""
    given = [answer for answer in answers if not answer.broken]
    if not any(answer.puzzle.truth() & set(answer.words) for answer in given):
        first = answers[0]
        trouble = failing(first.broken) if first.broken else "finds no words"
        yield asker.fault(WHOLE, f"the search {trouble}", first)
        return
    yield from _crashes(asker, answers)
    yield from _wrong_words(asker, given)
    for answer in given:
        if len(set(answer.words)) < len(answer.words):
            yield asker.fault("no_repeats", "a word is given once for each of its paths", answer)
            break


def _crashes(asker: Asker, answers: Sequence[Answer]) -> Iterator[Fault]:
    crashed = [answer for answer in answers if answer.broken]
    if not crashed:
        return
    first = crashed[0]
    assert first.broken
    trouble = failing(first.broken)
    if all("q" in answer.case.rows for answer in crashed):
        yield asker.fault("q", f"on a board with a q, the search {trouble}", first)
    elif not any(answer.puzzle.truth() for answer in crashed):
        yield asker.fault(
            "no_errors", f"on a board with no words, the search {trouble}", first, 0.1
        )
    else:
        share = _by_rate(len(crashed) / len(answers))
        yield asker.fault("no_errors", f"on some boards, the search {trouble}", first, share)


def _by_rate(rate: float) -> float:
    """The share that a fault of no known kind costs. Even a rare one costs something."""
    return round(min(1.0, 0.15 + rate), 2)


def _wrong_words(asker: Asker, answers: Sequence[Answer]) -> Iterator[Fault]:
    if all(set(answer.words) == answer.puzzle.truth() for answer in answers):
        return
    verdicts = [
        Verdict(answer, word, word in answer.words)
        for answer in answers
        for word in sorted({*vocabulary(answer.puzzle.words), *answer.words}, key=_shortest)
    ]
    explained, unexplained = explain(verdicts)
    for test in dict.fromkeys(slip.test for slip in explained):
        slips = [slip for slip in explained if slip.test == test]
        mistake, share = _together(slips)
        smallest = min((explained[slip][0] for slip in slips), key=verdicts.index)
        example = _shrunk(asker, smallest)
        yield asker.fault(test, mistake.format_map(asker.wording), example, share)
    missed = [verdict for verdict in unexplained if not verdict.found]
    extra = [verdict for verdict in unexplained if verdict.found]
    words = sum(len(answer.puzzle.truth()) for answer in answers)
    if sum(verdict.answer.case == RIVALS for verdict in missed) >= 2:
        rival = next(verdict for verdict in missed if verdict.answer.case == RIVALS)
        mistake = "a cube that one path used is not freed for the next"
        yield asker.fault("cubes_are_freed", mistake, _shrunk(asker, rival))
    elif missed:
        share = _by_rate(len(missed) / words)
        yield asker.fault("all_words", "some words are missed", _shrunk(asker, missed[0]), share)
    if extra:
        mistake = "words are given that should not be"
        share = _by_rate(2 * len(extra) / words)
        yield asker.fault("no_other_words", mistake, _shrunk(asker, extra[0]), share)


def _shortest(word: str) -> tuple[int, str]:
    return len(word), word


def _together(slips: Sequence[Slip]) -> tuple[str, float]:
    """The slips of one test, as one mistake."""
    steps = {step for step, slip in NO_STEP.items() if slip in slips}
    if steps == set(product((-1, 1), repeat=2)):
        return "the search never steps diagonally", 1
    if len(steps) > 1:
        ways = [NO_STEP[step].mistake.partition("steps ")[2] for step in sorted(steps)]
        return f"the search never steps {', or '.join(ways)}", 1
    for edges, verb in (NO_EDGE, "are never used"), (NO_START, "start no word"):
        if {edges[0, -1], edges[1, -1]} == set(slips):
            return f"the last row and the last column {verb}", slips[0].share
    mistakes = dict.fromkeys(slip.mistake for slip in slips)
    return ", and ".join(mistakes), max(slip.share for slip in slips)


def _shrunk(asker: Asker, verdict: Verdict) -> Answer:
    """The same wrong verdict, from as few words of the list as will give it."""
    case = verdict.answer.case
    words = sorted(case.words.split(), key=_shortest)
    own = next((word for word in words if word.startswith(verdict.word)), words[0])
    kin = sorted((word for word in words if word != own), key=lambda word: word[0] != own[0])
    for fewer in [own], *([other, own] for other in kin[:6]):
        answer = asker.ask(evolve(case, words=" ".join(fewer)))
        if not answer.broken and (verdict.word in answer.words) == verdict.found:
            return answer
    return verdict.answer
