"""One player's round on one board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from operator import index
from types import MappingProxyType
from typing import TypeAlias

from attrs import evolve, field, frozen

from boggle.board import BoardProtocol, GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.solver import Solver
from boggle.errors import BoggleError
from boggle.letters.special import readings
from boggle.letters.tiles import BoardPath
from boggle.listing import keys_as_listed
from boggle.rules import STANDARD, Rules, Verdict
from boggle.rules.editions import as_rules
from boggle.rules.verdicts import length_verdict
from boggle.scoring.percentage import percentage
from boggle.scoring.points import is_in_order, is_path, shown_by
from boggle.solving import make_solver
from boggle.wordlist import language_of, spelling_in

Entry: TypeAlias = str | Iterable[Iterable[int]]  # a word, or a (row, column) for each square

_WORDS_IN_A_HINT = 5


@frozen
class Ruling:
    """The verdict on one entry. Only an accepted word has points and a path."""

    word: str
    verdict: Verdict
    points: int = 0
    path: BoardPath = ()


@frozen
class Hint:
    """Either how many words are left of each length, or how some of them start."""

    counts: tuple[tuple[int, int], ...] = ()  # (length, words)
    starts: tuple[tuple[str, int], ...] = ()  # (first letters, length)


@frozen
class _SolvedBoard:
    """What the states of a round share. `rulings` go by the spelling on tiles."""

    board: GridBoard
    solver: Solver
    rulings: Mapping[str, Ruling] = field(eq=False)
    withheld: Container[str] = field(eq=False)  # as tiles spell them
    answers: Mapping[str, Ruling] = field(eq=False)  # offered or found, as the list spells them


@frozen(init=False, repr=False)
class Round:
    """A board, and the words that one player has found on it. No method changes a round.

    Words are given back in the word list's own spelling. A word of `withhold`, spelt as on tiles,
    counts if the player enters it. Until then it is in no hint, and is not among the answers.

    >>> from boggle import Wordlist, parse_board
    >>> fresh = Round(parse_board("so/il"), Wordlist(["oil", "soil"]))
    >>> played, ruling = fresh.enter([(0, 1), (1, 0), (1, 1)])
    >>> ruling.word, ruling.verdict.value, played.points, played.missed
    ('oil', 'accepted', 1, ('soil',))
    """

    _deal: _SolvedBoard
    _found: tuple[str, ...]  # distinct keys of the deal's rulings, in the order of their entry
    _hints: int  # the next hint: 0 counts by length, n shows n letters; a find goes back to 1

    def __init__(
        self,
        board: BoardProtocol,
        wordlist: WordlistProtocol,
        /,
        *,
        rules: Rules | str = STANDARD,
        withhold: Container[str] = (),
        work_limit: int | None = None,
    ) -> None:
        solver = make_solver(wordlist, as_rules(rules), work_limit)
        self.__attrs_init__(_solved(solver.grid(board), solver, withhold), (), 0)

    def enter(self, entry: Entry, /) -> tuple[Round, Ruling]:
        """The round after an entry, and the ruling on it.

        An entry is a word in any letter case, or a swiped path: a (row, column) for each square.
        Either way, a word earns what its best path does.
        """
        solver = self._deal.solver
        if isinstance(entry, str):
            return self._enter_word(language_of(solver.wordlist).spelled(entry.strip()))
        path = _as_path(entry)
        if not is_path(self.board, path):
            return self, Ruling("", Verdict.NOT_ON_BOARD)
        words = solver.words_along(self.board, path)  # several, if it has a blank
        if not words:
            return self, self._on_no_word(path)
        new = (word for word in words if word in self._deal.rulings and word not in self._found)
        word = next(new, next(iter(words)))
        after, ruling = self._enter_word(word)
        is_a_best_path = ruling.verdict is Verdict.ACCEPTED and words[word] == ruling.points
        return after, evolve(ruling, path=path) if is_a_best_path else ruling

    def hint(self, everyday: Container[str] = (), /) -> tuple[Round, Hint]:
        """First the words left by length. Each further hint shows one more first letter.

        It never shows a whole word, and it prefers `everyday` ones. With none left, it is empty.
        """
        left = best_first(self, self.missed, everyday)
        on_tiles = [_on_tiles(self, word) for word in left]
        if self._hints == 0:
            hint = Hint(counts=tuple(sorted(Counter(map(len, on_tiles)).items())))
        else:
            # A word keeps its accents, unless tiles spell it with more letters, as they do `süß`.
            pairs = zip(left[:_WORDS_IN_A_HINT], on_tiles, strict=False)
            shown = [word if len(word) == len(tiles) else tiles for word, tiles in pairs]
            starts = [(self._start_of(word), len(word)) for word in shown]
            hint = Hint(starts=tuple(starts))
        return _round(self._deal, self._found, self._hints + 1), hint

    @property
    def board(self) -> GridBoard:
        return self._deal.board

    @property
    def rules(self) -> Rules:
        return self._deal.solver.rules

    @property
    def answers(self) -> Mapping[str, Ruling]:
        """The board's words, alphabetically, each with the ruling that entering it would get."""
        return self._deal.answers

    @property
    def found(self) -> tuple[str, ...]:
        """The accepted words, in the order in which they were entered."""
        return tuple(self._deal.rulings[word].word for word in self._found)

    @property
    def missed(self) -> tuple[str, ...]:
        """The answers that have not been found, alphabetically."""
        found = set(self.found)
        return tuple(word for word in self.answers if word not in found)

    @property
    def points(self) -> int:
        return points_of(self, self.found)

    @property
    def percentage(self) -> float:
        """The share of the answers that have been found."""
        return percentage(len(self._found), len(self.answers))

    def _enter_word(self, word: str) -> tuple[Round, Ruling]:
        dealt = self._deal
        verdict = dealt.solver.judge(self.board, word, dealt.rulings, self._found)
        if verdict is not Verdict.ACCEPTED:
            return self, Ruling(spelling_in(dealt.solver.wordlist, word), verdict)
        found = (*self._found, word)
        if word in dealt.withheld:
            dealt = _revealing(dealt, found)
        return _round(dealt, found, min(self._hints, 1)), dealt.rulings[word]

    def _start_of(self, word: str) -> str:
        """The first letters for a hint. It stops short where they would spell a withheld word."""
        start = word[:-1][: self._hints]
        while start and _on_tiles(self, start) in self._deal.withheld:
            start = start[:-1]
        return start

    def _on_no_word(self, path: BoardPath) -> Ruling:
        shown = shown_by(self.board, path)
        lengths = [list(map(len, readings(self.board.rows[r][c]))) for r, c in path]
        # An either tile may be read at two lengths. Length is the reason only if both agree.
        shortest, longest = (length_verdict(self.rules, sum(map(f, lengths))) for f in (min, max))
        if shortest and shortest is longest:
            return Ruling(shown, shortest)
        if not is_in_order(self.board, path):
            return Ruling(shown, Verdict.NOT_ON_BOARD)
        return Ruling(shown, Verdict.NOT_IN_DICTIONARY)

    def __repr__(self) -> str:
        return f"<Round on {self.board}: {len(self._found)} of {len(self.answers)} words found>"

    def __reduce__(self) -> tuple[object, ...]:
        solver = self._deal.solver
        given = self.board, solver.wordlist, solver.rules, solver.work_limit
        return _restored, (given, self._found, self._hints, self._deal.withheld)


