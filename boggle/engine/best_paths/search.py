"""Choosing a search for best paths, and the parts of a board to run it on."""

from __future__ import annotations

import sys
from functools import cached_property

from attrs import evolve, frozen

from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.engine.backtracking import Backtrack
from boggle.engine.best_paths import compiled, plain
from boggle.engine.best_paths.windows import Window, windows_of, without_special_tiles
from boggle.engine.ordinary import OrdinarySearch
from boggle.engine.work import Work, work_for
from boggle.letters.tiles import BoardPath
from boggle.letters.writing import path_as_json
from boggle.rules import Rules
from boggle.rules.definition import points_for
from boggle.scoring.bonuses import bonuses_of
from boggle.scoring.points import Find, is_word_like
from boggle.wordlist import Wordlist

_LEAST_FOR_WINDOWS = 1000  # squares. On fewer, finding the list's longest word would cost more.


@frozen(slots=False)
class BestPathSearch:
    """A `solver.BoardSearch`.

    On a large board with few special tiles, it searches only the windows around them. The ordinary
    search finds the other words. Its paths are always best, since a blank earns nothing.
    """

    board: GridBoard
    wordlist: WordlistProtocol
    rules: Rules
    work_limit: int | None
    backtrack: Backtrack

    def words(self) -> tuple[str, ...]:
        if self.rules.letter_values:  # without them, any path will do
            return evolve(self, rules=evolve(self.rules, letter_values=())).words()
        if not self._windows:
            return tuple(self.finds())
        ordinary = self._ordinary().words()
        return tuple(sorted([*ordinary, *self._in_windows().keys() - ordinary]))

    def paths(self) -> dict[str, BoardPath]:
        return {word: find.path for word, find in self.finds().items()}

    def points(self) -> dict[str, int]:
        return {word: find.points for word, find in self.finds().items()}

    def finds(self) -> dict[str, Find]:
        if not self._windows:
            return self._finds_on(self.board, work_for(self.board, self.work_limit))
        return dict(sorted((self._in_windows() | self._ordinary().finds()).items()))

    def json_finds(self) -> tuple[dict[str, str], dict[str, int]]:
        finds = self.finds().items()
        return {w: path_as_json(f.path) for w, f in finds}, {w: f.points for w, f in finds}

    def path_of(self, word: str, work: Work) -> BoardPath | None:
        if not is_word_like(word):
            return None
        found = self._search(self.board, Wordlist([word]), range(1, len(word) + 1), work)
        return found[word][1] if word in found else None

    @cached_property
    def _windows(self) -> list[Window]:
        """Empty if the whole board must be searched."""
        height, width = self.board.size
        has_bonuses = self.rules.letter_values and bonuses_of(self.board)
        if (
            has_bonuses
            or height * width < _LEAST_FOR_WINDOWS
            or type(self.wordlist) is not Wordlist
        ):
            return []
        longest = max(map(len, self.wordlist), default=1)
        return windows_of(self.board, min(longest, self.rules.max_length or longest) - 1)

    def _ordinary(self) -> OrdinarySearch:
        board = without_special_tiles(self.board)
        return OrdinarySearch(board, self.wordlist, self.rules, self.work_limit, self.backtrack)

    def _in_windows(self) -> dict[str, Find]:
        work = work_for(self.board, self.work_limit)
        best: dict[str, Find] = {}
        for window in self._windows:
            for word, find in self._finds_on(window.cut_from(self.board), work).items():
                if word not in best or find.points > best[word].points:
                    best[word] = Find(find.points, window.on_board(find.path))
        return best

    def _finds_on(self, board: GridBoard, work: Work) -> dict[str, Find]:
        rules = self.rules
        lengths = range(rules.min_length, (rules.max_length or sys.maxsize) + 1)
        found = self._search(board, self.wordlist, lengths, work)
        by_length = {length: points_for(rules, length) for length in set(map(len, found))}
        return {
            word: Find(value + by_length[len(word)], path)
            for word, (value, path) in sorted(found.items())
            if is_word_like(word)
        }

    def _search(
        self, board: GridBoard, wordlist: WordlistProtocol, lengths: range, work: Work
    ) -> dict[str, plain.Best]:
        arguments = board, wordlist, dict(self.rules.letter_values), lengths, work
        found = compiled.search(*arguments)
        return plain.search(*arguments) if found is None else found
