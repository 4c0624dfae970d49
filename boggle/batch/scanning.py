"""Scoring lines of text in the compiled search, in threads, with no Python object for a board."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, TypeAlias

from attrs import frozen

from boggle.engine.solver import Solver
from boggle.formats.boards.notation import Notation
from boggle.letters.q import BARE_Q
from boggle.messages.notes import note

_PIECE = 16_384  # bytes of lines that a thread takes at a time
_ANY_SIZE = (0, 0)
_ALL_BUT_Q_AND_ROWS = bytes(set(range(256)) - set(b"q/\n"))


@frozen
class ScoredLines:
    """Result lines, as `Notation.score_line` writes them, one for each line that was read."""

    lines: bytes


@frozen
class Leftover:
    """A line that the engine skipped, for `Notation.read` and `Solver.totals`."""

    line: bytes


Scan: TypeAlias = Callable[[bytes], Iterator[ScoredLines | Leftover]]


class _Piece(NamedTuple):
    parts: list[ScoredLines | Leftover]
    has_bare_q: bool


@contextmanager
def scanning(solver: Solver, notation: Notation, jobs: int) -> Iterator[Scan]:
    """A function from UTF-8 lines, each ended by a newline, to their outcomes in order.

    Only the engine runs in threads. The caller scores the leftovers, which may be slow or give
    notes, in its own thread, where Ctrl-C can stop it.
    """
    scorer = solver.scorer
    if scorer is None or notation.bonuses:
        yield _leftovers
        return
    stop = threading.Event()
    is_tile = _plain_tiles(notation)

    def scan_piece(text: bytes) -> _Piece:
        if notation.language.capitals and b"I" in text:  # the engine would take it for an i
            return _Piece(list(_leftovers(text)), False)
        parts: list[ScoredLines | Leftover] = []
        has_bare_q = False
        at = 0
        while at < len(text) and not stop.is_set():
            lines, at, accepted, saw_bare_q = scorer.score_lines(
                text, at, is_tile, notation.size or _ANY_SIZE, notation.plain_q
            )
            has_bare_q |= saw_bare_q
            if lines:
                parts.append(ScoredLines(lines))
            if not accepted:
                end = text.index(b"\n", at)
                parts.append(Leftover(text[at:end]))
                at = end + 1
        return _Piece(parts, has_bare_q and not _is_our_q(text))

    if jobs == 1:
        yield lambda text: _merged(map(scan_piece, _pieces(text, jobs)))
        return
    from concurrent.futures import ThreadPoolExecutor  # slow to import

    with ThreadPoolExecutor(jobs) as pool:
        try:
            yield lambda text: _merged(pool.map(scan_piece, _pieces(text, jobs)))
        finally:
            stop.set()


def _leftovers(text: bytes) -> Iterator[Leftover]:
    return map(Leftover, text.split(b"\n")[:-1])


def _is_our_q(text: bytes) -> bool:
    """Whether each q is as our own one-line form writes Qu: small, on a line with a `/`."""
    outline = text.translate(None, _ALL_BUT_Q_AND_ROWS)
    return b"Q" not in text and not re.search(b"\nq+\n", b"\n" + outline)


def _merged(pieces: Iterable[_Piece]) -> Iterator[ScoredLines | Leftover]:
    for piece in pieces:
        if piece.has_bare_q:
            note(BARE_Q)
        yield from piece.parts


@cache
def _plain_tiles(notation: Notation) -> bytes:
    """For each character below U+0800, whether the reader takes it as a tile just as it stands."""
    characters = map(chr, range(0x800))
    return bytes(char.isalpha() and notation.spelled(char) == char for char in characters)


def _pieces(text: bytes, jobs: int) -> Iterator[bytes]:
    """Whole lines, in enough pieces to keep every thread busy to the end."""
    size = min(_PIECE, len(text) // (4 * jobs))
    start = 0
    while start < len(text):
        end = text.index(b"\n", min(start + size, len(text) - 1)) + 1
        yield text[start:end]
        start = end
