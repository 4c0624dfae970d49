"""Calling a student's `words`: with our parts if it can use them, and otherwise with its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Sized
from itertools import product
from typing import ClassVar

from attrs import define, evolve

from boggle.course.assignments.cmu.board.tester import BoardTester
from boggle.course.assignments.search.cases import CORNERS, PROBE, SIMPLEST, Case
from boggle.course.assignments.search.runner import SearchResult, SearchRunner, listing
from boggle.course.kit.parts import filled
from boggle.course.runtime.judge.exam import Exam
from boggle.course.runtime.judge.examples import GradedExample
from boggle.harness.outcomes import shown
from boggle.harness.output import answer as answer_in, mentions, plain

_MOST_CALLS = 20_000
_OUR_WORDS = "Words({!r})"
# How to make a word list, and the student's names that it takes.
_WORD_LISTS = {
    _OUR_WORDS: [],
    "own_words(standard_game, {!r})": ["standard_game"],
    "own_trie(Trie, {!r})": ["Trie"],
    "Words({!r}.upper())": [],
}


@define
class WordsRunner(SearchRunner):
    origin: int = 0
    wordlist: str = _OUR_WORDS
    own_board: BoardTester | None = None
    shaker: Case | None = None  # what the game's shaker gives, if not the board that is searched

    qu: ClassVar[bool] = True
    wording: ClassVar[dict[str, str]] = {"n": "n", "other_q": "the face q is a plain Q, not Qu"}

    @property
    def has_our_words(self) -> bool:
        return self.wordlist.startswith("Words(")

    @property
    def own_parts(self) -> list[str]:
        return ["word list"] * (self.wordlist != _OUR_WORDS) + ["board"] * bool(self.own_board)

    @property
    def names(self) -> list[str]:
        """The student's other parts that it needs."""
        for_the_board = ["make_board", *self.own_board.names] if self.own_board else []
        return [*_WORD_LISTS.get(self.wordlist, []), *for_the_board]

    def rows(self, case: Case) -> list[str]:
        return filled(case.rows, case.side if self.small else 5)

    def board(self, case: Case) -> str:
        if self.own_board:
            shake = f"make_board({self.own_board.empty}, {self.own_board.generator}).shake()"
            return f"own_board(lambda: {shake}, {case.rows!r})"
        side = f", side={case.side}" if self.small else ""
        origin = f", origin={self.origin}" if self.origin else ""
        return f"Grid({case.rows!r}{side}{origin})"

    def game(self, case: Case, board: str = "board") -> str:
        shaker = f"Always({board})" if self.own_board else board
        return f"make_boggle({shaker}, {self.wordlist.format(case.words)})"

    def new_example(self, fresh: bool = False) -> GradedExample:
        return self.exam.run("make_boggle", *self.names, fresh=fresh)

    def ask(self, case: Case, *, after: Case | None = None, fresh: bool = False) -> SearchResult:
        """If its words cannot be read, they are those that it returns, or finds one at a time."""
        answer = SearchRunner.ask(self, case, after=after, fresh=fresh)
        if not answer.run or answer.mentioned or after:
            return answer
        words, printed = case.words.split(), plain(answer.run.printed)
        if isinstance(answer.returned, Sized):
            return evolve(answer, words=[m.word for m in mentions(str(answer.returned), words)])
        if not answer.returned and not any(a + b in printed for a, b in product(words, words)):
            return answer
        alone = (SearchRunner.ask(self, evolve(case, words=word), fresh=fresh) for word in words)
        found = [one.case.words for one in alone if one.returned or one.mentioned]
        return evolve(answer, words=sorted(found))

    def call(self, run: GradedExample, answer: SearchResult, before: Case | None) -> SearchResult:
        case = answer.case
        run(f"board = {self.board(case)}")
        if not before or before.words != case.words or self.shaker == case:
            run(f"game = {self.game(case, self.board(self.shaker) if self.shaker else 'board')}")
        returned = run.evaluate(f"game.words(board, {case.n})", "")
        seen = mentions(run.printed, case.words.split())
        count = len(returned) if isinstance(returned, Sized) else returned
        words = [] if count == 0 else answer_in(seen, count)
        mentioned = [mention.word for mention in seen]
        return evolve(answer, words=words, mentioned=mentioned, returned=returned)

    def describe(self, words: Sequence[str], returned: object) -> str:
        return f"prints {listing(words)}; returns {shown(returned)}"

    def expected(self, answer: SearchResult) -> str:
        right_words = sorted(answer.reference.right_words())
        return self.describe(right_words, len(right_words))

    def on_few_words(self) -> SearchResult:
        """Its answer where few words start, with a word list that will not be asked without end."""
        limited = self.wordlist.removesuffix(")") + f", most={_MOST_CALLS})"
        runner = evolve(self, wordlist=limited) if self.has_our_words else self
        return evolve(runner, small=False).ask(CORNERS, fresh=True)

    def works(self) -> bool:
        answers = (self.ask(case, fresh=True) for case in (PROBE, SIMPLEST))
        return any(answer.hits or answer.returned for answer in answers)


def working_runner(exam: Exam) -> WordsRunner:
    """The conditions under which the search does best."""
    ours = _adjusted(WordsRunner(exam))
    if ours.works():
        return ours
    trials = (_adjusted(runner) for runner in with_own_parts(WordsRunner(exam)))
    return next((runner for runner in trials if runner.works()), ours)


def with_own_parts(runner: WordsRunner) -> Iterator[WordsRunner]:
    """The same runner with some of the student's parts for ours, the fewest first."""
    exam = runner.exam
    boards = [None, BoardTester(exam, 0), BoardTester(exam, 0, own_trie=True, own_generator=True)]
    for board, wordlist in product(boards, _WORD_LISTS):
        other = evolve(runner, wordlist=wordlist, own_board=board)
        if other.own_parts and all(name in exam.files for name in other.names):
            yield other


def _adjusted(runner: WordsRunner) -> WordsRunner:
    """With smaller boards if it does not prune, and with the origin that it does best on."""
    if runner.own_board:
        return runner
    first = runner.on_few_words()
    if first.failure and first.failure.hit_a_limit:
        runner = evolve(runner, small=True)
    elif first.is_right:
        return runner
    probes = [PROBE] if runner.small else [PROBE, CORNERS]
    origins = (evolve(runner, origin=origin) for origin in (0, 1))
    return max(origins, key=lambda other: sum(other.ask(case, fresh=True).hits for case in probes))
