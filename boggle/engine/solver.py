"""The one value through which boards are searched, and the one place that chooses a search.

Words come and go as tiles spell them. `listing.as_listed` gives the list's own spelling.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from typing import Protocol, TypeAlias, TypeVar

from attrs import evolve, field, frozen

from boggle import native
from boggle.board import BoardProtocol, GridBoard, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine import backtracking
from boggle.engine.grids import as_grid_board, from_tiles, tiles_by_position
from boggle.engine.ordinary import OrdinarySearch
from boggle.engine.work import Work, work_for
from boggle.errors import BoardError, BoggleError, WordlistError, WorkLimitError
from boggle.letters.languages import NO_LANGUAGE
from boggle.letters.special import has_special
from boggle.letters.tiles import BoardPath, Size
from boggle.rules import Rules, Verdict
from boggle.rules.definition import allows, points_for
from boggle.rules.editions import as_rules
from boggle.rules.verdicts import why_not_counted
from boggle.scoring.bonuses import bonuses_of, with_bonuses
from boggle.scoring.points import Find, note_unused_scoring, points_along, points_of_each
from boggle.wordlist import index_of, language_of

T = TypeVar("T")
Totals: TypeAlias = tuple[int, int]  # points, words


class BoardSearch(Protocol):
    """A search of one board. Each method is described at the `Solver`'s of the same name."""

    def words(self) -> tuple[str, ...]: ...
    def paths(self) -> dict[str, BoardPath]: ...
    def points(self) -> dict[str, int]: ...
    def finds(self) -> dict[str, Find]: ...
    def json_finds(self) -> tuple[dict[str, str], dict[str, int]]: ...
    def path_of(self, word: str, work: Work) -> BoardPath | None: ...


