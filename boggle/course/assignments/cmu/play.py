"""Problem 6: a round at the keyboard, in any wording.

The board's words are those that the student's own `words` finds, with the parts that it works
with, so that a fault of the search is not charged again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from attrs import evolve, frozen

from boggle.course.assignments.cmu.finder import remembering
from boggle.course.assignments.cmu.words_runner import WordsRunner, with_own_parts, working_runner
from boggle.course.assignments.search.cases import Case
from boggle.course.assignments.search.runner import SEARCH_MODULES, listing
from boggle.course.runtime.faults import Fault
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.course.runtime.judge.testing import TestList, crash, fault_of
from boggle.course.runtime.problems import Problem
from boggle.course.runtime.python.console import ECHO
from boggle.harness.example import ExampleFailed
from boggle.harness.outcomes import shown
from boggle.harness.output import has_in_order, mentions, plain

# Thirteen words lie round the edge, and one is not on the board.
_ON_THE_BOARD = "chg csoi dgh dlio gdli hcs hgd ild iosc lio oild osch soil"
_CASE = Case("soi/czl/hgd", f"{_ON_THE_BOARD} bfgm")

TESTS = TestList()


@frozen
class _PlayedRound:
    """A program that opens standard input anew reads ahead, and its lines are not echoed."""

    run: GradedExample
    returned: object
    unread: Sequence[str]

    @property
    def has_echo(self) -> bool:
        return ECHO in self.run.printed

    @property
    def opening(self) -> str:
        return self.run.printed.partition(ECHO)[0]

    @property
    def closing(self) -> str:
        return self.run.printed.rpartition(ECHO)[2]

    @property
    def pair(self) -> tuple[int, int] | None:
        match self.returned:
            case [int(first), int(second)]:
                return first, second
        return None

    @property
    def outcome(self) -> object:
        """What tells how many words counted: the pair, or else the numbers in the last words."""
        return self.pair or re.findall(r"[\d.]*\d", self.closing)

    def differing_from(self, other: _PlayedRound, mistake: str, share: float = 1) -> Fault:
        if self.pair:
            return self.run.fault(mistake, shown(other.pair), share)
        return self.run.fault(mistake, _last_line(other), share, _last_line(self))


def _last_line(played: _PlayedRound) -> str:
    lines = played.closing.strip().splitlines() or [""]
    numbered = [line for line in lines if re.search(r"\d", line)] or lines
    return f"prints {shown(numbered[-1])}"


@frozen
class _TestGame:
    """A game whose board has `words`, as far as the student's search can tell."""

    finder: WordsRunner
    words: Sequence[str]
    total: int
    said: Sequence[str]
    """The words that the player finds."""

    def play(self, *typed: str, case: Case = _CASE) -> _PlayedRound:
        run = self.finder.new_example()
        run(f"board = {self.finder.board(case)}")
        run(f"game = {self.finder.game(case)}")
        return self.play_again(run, *typed)

    def play_again(self, run: GradedExample, *typed: str) -> _PlayedRound:
        run(f"player = Keyboard({' '.join(typed)!r})")
        returned = run.evaluate("player.play(game, 3)", "a pair of numbers")
        return _PlayedRound(run, returned, run.value("player.unread"))


