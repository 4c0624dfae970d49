"""The totals of many boards under one word list and one set of rules."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from typing import TypeAlias

from attrs import frozen

from boggle import engine
from boggle._grids import from_tiles
from boggle._messages import note
from boggle._tiles import fold, without_accents
from boggle.board import GridBoard
from boggle.dict_protocol import WordlistProtocol
from boggle.formats.boards import BARE_Q, parse_board
from boggle.rules import Rules, points_for
from boggle.search import find_words
from boggle.wordlist import index_of

_PIECE = 16_384  # bytes of lines that a thread takes at a time


@frozen
class Scored:
    """Result lines, `board<TAB>points<TAB>words`, one for each line that was read."""

    lines: bytes


@frozen
class Leftover:
    """A line that the engine passed over, for `Scoring.parse` and `Scoring.solved`."""

    line: bytes


Scan: TypeAlias = Callable[[bytes], Iterator[Scored | Leftover]]


@frozen(slots=False)
class Scoring:
    wordlist: WordlistProtocol
    rules: Rules
    work_limit: int | None = None
    plain_q: bool = False
    size: tuple[int, int] | None = None
    fold_accents: bool = False

    def parse(self, text: str) -> GridBoard:
        return parse_board(
            text, plain_q=self.plain_q, size=self.size, fold_accents=self.fold_accents
        )

    def totals(self, tiles: Sequence[str], size: tuple[int, int]) -> tuple[int, int]:
        """(points, words) of a board whose tiles are given row after row."""
        if self._scorer and (totals := self._scorer.score(tiles, *size)):
            return totals
        return self.solved(from_tiles(tiles, size[1]))

    def solved(self, board: GridBoard) -> tuple[int, int]:
        """(points, words) by the ordinary solver."""
        words = find_words(
            board, self.wordlist, min_length=self.rules.min_length, work_limit=self.work_limit
        )
        lengths = Counter(map(len, words))
        return sum(points_for(self.rules, n) * count for n, count in lengths.items()), len(words)

    @contextmanager
    def scanning(self, jobs: int) -> Iterator[Scan]:
        """A function from UTF-8 lines, each ended by a newline, to their outcomes in order.

        Only the engine runs in threads. Leftovers, which may be slow or may give notes, are the
        caller's, where Ctrl-C reaches them.
        """
        stop = threading.Event()
        scorer, is_tile = self._scorer, _plain_tiles(self.fold_accents)

        def scan_piece(text: bytes) -> tuple[list[Scored | Leftover], bool]:
            parts: list[Scored | Leftover] = []
            at, bare_q = 0, False
            while at < len(text) and not stop.is_set():
                lines, accepted, saw_q = b"", False, False
                if scorer:
                    lines, at, accepted, saw_q = scorer.score_lines(
                        text, at, is_tile, self.size or (0, 0), self.plain_q
                    )
                bare_q |= saw_q
                parts += [Scored(lines)] if lines else []
                if not accepted:
                    start, at = at, text.index(b"\n", at) + 1
                    parts.append(Leftover(text[start : at - 1]))
            return parts, bare_q

        def merged(
            results: Iterable[tuple[list[Scored | Leftover], bool]],
        ) -> Iterator[Scored | Leftover]:
            for parts, bare_q in results:
                if bare_q:
                    note(BARE_Q)
                yield from parts

        if jobs == 1 or not scorer:
            yield lambda text: merged(map(scan_piece, _pieces(text, jobs)))
            return
        from concurrent.futures import ThreadPoolExecutor  # slow to import

        with ThreadPoolExecutor(jobs) as pool:
            try:
                yield lambda text: merged(pool.map(scan_piece, _pieces(text, jobs)))
            finally:
                stop.set()

    @cached_property
    def _scorer(self) -> engine.Scorer | None:
        def award(length: int) -> tuple[int, int]:
            return points_for(self.rules, length), length >= self.rules.min_length

        index = index_of(self.wordlist)
        return None if index is None else engine.make_scorer(index, award)


@cache
def _plain_tiles(fold_accents: bool) -> bytes:
    """For each character below U+0800, whether the reader takes it as a tile just as it stands."""

    def as_read(char: str) -> str:
        return without_accents(fold(char)) if fold_accents else fold(char)

    return bytes(char.isalpha() and as_read(char) == char for char in map(chr, range(0x800)))


def _pieces(text: bytes, jobs: int) -> Iterator[bytes]:
    """Whole lines, in enough pieces to keep every thread busy to the end."""
    start, size = 0, min(_PIECE, len(text) // (4 * jobs))
    while start < len(text):
        end = text.index(b"\n", min(start + size, len(text) - 1)) + 1
        yield text[start:end]
        start = end