def _restored(
    given: tuple[GridBoard, WordlistProtocol, Rules, int | None],
    found: tuple[str, ...],
    hints: int,
    withheld: Container[str] = (),
) -> Round:
    """Stored pickles name this function."""
    board, wordlist, rules, work_limit = given
    dealt = _solved(board, make_solver(wordlist, rules, work_limit), withheld)
    return _round(_revealing(dealt, found), found, hints)


def deal(board: GridBoard, solver: Solver, withheld: Container[str]) -> Round:
    """A round in which nothing has been entered yet, from an existing solver."""
    return _round(_solved(board, solver, withheld), (), 0)


def _solved(board: GridBoard, solver: Solver, withheld: Container[str]) -> _SolvedBoard:
    rulings = {
        word: Ruling(spelling_in(solver.wordlist, word), Verdict.ACCEPTED, find.points, find.path)
        for word, find in solver.finds(board).items()
    }
    return _revealing(_SolvedBoard(board, solver, rulings, withheld, {}), ())


def _revealing(dealt: _SolvedBoard, found: Container[str]) -> _SolvedBoard:
    """With its answers made afresh: the words that are not withheld, and those that were found."""
    known = {w: each for w, each in dealt.rulings.items() if w not in dealt.withheld or w in found}
    return evolve(dealt, answers=MappingProxyType(keys_as_listed(known, dealt.solver.wordlist)))


def _round(dealt: _SolvedBoard, found: tuple[str, ...], hints: int) -> Round:
    """A round with these fields, which no public constructor takes."""
    played = object.__new__(Round)
    played.__attrs_init__(dealt, found, hints)
    return played


def _as_path(squares: Iterable[Iterable[int]]) -> BoardPath:
    try:
        return tuple((index(row), index(column)) for row, column in squares)
    except (TypeError, ValueError):
        raise BoggleError("an entry is a word, or a (row, column) for each square") from None


def began_alike(one: Round, other: Round) -> bool:
    """Whether two rounds have the same board, and accept the same words for the same points."""
    return one.board == other.board and one._deal.rulings == other._deal.rulings


def points_of(played: Round, words: Iterable[str]) -> int:
    """What some of a round's answers earn."""
    return sum(played.answers[word].points for word in words)


def best_first(played: Round, words: Iterable[str], everyday: Container[str] = ()) -> list[str]:
    """Some of a round's answers: everyday words first, and within each kind the longest."""
    return sorted(
        words, key=lambda word: (word not in everyday, -len(_on_tiles(played, word)), word)
    )


def _on_tiles(played: Round, word: str) -> str:
    """An answer as tiles spell it, which is the spelling whose letters the rules count."""
    return language_of(played._deal.solver.wordlist).spelled(word)
