"""Problem 6: a round at the keyboard, in any wording.

The board's words are those that the student's own `words` finds, so that a fault of the search,
which problem 4 charges, is not charged again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve, frozen

from boggle.course.cmu.finder import SEARCH_MODULES, WordsRunner, find_working_setup
from boggle.course.diagnosis.cases import Case
from boggle.course.diagnosis.runner import SearchResult, listing
from boggle.course.exam import Exam, GradedExample, attempt, crash
from boggle.course.faults import WHOLE, Fault, Problem, Test
from boggle.course.kit import Keyboard
from boggle.harness.example import ExampleFailed, shown
from boggle.harness.output import has_in_order, mentions, plain

# Thirteen words lie round the edge, and one is not on the board.
_ON_THE_BOARD = "chg csoi dgh dlio gdli hcs hgd ild iosc lio oild osch soil"
_CASE = Case("soi/czl/hgd", f"{_ON_THE_BOARD} bfgm")

TESTS = (
    Test("shows_board", 15, "play shakes a board, and shows it before the first word."),
    Test("stops", 15, 'A line with only "." ends the round.'),
    Test("accepts", 35, "A word of the board counts."),
    Test("rejects", 30, "A word that is not listed, not on the board or too short does not."),
    Test("once", 15, "A word counts once."),
    Test("missed", 20, "The words that were missed are shown."),
    Test("percentage", 15, "The percentage found is shown."),
    Test("result", 20, "play returns (words on the board, words found)."),
    Test("no_words", 5, "A board with no words is no error."),
)


@frozen
class _PlayedRound:
    run: GradedExample
    returned: object
    printed: str
    unread: Sequence[str]

    @property
    def opening(self) -> str:
        return self.printed.partition(Keyboard.ECHO)[0]

    @property
    def closing(self) -> str:
        return self.printed.partition(f"{Keyboard.ECHO}.\n")[2]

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


@frozen
class _TestGame:
    """A game whose board has `words`, as far as the student's search can tell."""

    finder: WordsRunner
    words: Sequence[str]

    def play(self, typed: Sequence[str], case: Case = _CASE) -> _PlayedRound:
        run = self.finder.exam.run()
        run(f"board = {self.finder.grid(case)}")
        run(f"game = make_boggle(board, Words({case.words!r}))")
        run(f"player = Keyboard({' '.join(typed)!r})")
        returned = run.evaluate(f"player.play(game, {case.n})", "a pair of numbers")
        printed = run.printed
        return _PlayedRound(run, returned, printed, run.value("player.unread"))


def examine(exam: Exam) -> Iterator[Fault]:
    finder, _ = find_working_setup(exam)
    own = finder.ask(_CASE)
    game = _TestGame(finder, sorted(set(own.words)) or sorted(own.reference.right_words()))
    said = game.words[1::2][:3] or game.words
    try:
        played = game.play([*said, "."])
    except ExampleFailed as failure:
        yield _unplayable(failure)
        return
    if len(played.unread) > len(said):
        yield played.run.fault(WHOLE, "play reads no words", "a round", shown(played.returned))
    elif played.pair == (0, 0) and not own.words:
        yield finder.fault(WHOLE, "the search finds no words, so there is nothing to play", own)
    else:
        yield from filter(None, _faults(game, played, said, own))


def _unplayable(failure: ExampleFailed) -> Fault:
    fault = crash(WHOLE, "play", failure)
    if isinstance(failure.cause, EOFError) or "end of the input" in failure.got:
        return evolve(fault, mistake='a line with "." does not end the round')
    if isinstance(failure.cause, AttributeError) and failure.cause.name == "play":
        return evolve(fault, mistake="play is not written yet")
    return fault


def _faults(
    game: _TestGame, played: _PlayedRound, said: Sequence[str], own: SearchResult
) -> list[Fault | None]:
    total = max(played.pair or [0])
    if total == len(own.reference.right_words()):  # play may have a search of its own
        game = evolve(game, words=sorted(own.reference.right_words()))
    elif total not in (len(own.words), own.returned) or not total:
        total = len(game.words)
    counting = _counting(played, said, total)
    faults = [
        _opening(played),
        counting,
        attempt("stops", "play", _stops, game, said),
        attempt("no_words", "on a board with no words, play", _no_words, game),
    ]
    if counting and counting.test == "accepts":
        said = []  # the rest is judged on a round in which nothing is found
        played = game.play(["."])
    else:
        faults.append(attempt("rejects", "after an illegal word, play", _rejects, game, said))
        faults.append(attempt("once", "after a repeated word, play", _once, game, said))
    return [*faults, _missed(played, game.words, said), _percentage(played, len(said), total)]


def _opening(played: _PlayedRound) -> Fault | None:
    if not played.run.value("board.shakes"):
        return played.run.fault("shows_board", "play does not shake a board", "one shake", "none")
    if has_in_order(plain(played.opening), _CASE.rows.replace("/", "")):
        return None
    mistake = "play does not show the board before it reads"
    return played.run.fault("shows_board", mistake, "the board", shown(played.opening))


