"""Checking an implementation against all the laws of its signature, in this process."""

from __future__ import annotations

from collections.abc import Callable

from boggle.conformance.catalogue import LAWS
from boggle.conformance.law import Law
from boggle.conformance.result import Result, Results
from boggle.conformance.script import Factory
from boggle.errors import BoggleError


def _check(kind: str, factory: Factory, seed: int, unit: bool = False) -> tuple[Result, ...]:
    return Results(law.check(factory, seed=seed, unit=unit) for law in LAWS[kind])


def check_dict(empty: Factory, /, *, seed: int = 0, unit: bool = False) -> tuple[Result, ...]:
    """`empty()` gives an empty DICT. With `unit`, the only value ever stored is True."""
    return _check("dict", empty, seed, unit)


def check_trie(empty: Factory, /, *, seed: int = 0, unit: bool = False) -> tuple[Result, ...]:
    """`empty()` gives an empty TRIE. With `unit`, the only value ever stored is True."""
    return _check("trie", empty, seed, unit)


def check_random(init: Factory, /, *, seed: int = 0) -> tuple[Result, ...]:
    """`init(seed)` gives a generator."""
    return _check("random", init, seed)


def check_board(shake: Factory, /, *, seed: int = 0) -> tuple[Result, ...]:
    """Each call of `shake()` gives a newly shaken board."""
    return _check("board", shake, seed)


def check_boggle(make_boggle: Factory, /, *, seed: int = 0) -> tuple[Result, ...]:
    """`make_boggle(shaker, wordlist)` gives something with `words(board, min_length)`."""
    return _check("boggle", make_boggle, seed)


def check_solve(solve: Factory, /, *, seed: int = 0) -> tuple[Result, ...]:
    """`solve(k, board_path, dict_path=...)` is the Berkeley handout's function."""
    return _check("solve", solve, seed)


def as_tests(
    kind: str, factory: Factory, /, *, seed: int = 0, unit: bool = False
) -> Callable[[Law], None]:
    """A pytest test for each law. Use it as `test_trie = as_tests("trie", MyTrie)`."""
    import pytest

    if kind not in LAWS:
        raise BoggleError(f"the kinds are {', '.join(LAWS)}; not {kind!r}")

    def test(law: Law) -> None:
        if not (result := law.check(factory, seed=seed, unit=unit)).passed:
            pytest.fail(str(result), pytrace=False)

    return pytest.mark.parametrize("law", LAWS[kind], ids=lambda law: law.name)(test)