@frozen(slots=False)
class Solver:
    """A word list, rules and a work limit. `make_solver` makes one. Threads may share it."""

    backtrack: backtracking.Backtrack
    wordlist: WordlistProtocol
    rules: Rules = field(converter=as_rules)
    work_limit: int | None

    def __attrs_post_init__(self) -> None:
        if not hasattr(self.wordlist, "sub"):
            kind = type(self.wordlist).__name__
            raise WordlistError(
                f"a {kind} is not a word list; use Wordlist(words) or load_wordlist(name)"
            )
        if self.work_limit is not None and self.work_limit < 1:
            raise BoggleError(f"the work limit must be at least 1, not {self.work_limit}")

    def grid(self, board: BoardProtocol) -> GridBoard:
        """Anyone's board, with its tiles spelt as the word list's language spells them."""
        grid = as_grid_board(board)
        language = language_of(self.wordlist)
        if language is NO_LANGUAGE:
            return grid
        tiles = {tile: language.spelled(tile) for tile in set().union(*grid.rows)}
        if all(tile == spelled for tile, spelled in tiles.items()):
            return grid
        respelled = GridBoard([tiles[tile] for tile in row] for row in grid.rows)
        return with_bonuses(respelled, bonuses_of(grid)) if bonuses_of(grid) else respelled

    def words(self, board: BoardProtocol) -> tuple[str, ...]:
        """The board's words, in alphabetical order."""
        return self._search(board, bonuses_matter=False).words()

    def paths(self, board: BoardProtocol) -> dict[str, BoardPath]:
        """`words`, each with one of its best paths."""
        return self._search(board).paths()

    def finds(self, board: BoardProtocol) -> dict[str, Find]:
        """`paths`, with the points of each word."""
        return self._search(board).finds()

    def points(self, board: BoardProtocol) -> dict[str, int]:
        """`words`, with the points of each."""
        return self._search(board).points()

    def json_finds(self, board: BoardProtocol) -> tuple[dict[str, str], dict[str, int]]:
        """`paths`, each as JSON, which the engine writes far faster than Python; and `points`."""
        return self._search(board).json_finds()

    def longest(self, k: int, board: GridBoard) -> list[str]:
        """The k longest of `words`. A strip of a large board first shows how long they must be."""
        strip = board.rows[: len(board.rows) // 32]
        sample = self.longest(k, GridBoard(strip)) if len(strip) > 1 else []
        min_length = len(sample[-1]) if len(sample) == k else self.rules.min_length
        solver = evolve(self, rules=evolve(self.rules, min_length=min_length))
        return longest(k, solver.words(board))

    def totals(self, board: BoardProtocol) -> Totals:
        if not self.rules.letter_values:
            return self._totals_of(self.words(board))
        points = self.points(board)
        return sum(points.values()), len(points)

    def totals_of_tiles(self, tiles: Sequence[str], size: Size) -> Totals:
        """`totals` of the board whose tiles are given row after row, without making the board."""
        totals = self.scorer.score(tiles, *size) if self.scorer else None
        return totals or self.totals(from_tiles(tiles, size[1]))

    def plain_totals(self, board: GridBoard) -> Totals:
        """`totals` of an ordinary board without the compiled search, as a check on it."""
        return self._totals_of(self._uncompiled.words(board))

    def path_of(self, board: BoardProtocol, word: str) -> BoardPath | None:
        """A best path that spells `word`, whether or not it is in the word list; or None."""
        grid = self.grid(board)
        return self._search(grid).path_of(word, work_for(grid, self.work_limit))

    def find_of(self, board: BoardProtocol, word: str) -> Find | None:
        """`path_of`, with what the word would earn."""
        grid = self.grid(board)
        path = self.path_of(grid, word)
        return Find(points_along(grid, word, path, self.rules) or 0, path) if path else None

    def words_along(self, board: BoardProtocol, path: Sequence[Position]) -> dict[str, int]:
        """The list's words of any length that a swipe spells, with their points, best first."""
        from boggle.engine.best_paths.swipes import words_along

        return words_along(self.grid(board), path, self.wordlist, self.rules)

    def judge(
        self, board: BoardProtocol, word: str, answers: Container[str], found: Container[str]
    ) -> Verdict:
        """The verdict on a player's word, given the board's words and those found before."""
        if word in found:
            return Verdict.ALREADY_FOUND
        if word in answers:
            return Verdict.ACCEPTED
        reason = why_not_counted(word, self.rules, self.wordlist)
        if reason is not Verdict.NOT_IN_DICTIONARY:
            return reason or Verdict.NOT_ON_BOARD
        grid = self.grid(board)
        height, width = grid.size
        limit = work_for(grid, self.work_limit).limit
        budget = min(2_000 + 20 * height * width, backtracking.MAX_STEPS, limit)
        try:
            path = self._search(grid).path_of(word, Work(budget))
        except WorkLimitError:  # it is not a word, and that is reason enough
            return reason
        return reason if path else Verdict.NOT_ON_BOARD

    def steps(
        self,
        board: BoardProtocol,
        backtrack: Callable[[Mapping[Position, str], WordlistProtocol], Iterator[T]],
    ) -> Iterator[T]:
        """The steps of the handout's search, with no limit but Python's recursion limit."""
        grid = self.grid(board)
        if has_special(grid.rows):
            raise BoardError("the handout's search has no blank, either, start or end tiles")
        return backtracking.with_depth_check(backtrack(tiles_by_position(grid), self.wordlist))

    @cached_property
    def scorer(self) -> native.core.Scorer | None:
        """The compiled totals of small boards, if this word list and these rules allow them."""

        def award(length: int) -> Totals:
            return points_for(self.rules, length), int(allows(self.rules, length))

        index = None if self.rules.letter_values else index_of(self.wordlist)
        return None if index is None else native.core.Scorer(index, award)

    def _search(self, board: BoardProtocol, bonuses_matter: bool = True) -> BoardSearch:
        """The search for this board. Bonuses change a word's points, but not which words exist."""
        grid = self.grid(board)
        note_unused_scoring(grid, self.rules, language_of(self.wordlist))
        has_bonuses = bonuses_matter and self.rules.letter_values and bonuses_of(grid)
        if has_bonuses or has_special(grid.rows):
            # Imported here, so that an ordinary board does not load it.
            from boggle.engine.best_paths.search import BestPathSearch

            return BestPathSearch(grid, self.wordlist, self.rules, self.work_limit, self.backtrack)
        return OrdinarySearch(grid, self.wordlist, self.rules, self.work_limit, self.backtrack)

    def _totals_of(self, words: Collection[str]) -> Totals:
        if self.rules.letter_values:
            return sum(points_of_each(words, self.rules).values()), len(words)
        lengths = Counter(map(len, words))
        points = sum(points_for(self.rules, length) * count for length, count in lengths.items())
        return points, len(words)

    @cached_property
    def _uncompiled(self) -> Solver:
        return evolve(self, wordlist=backtracking.Memoized(self.wordlist))


def longest(k: int, alphabetical: Iterable[str]) -> list[str]:
    """The k longest words, longest first. Ties keep their order."""
    return nlargest(k, alphabetical, key=len)
