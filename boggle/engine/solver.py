"""The one value through which boards are searched, and the one place that chooses a search.

Our own `Wordlist` goes to the compiled search, and any other to the handout's. Both answer fast
or not at all. What they leave undecided, the search by sets settles, within the work limit.
A board with special tiles, or with bonus squares that count, goes to `scoring.finds`.

Words come and go as tiles spell them; `written` gives the list's own spelling.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from attrs import evolve, field, frozen

from boggle.board import BoardProtocol, GridBoard, Position
from boggle.dict_protocol import WordlistProtocol
from boggle.engine import compiled, plain, sets
from boggle.engine.grids import as_grid_board, from_tiles, tiles_by_position
from boggle.engine.squares import Path, Work, default_limit, leftover_limit, path_as_json
from boggle.errors import BoardError, BoggleError, WordlistError, WorkLimitError
from boggle.letters.languages import NO_LANGUAGE
from boggle.letters.special import has_special
from boggle.letters.tiles import Size
from boggle.rules import Rules, Verdict, allows, as_rules, points_for
from boggle.scoring.bonuses import bonuses_of, with_bonuses
from boggle.scoring.points import Find, paths_differ, points_along, points_of_each
from boggle.scoring.shortened import Shortened
from boggle.wordlist import from_lines, index_of, language_of, spelling_in

if TYPE_CHECKING:
    from boggle.search import Step

T = TypeVar("T")
Backtrack: TypeAlias = Callable[[Mapping[Position, str], WordlistProtocol], Iterator["Step"]]
Totals: TypeAlias = tuple[int, int]  # points, words


@frozen(slots=False)
class Solver:
    """A word list, rules and a work limit. `search.make_solver` makes one. Threads may share it."""

    backtrack: Backtrack  # the handout's search, which lies above this module
    wordlist: WordlistProtocol
    rules: Rules = field(converter=as_rules)
    work_limit: int | None

    def __attrs_post_init__(self) -> None:
        if not hasattr(self.wordlist, "sub"):
            kind = type(self.wordlist).__name__
            raise WordlistError(
                f"a {kind} is no word list; use Wordlist(words) or load_wordlist(name)"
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
        grid = self.grid(board)
        if paths_differ(grid, self.rules) and has_special(grid.rows):
            unvalued = evolve(self, rules=evolve(self.rules, letter_values=()))
            return tuple(unvalued._best(grid))  # any path will do
        index = index_of(self.wordlist)
        small = index.small_words(grid.rows, self.rules.min_length) if index else None
        if small is not None:
            return self._not_too_long(small)
        found, rest = self._search(grid, compiled.words)
        return self._not_too_long(sorted([*found, *rest]) if rest else found)

    def paths(self, board: BoardProtocol) -> dict[str, Path]:
        """The board's words in alphabetical order, each with one of its best paths."""
        grid = self.grid(board)
        if paths_differ(grid, self.rules):
            return {word: find.path for word, find in self._best(grid).items()}
        return self._merged(*self._search(grid, compiled.paths))

    def finds(self, board: BoardProtocol) -> dict[str, Find]:
        """`paths`, with the points of each word."""
        grid = self.grid(board)
        if paths_differ(grid, self.rules):
            return self._best(grid)
        paths = self.paths(grid)
        return {word: Find(n, paths[word]) for word, n in points_of_each(paths, self.rules).items()}

    def points(self, board: BoardProtocol) -> dict[str, int]:
        """`words`, with the points of each."""
        grid = self.grid(board)
        if paths_differ(grid, self.rules):
            return {word: find.points for word, find in self._best(grid).items()}
        return points_of_each(self.words(grid), self.rules)

    def json_finds(self, board: GridBoard) -> tuple[dict[str, str], dict[str, int]]:
        """`paths`, each as JSON, which the engine writes far faster than Python; and `points`."""
        board = self.grid(board)
        if paths_differ(board, self.rules):
            finds = self._best(board).items()
            return {w: path_as_json(f.path) for w, f in finds}, {w: f.points for w, f in finds}
        found, rest = self._search(board, compiled.json_paths)
        paths = self._merged(found, {word: path_as_json(path) for word, path in rest.items()})
        return paths, points_of_each(paths, self.rules)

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
        return self._totals_of(self._plain(board, self._remembered))

    def path_of(self, board: BoardProtocol, word: str) -> Path | None:
        """A best path that spells `word`, whether or not it is in the word list; or None."""
        grid = self.grid(board)
        return self._path_of(grid, word, self._work(grid))

    def find_of(self, board: BoardProtocol, word: str) -> Find | None:
        """`path_of`, with what the word would earn."""
        grid = self.grid(board)
        path = self.path_of(grid, word)
        return Find(points_along(grid, word, path, self.rules) or 0, path) if path else None

    def words_along(self, board: BoardProtocol, path: Sequence[Position]) -> dict[str, int]:
        """The list's words of any length that a swipe spells, with their points, best first."""
        from boggle.scoring.finds import words_along

        return words_along(self.grid(board), path, self.wordlist, self.rules)

    def judge(
        self, board: BoardProtocol, word: str, answers: Container[str], found: Container[str]
    ) -> Verdict:
        """The verdict on a player's word, given the board's words and those found before."""
        if len(word) < self.rules.min_length:
            return Verdict.TOO_SHORT
        if not allows(self.rules, len(word)):
            return Verdict.TOO_LONG
        if word in found:
            return Verdict.ALREADY_FOUND
        if word in answers:
            return Verdict.ACCEPTED
        if self.wordlist.lookup(tuple(word)) is not None:
            return Verdict.NOT_ON_BOARD
        grid = self.grid(board)
        height, width = grid.size
        budget = min(2_000 + 20 * height * width, plain.MOST_STEPS, self._work(grid).limit)
        try:
            path = self._path_of(grid, word, Work(budget))
        except WorkLimitError:  # it is no word, and that is reason enough
            return Verdict.NOT_IN_DICTIONARY
        return Verdict.NOT_IN_DICTIONARY if path else Verdict.NOT_ON_BOARD

    def written(self, words: Iterable[str]) -> tuple[str, ...]:
        """Sorted words in the list's own spelling, and in the order of its alphabet."""
        if language_of(self.wordlist) is NO_LANGUAGE:
            return tuple(words)
        return tuple(self.written_keys(dict.fromkeys(words)))

    def written_keys(self, by_word: dict[str, T]) -> dict[str, T]:
        """`written`, for the keys of a dictionary."""
        language = language_of(self.wordlist)
        if language is NO_LANGUAGE:
            return by_word
        words = sorted(by_word, key=language.sort_key)
        return {spelling_in(self.wordlist, word): by_word[word] for word in words}

    def steps(self, board: BoardProtocol) -> Iterator[Step]:
        """The handout's search, with no limit but Python's own."""
        if has_special(self.grid(board).rows):
            raise BoardError("the handout's search has no blank, either, start or end tiles")
        return plain.within_the_stack(
            self.backtrack(tiles_by_position(self.grid(board)), self.wordlist)
        )

    @cached_property
    def scorer(self) -> compiled.Scorer | None:
        """The compiled totals of small boards, if it serves this word list and these rules."""

        def award(length: int) -> Totals:
            return points_for(self.rules, length), int(allows(self.rules, length))

        index = None if self.rules.letter_values else index_of(self.wordlist)
        return None if index is None else compiled.make_scorer(index, award)

    def _best(self, board: GridBoard) -> dict[str, Find]:
        from boggle.scoring.finds import finds  # which an ordinary board need not load

        return finds(board, self.wordlist, self.rules, self._work(board))

    def _path_of(self, board: GridBoard, word: str, work: Work) -> Path | None:
        if not paths_differ(board, self.rules):
            return sets.path_of(board, word, work)
        from boggle.scoring.finds import best_path

        return best_path(board, word, self.rules, work)

    def _search(
        self,
        board: GridBoard,
        search: Callable[[compiled.Index, compiled.Rows, int], tuple[T, list[str]]],
    ) -> tuple[T | tuple[()], dict[str, Path]]:
        """What a compiled search finds, if it serves; and the rest of the words."""
        index = index_of(self.wordlist)
        if index is None:
            return (), self._plain(board, self.wordlist)
        found, undecided = search(index, board.rows, self.rules.min_length)
        wanted = self._not_too_long(undecided)
        if not wanted:
            return found, {}
        leftovers = from_lines("\n".join([*wanted, ""]))
        work = Work(self.work_limit or leftover_limit(board))
        return found, sets.search(board, leftovers, self.rules.min_length, work)

    def _plain(self, board: GridBoard, wordlist: WordlistProtocol) -> dict[str, Path]:
        """The handout's search, or past its budget the search by sets."""
        if self.rules.max_length:
            wordlist = Shortened(wordlist, self.rules.max_length)
        min_length = self.rules.min_length
        work = self._work(board)
        height, width = board.size
        if height * width <= plain.MOST_SQUARES:
            steps = self.backtrack(tiles_by_position(board), wordlist)
            found = plain.words_of(steps, min_length, min(plain.MOST_STEPS, work.limit))
            if found is not None:
                return found
        return sets.search(board, wordlist, min_length, work)

    def _work(self, board: GridBoard) -> Work:
        return Work(self.work_limit or default_limit(board))

    def _totals_of(self, words: Collection[str]) -> Totals:
        if self.rules.letter_values:
            return sum(points_of_each(words, self.rules).values()), len(words)
        lengths = Counter(map(len, words))
        points = sum(points_for(self.rules, length) * count for length, count in lengths.items())
        return points, len(words)

    def _not_too_long(self, words: Iterable[str]) -> tuple[str, ...]:
        most = self.rules.max_length
        return tuple(word for word in words if len(word) <= most) if most else tuple(words)

    def _merged(self, in_order: dict[str, T] | tuple[()], rest: dict[str, T]) -> dict[str, T]:
        found = in_order or {}
        if rest:
            found = dict(sorted((found | rest).items()))
        if self.rules.max_length:
            found = {word: found[word] for word in self._not_too_long(found)}
        return found

    @cached_property
    def _remembered(self) -> WordlistProtocol:
        return plain.Remembered(self.wordlist)


def longest(k: int, alphabetical: Iterable[str]) -> list[str]:
    """The k longest words, longest first. Ties keep their order."""
    return nlargest(k, alphabetical, key=len)
