"""The words of a board that says which of its squares touch, such as a torus.

The compiled search and the search by sets know only grids, so the handout's search does it all.
"""

from __future__ import annotations

from attrs import frozen

from boggle.dict_protocol import WordlistProtocol
from boggle.engine.backtracking import with_depth_check
from boggle.engine.grids import Touching, tiles_by_position
from boggle.engine.ordinary import OrdinarySearch
from boggle.engine.work import Work, graph_limit
from boggle.letters.tiles import BoardPath
from boggle.wordlist import from_lines


@frozen
class GraphSearch(OrdinarySearch):
    """A `solver.BoardSearch`. Each path that it tries is a step of work."""

    touching: Touching

    def path_of(self, word: str, work: Work) -> BoardPath | None:
        return self._paths(from_lines(f"{word}\n"), len(word), work).get(word)

    def _index(self) -> None:
        return None

    def _in_python(self) -> dict[str, BoardPath]:
        work = Work(self.work_limit or graph_limit(self.board))
        return self._paths(self._short_enough(), self.rules.min_length, work)

    def _paths(self, words: WordlistProtocol, min_length: int, work: Work) -> dict[str, BoardPath]:
        steps = self.backtrack(tiles_by_position(self.board), words, self.touching.__getitem__)
        found: dict[str, BoardPath] = {}
        for prefix, path, is_word in with_depth_check(steps, "a path is too long to follow"):
            work.step()
            if is_word and len(prefix) >= min_length:
                found.setdefault(prefix, path)
        return found