def examine(exam: Exam) -> Iterator[Fault]:
    finder = working_runner(exam)
    remembering(finder)
    own = finder.ask(_CASE)
    right_words = sorted(own.reference.right_words())
    words = sorted(set(own.words) & set(_CASE.words.split())) or right_words
    under_half = min(3, (len(words) - 1) // 2)  # so that those found differ from those missed
    game = _TestGame(finder, words, len(words), words[1::2][:under_half] or words)
    try:
        played = game.play(*game.said, ".")
    except ExampleFailed as failure:
        other = None if failure.hit_a_limit else _with_other_parts(game)
        if other is None:
            yield _unplayable(failure)
            return
        yield from any_parts(finder, failure)
        game, played = other, other.play(*other.said, ".")
    if len(played.unread) > len(game.said):
        yield played.run.fault("play reads no words", "a round")
        return
    if played.pair == (0, 0) and not own.words:
        yield finder.fault("the search finds no words, so there is nothing to play", own)
        return
    total = max(played.pair or [0])
    if total == len(right_words):  # play may have a search of its own
        game = evolve(game, words=right_words, total=total)
    elif total and total in (len(own.words), len(set(own.words)), own.returned):
        game = evolve(game, total=total)
    elif not played.pair:
        game = evolve(game, total=len(own.words) or len(words))
    yield from _faults(game, played)


def _with_other_parts(game: _TestGame) -> _TestGame | None:
    for finder in with_own_parts(game.finder):
        with suppress(ExampleFailed):
            other = evolve(game, finder=finder)
            if other.play(*game.said, ".").pair:
                return other
    return None


def _unplayable(failure: ExampleFailed) -> Fault:
    fault = crash("play", failure)
    if failure.raised(EOFError) or "end of the input" in failure.got:
        return evolve(fault, mistake='a line with "." does not end the round')
    if failure.cause and failure.raised(AttributeError) and failure.cause.about == "play":
        return evolve(fault, mistake="play is not written yet")
    return fault


def _faults(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    yield from afresh(game)  # first, since the other rounds may need a new load each
    yield from shows_board(game, played) + stops(game) + no_words(game)
    if uncounted := accepts(game, played):
        yield (
            uncounted[0].hiding("once").hiding("afresh", "rejects", "missed", "percentage", share=0)
        )
        game = evolve(game, said=[])  # the rest is judged on a round in which nothing is found
        played = game.play(".")
    else:
        yield from once(game)
    yield from result(game, played) + rejects(game)
    yield from missed(game, played) + percentage(game, played)


@TESTS.add(50)
def any_parts(finder: WordsRunner, with_ours: ExampleFailed) -> Iterator[Fault]:
    """play works with anyone's board and word list."""
    if not finder.own_parts:  # or else problem 4 has charged it
        yield fault_of(with_ours, "play works with your own parts, but not with ours")


@TESTS.add(15)
def shows_board(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    """play shakes a board, and shows it before the first word."""
    if not has_in_order(plain(played.opening), _CASE.rows.replace("/", "")):
        mistake = "play does not show the board before it reads"
        if not (game.finder.own_board and len(re.findall("[zZ]", played.opening)) > 10):
            yield played.run.fault(mistake, "the board", 1, f"prints {shown(played.opening)}")
    elif not game.finder.own_board and not played.run.value("board.shakes"):
        yield Fault("play does not shake a board", got="no call of shake")


@TESTS.add(15, "play")
def stops(game: _TestGame) -> Iterator[Fault]:
    """A line with only "." ends the round."""
    played = game.play(*game.said[:1], ".", *game.words[-1:], ".")
    if played.has_echo and len(played.unread) != 2:
        is_early = len(played.unread) > 2
        mistake = "ends the round early" if is_early else 'reads on past the line with "."'
        played.run.evaluate("player.unread", "")
        yield played.run.fault(f"play {mistake}", shown([*game.words[-1:], "."]))
    elif not played.has_echo:
        game.finder.exam.forget_state()  # or the lines that it has read ahead would come next
        stopped = game.play(*game.said[:1], ".")
        if played.outcome != stopped.outcome:
            yield played.differing_from(stopped, 'play reads on past the line with "."')


@TESTS.add(35, "play")
def accepts(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    """A word of the board counts."""
    found = len(game.said)
    expected = shown((game.total, found))
    if played.outcome == game.play(".").outcome and played.outcome:
        if played.pair or "0" in str(played.outcome):
            yield played.run.fault("no word counts; does each line keep its newline?", expected)
    elif played.pair and not {found, game.total - found} & set(played.pair):
        yield played.run.fault("play does not count the words that the player finds", expected)


@TESTS.add(30, "after an illegal word, play")
def rejects(game: _TestGame) -> Iterator[Fault]:
    """A word that is not listed, not on the board or too short does not count."""
    illegal = {
        "ldgh": "a word counts even if it is not in the word list",
        "bfgm": "a word counts even if it is not on the board",
        "gh": "a word counts even if it is too short",
    }
    case = evolve(_CASE, words=f"{_CASE.words} gh")
    found = game.finder.ask(case).words
    before = game.play(*game.said, ".", case=case)
    wrong = []
    for word, mistake in illegal.items():
        played = game.play(word, *game.said, ".", case=case)
        if played.unread:
            played.run.evaluate("player.unread", "")
            yield played.run.fault("an illegal word ends the round", "[]: every line is read", 0.5)
        elif game.said and played.outcome == game.play(".", case=case).outcome:
            yield played.differing_from(before, "an illegal word ends the round", 0.5)
        elif word not in found and played.outcome != before.outcome:
            wrong.append(played.differing_from(before, mistake))
    if len(wrong) > 1 and len(wrong) == len(illegal.keys() - set(found)):
        yield evolve(wrong[0], mistake="every word counts: none is rejected")
    elif wrong:
        yield evolve(wrong[0], share=0.5)


@TESTS.add(15, "after a repeated word, play")
def once(game: _TestGame) -> Iterator[Fault]:
    """A word counts once."""
    word = game.said[0]
    before, played = game.play(word, "."), game.play(word, word, ".")
    if played.outcome != before.outcome:
        yield played.differing_from(before, "a word that is typed twice counts twice")


@TESTS.add(15, "a second round")
def afresh(game: _TestGame) -> Iterator[Fault]:
    """A round remembers nothing of earlier rounds."""
    if game.finder.exam.fresh:
        return  # the search remembers, which problem 4 has charged
    game.finder.exam.forget_state()
    first = game.play(".")
    game.finder.exam.forget_state()
    second = game.play_again(game.play(*game.said, ".").run, ".")
    if first.outcome != second.outcome:
        game.finder.exam.fresh = True
        yield second.differing_from(first, "a round remembers the words of the round before")


@TESTS.add(20)
def missed(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    """The words that were missed are shown."""
    left = [word for word in game.words if word not in game.said]
    seen = [m for m in mentions(played.closing, _CASE.words.split()) if m.word in game.words]
    expected, got = f"prints {listing(left)}", f"prints {listing([m.word for m in seen])}"
    # A list of the words found may stand before or after. Only a mixture misleads.
    runs = [found for found, _ in groupby(mention.word in game.said for mention in seen)]
    styles = [{m.line_style for m in seen if (m.word in game.said) == f} for f in (True, False)]
    if not {mention.word for mention in seen} >= set(left):
        yield played.run.fault("the missed words are not shown", expected, 1, got)
    elif len(runs) > 3 and styles[0] & styles[1] and len(seen) == len(game.words):
        yield played.run.fault(
            "the words that were found are shown as missed too", expected, 0.5, got
        )


@TESTS.add(15)
def percentage(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    """The percentage found is shown."""
    percent = 100 * len(game.said) / game.total
    numbers = [float(n) for n in re.findall(r"\d+(?:\.\d+)?", plain(played.closing))]
    own = 100 * len(game.said) / max(*(played.pair or [game.total]), 1)  # a wrong total is charged
    if any(abs(number - percent) < 1 or abs(number - own) < 1 for number in numbers):
        return
    if any(abs(100 * number - percent) < 1 for number in numbers):
        mistake, share = "the share found is shown as a fraction of 1, not as a percentage", 0.5
    elif any(abs(100 - number - percent) < 1 for number in numbers):
        mistake, share = "the percentage shown is of the words missed, not of those found", 0.5
    else:
        mistake, share = "the percentage of words found is missing or wrong", 1
    yield played.run.fault(mistake, f"{percent:.1f}%", share, _last_line(played))


@TESTS.add(20)
def result(game: _TestGame, played: _PlayedRound) -> Iterator[Fault]:
    """play returns (words on the board, words found)."""
    total, found = expected = game.total, len(game.said)
    mild = {
        (total - found, found): "play returns the number of words missed, not of all words",
        (total, total - found): "play returns the number of words missed, not of words found",
        (found, total): "play returns (words found, words on the board), the wrong way round",
    }
    if played.pair is None:
        yield played.run.fault("play does not return a pair of numbers", shown(expected))
    elif played.pair in mild and played.pair != expected:
        yield played.run.fault(mild[played.pair], shown(expected), 0.5)
    elif played.pair != expected:
        yield played.run.fault("play gives the wrong number of words on the board", shown(expected))


@TESTS.add(5, "on a board with no words, play")
def no_words(game: _TestGame) -> list[Fault]:
    """A board with no words is no error."""
    empty = evolve(_CASE, words="bfgm")
    if not game.finder.ask(empty).failure:
        game.play(".", case=empty)
    return []


PROBLEM = Problem(
    key="problem6",
    number=6,
    title="Playing",
    points=20,
    extra=True,
    tests=tuple(TESTS),
    subject="make_boggle",
    examine=examine,
    smoke_calls=("Keyboard('soil .').play(make_boggle(Grid('so/il', side=2), Words('soil')), 3)",),
    forbidden_modules=SEARCH_MODULES,
    may_use=("Trie",),
    state_test="afresh",
)
