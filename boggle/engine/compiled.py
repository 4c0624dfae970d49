"""The index and its two compiled searches, if they were built.

They answer fast or not at all. What they leave undecided, the search by sets settles.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from boggle.engine._native import Index as Index
    from boggle.engine._native import Scorer as Scorer
    from boggle.engine.squares import Path

Rows: TypeAlias = tuple[tuple[str, ...], ...]

try:
    from boggle.engine import _large, _native  # noqa: F401 - neither serves without the other
except ImportError:
    COMPILED = False
else:
    COMPILED = True


def describe() -> str:
    if COMPILED:
        return f"compiled search, {_native.target()}"
    return "plain search, which is slower: install again with a C compiler for the compiled one"


def known_sorted(lines: str) -> bool:
    """True only if the lines are sorted, distinct and each ended by a newline."""
    return COMPILED and _native.lines_ascend(lines)


def make_index(lines: str) -> Index | None:
    return _native.Index(lines) if COMPILED else None


def make_scorer(index: Index, award: Callable[[int], tuple[int, int]]) -> Scorer:
    return _native.Scorer(index, award)


# The searches of any board give the words found, in order, and those left undecided.
# A small board's words or totals need not load them.


def words(index: Index, rows: Rows, min_length: int) -> tuple[list[str], list[str]]:
    from boggle.engine import large

    return large.words(index, rows, min_length)


def paths(index: Index, rows: Rows, min_length: int) -> tuple[dict[str, Path], list[str]]:
    from boggle.engine import large

    return large.paths(index, rows, min_length)


def json_paths(index: Index, rows: Rows, min_length: int) -> tuple[dict[str, str], list[str]]:
    from boggle.engine import large

    return large.json_paths(index, rows, min_length)