def _counting(played: _PlayedRound, said: Sequence[str], total: int) -> Fault | None:
    expected = total, len(said)
    if played.pair == expected:
        return None
    test, share = "result", 1.0
    if played.pair == expected[::-1]:
        mistake, share = "play returns (words found, words on the board), the wrong way round", 0.5
    elif played.pair is None:
        mistake = "play does not return a pair of numbers"
    elif played.pair == (total - len(said), len(said)):
        mistake, share = "play returns the number of words missed, not of all words", 0.5
    elif played.pair == (total, total - len(said)):
        mistake, share = "play returns the number of words missed, not of words found", 0.5
    elif played.pair[1] == 0:
        test, mistake = "accepts", "no word counts; does each line keep its newline?"
    elif played.pair[1] != len(said):
        test, mistake = "accepts", "play does not count the words that the player finds"
    else:
        mistake = "play gives the wrong number of words on the board"
    return played.run.fault(test, mistake, shown(expected), shown(played.returned), share)


def _stops(game: _TestGame, said: Sequence[str]) -> Fault | None:
    played = game.play([*said[:1], ".", "more", "."])
    if len(played.unread) == 2:
        return None
    mistake = 'play reads on past the line with "."'
    if len(played.unread) > 2:
        mistake = "play ends the round early"
    return played.run.fault("stops", mistake, "2 lines unread", f"{len(played.unread)} unread")


def _rejects(game: _TestGame, said: Sequence[str]) -> Fault | None:
    illegal = {
        "ldgh": "a word counts even if it is not in the word list",
        "bfgm": "a word counts even if it is not on the board",
        "gh": "a word counts even if it is too short",
    }
    case = evolve(_CASE, words=f"{_CASE.words} gh")
    found = game.finder.ask(case).words
    before = game.play([*said, "."], case).outcome
    wrong = []
    for word, mistake in illegal.items():
        played = game.play([word, *said, "."], case)
        if played.unread:
            got = f"{len(played.unread)} lines unread"
            return played.run.fault("rejects", "an illegal word ends the round", "none", got, 0.5)
        if word not in found and played.outcome != before:
            wrong.append(played.run.fault("rejects", mistake, shown(before), shown(played.outcome)))
    if len(wrong) == len(illegal):
        return evolve(wrong[0], mistake="every word counts: none is rejected")
    return evolve(wrong[0], share=0.4 * len(wrong)) if wrong else None


def _once(game: _TestGame, said: Sequence[str]) -> Fault | None:
    before = game.play([*said[:1], "."]).outcome
    played = game.play([*said[:1], *said[:1], "."])
    if played.outcome == before:
        return None
    mistake = "a word that is typed twice counts twice"
    return played.run.fault("once", mistake, shown(before), shown(played.outcome))


def _missed(played: _PlayedRound, words: Sequence[str], said: Sequence[str]) -> Fault | None:
    missed = [word for word in words if word not in said]
    seen = [
        mention
        for mention in mentions(played.closing, _CASE.words.split())
        if mention.word in words
    ]
    shows = listing([mention.word for mention in seen])
    if not {mention.word for mention in seen} >= set(missed):
        return played.run.fault("missed", "the missed words are not shown", listing(missed), shows)
    # A list of the words found may stand before or after. Only a mixture misleads.
    runs = [found for found, _ in groupby(mention.word in said for mention in seen)]
    styles = [{m.line_style for m in seen if (m.word in said) == found} for found in (True, False)]
    if len(runs) > 3 and styles[0] & styles[1] and len(seen) == len(words):
        mistake = "the words that were found are shown as missed too"
        return played.run.fault("missed", mistake, listing(missed), shows, 0.5)
    return None


def _percentage(played: _PlayedRound, found: int, total: int) -> Fault | None:
    percent = 100 * found / total
    numbers = [float(n) for n in re.findall(r"\d+(?:\.\d+)?", plain(played.closing))]
    own = 100 * found / max(*(played.pair or [total]), 1)  # a wrong total is charged already
    if any(abs(number - percent) < 1 or abs(number - own) < 1 for number in numbers):
        return None
    if any(abs(100 * number - percent) < 1 for number in numbers):
        mistake, share = "the share found is shown as a fraction of 1, not as a percentage", 0.5
    elif any(abs(100 - number - percent) < 1 for number in numbers):
        mistake, share = "the percentage shown is of the words missed, not of those found", 0.5
    else:
        mistake, share = "the percentage of words found is missing or wrong", 1
    got = shown(played.closing.strip().rpartition("\n")[2])
    return played.run.fault("percentage", mistake, f"{percent:.1f}%", got, share)


def _no_words(game: _TestGame) -> None:
    empty = evolve(_CASE, words="bfgm")
    if not game.finder.ask(empty).failure:
        game.play(["."], empty)


PROBLEM = Problem(
    key="problem6",
    title="Playing",
    points=20,
    extra=True,
    tests=TESTS,
    subject="make_boggle",
    examine=examine,
    smoke_calls=("Keyboard('soil .').play(make_boggle(Grid('so/il', side=2), Words('soil')), 3)",),
    forbidden_modules=SEARCH_MODULES,
    may_use_trie=True,
)
