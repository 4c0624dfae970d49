"""The compiled search of a board of any size, on every core if the board is large enough.

Each function gives the words that it found, in order, and those that it left undecided. The
outcome, paths included, does not depend on the number of threads or on their timing.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from boggle import native
from boggle.engine.cores import core_count
from boggle.letters.tiles import BoardPath, TileRows
from boggle.letters.writing import path_as_json

T = TypeVar("T")

_BAND = 8192  # squares that a thread takes at a time
_SQUARES_PER_THREAD = 50_000  # with fewer, copying the trie costs more than it saves


def words(index: native.core.Index, rows: TileRows, min_length: int) -> tuple[list[str], list[str]]:
    grid = native.large.PackedBoard(index, rows)
    found, undecided = grid.words(_search(index, grid, min_length), min_length)
    if not undecided:
        return found, []
    probed, unsure = grid.probe(undecided)
    return sorted([*found, *probed]), unsure


def paths(
    index: native.core.Index, rows: TileRows, min_length: int
) -> tuple[dict[str, BoardPath], list[str]]:
    grid = native.large.PackedBoard(index, rows)
    found, undecided = grid.paths(_search(index, grid, min_length), min_length)
    return _with_probed(grid, found, undecided, tuple)


def json_paths(
    index: native.core.Index, rows: TileRows, min_length: int
) -> tuple[dict[str, str], list[str]]:
    grid = native.large.PackedBoard(index, rows)
    found, undecided = grid.json_paths(_search(index, grid, min_length), min_length)
    return _with_probed(grid, found, undecided, path_as_json)


def _with_probed(
    grid: native.large.PackedBoard,
    found: dict[str, T],
    undecided: list[str],
    form: Callable[[BoardPath], T],
) -> tuple[dict[str, T], list[str]]:
    if not undecided:
        return found, []
    probed, unsure = grid.probe(undecided)
    more = {word: form(path) for word, path in probed.items()}
    return dict(sorted((found | more).items())), unsure


def _search(
    index: native.core.Index, grid: native.large.PackedBoard, min_length: int
) -> native.large.Finds:
    threads = _threads_for(len(grid.squares))
    finds = _ThreadedSearch(index, grid, min_length).search(threads) if threads > 1 else None
    return finds or _search_alone(index, grid, min_length)


def _threads_for(squares: int) -> int:
    wanted = squares // _SQUARES_PER_THREAD
    return min(wanted, core_count()) if wanted > 1 else 1


def _search_alone(
    index: native.core.Index, grid: native.large.PackedBoard, min_length: int
) -> native.large.Finds:
    try:
        walker = index.idle_walkers.pop()
    except IndexError:
        walker = native.large.Walker(index)
    walker.begin(grid, min_length)
    finds = native.large.Finds()
    rest = grid.squares
    while rest:
        rest = walker.search(rest, finds)
    finds.sort()
    walker.end(finds)
    index.idle_walkers.append(walker)  # one that was interrupted is not fit for use
    return finds


class _ThreadedSearch:
    """Threads that take the bands of a board in order, and tell each other what they find.

    A thread knows only of bands before its own, so each word's earliest find is the one that a
    single thread would make. What is left undecided does depend on how much a thread knows. So
    the threads stop at the first such word, and the board is searched again by one alone.
    """

    def __init__(
        self, index: native.core.Index, grid: native.large.PackedBoard, min_length: int
    ) -> None:
        self._index = index
        self._grid = grid
        self._min_length = min_length
        self._stop = threading.Event()
        self._lock = threading.Lock()  # for the next two
        self._starts = iter(grid.squares[::_BAND])
        self._done: list[tuple[int, native.large.Finds]] = []  # each band's start, and what it held

    def search(self, threads: int) -> native.large.Finds | None:
        helpers = []
        try:
            with suppress(RuntimeError):  # the system may allow fewer threads
                for _ in range(threads - 1):
                    helper = threading.Thread(target=self._work)
                    helper.start()
                    helpers.append(helper)
            self._work()
            for helper in helpers:
                helper.join()
        finally:
            self._stop.set()
        if len(self._done) < len(self._grid.squares[::_BAND]):
            return None
        merged = native.large.Finds()
        for _, finds in sorted(self._done, key=lambda band: band[0]):
            merged.extend(finds)
        merged.sort()
        return merged

    def _work(self) -> None:
        walker = native.large.Walker(self._index)
        walker.begin(self._grid, self._min_length)
        known = 0
        while True:
            with self._lock:
                start = next(self._starts, None)
                finished = self._done[known:]
            if start is None:
                return
            for _, finds in finished:
                walker.learn(finds)
            known += len(finished)
            if not self._search_band(walker, start):
                return

    def _search_band(self, walker: native.large.Walker, start: int) -> bool:
        """Whether the band was done."""
        finds = native.large.Finds()
        rest = range(start, min(start + _BAND, self._grid.squares.stop))
        while rest:
            rest = walker.search(rest, finds)
            if finds.has_undecided:
                self._stop.set()
            if self._stop.is_set():
                return False
        with self._lock:
            self._done.append((start, finds))
        return True
