"""The words of a board on which all of a word's paths earn the same.

Our own `Wordlist` goes to the compiled search, and any other to the handout's. Either may give up
on a hard word or board. `sets.search` then decides, within the work limit.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from attrs import frozen

from boggle import native
from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine import backtracking, large, sets
from boggle.engine.grids import tiles_by_position
from boggle.engine.work import Work, leftover_limit, work_for
from boggle.letters.tiles import BoardPath, TileRows
from boggle.letters.writing import path_as_json
from boggle.rules import Rules
from boggle.scoring.points import Find, points_of_each
from boggle.wordlist import from_lines, index_of

T = TypeVar("T")


@frozen
class OrdinarySearch:
    """A `solver.BoardSearch`."""

    board: GridBoard
    wordlist: WordlistProtocol
    rules: Rules
    work_limit: int | None
    backtrack: backtracking.Backtrack

    def words(self) -> tuple[str, ...]:
        index = self._index()
        small = index.small_words(self.board.rows, self.rules.min_length) if index else None
        if small is not None:
            return self._not_too_long(small)
        found, rest = self._search(large.words)
        return self._not_too_long(sorted([*found, *rest]) if rest else found)

    def paths(self) -> dict[str, BoardPath]:
        return self._merged(*self._search(large.paths))

    def points(self) -> dict[str, int]:
        return points_of_each(self.words(), self.rules)

    def finds(self) -> dict[str, Find]:
        paths = self.paths()
        return {word: Find(n, paths[word]) for word, n in points_of_each(paths, self.rules).items()}

    def json_finds(self) -> tuple[dict[str, str], dict[str, int]]:
        found, rest = self._search(large.json_paths)
        paths = self._merged(found, {word: path_as_json(path) for word, path in rest.items()})
        return paths, points_of_each(paths, self.rules)

    def path_of(self, word: str, work: Work) -> BoardPath | None:
        return sets.path_of(self.board, word, work)

    def _index(self) -> native.core.Index | None:
        return index_of(self.wordlist)

    def _short_enough(self) -> WordlistProtocol:
        most = self.rules.max_length
        return backtracking.LengthLimited(self.wordlist, most) if most else self.wordlist

    def _search(
        self, compiled: Callable[[native.core.Index, TileRows, int], tuple[T, list[str]]]
    ) -> tuple[T | tuple[()], dict[str, BoardPath]]:
        """What a compiled search finds, if one can be used; and the rest of the words."""
        index = self._index()
        if index is None:
            return (), self._in_python()
        found, undecided = compiled(index, self.board.rows, self.rules.min_length)
        wanted = self._not_too_long(undecided)
        if not wanted:
            return found, {}
        leftovers = from_lines("\n".join([*wanted, ""]))
        work = Work(self.work_limit or leftover_limit(self.board))
        return found, dict(sets.search(self.board, leftovers, self.rules.min_length, work))

    def _in_python(self) -> dict[str, BoardPath]:
        """The handout's search, or past its limits the search by sets."""
        wordlist, min_length = self._short_enough(), self.rules.min_length
        work = work_for(self.board, self.work_limit)
        height, width = self.board.size
        if height * width <= backtracking.MAX_SQUARES:
            steps = self.backtrack(tiles_by_position(self.board), wordlist)
            found = backtracking.words_of(
                steps, min_length, min(backtracking.MAX_STEPS, work.limit)
            )
            if found is not None:
                return found
        return dict(sets.search(self.board, wordlist, min_length, work))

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
