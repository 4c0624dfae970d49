"""Checking an implementation against all the laws of its signature, in this process.

`seed` chooses the examples, and `examples` says how many each law gets.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from boggle.conformance.catalogue import LAWS
from boggle.conformance.law import Law, check_here
from boggle.conformance.options import EXAMPLES, Keys, options_for
from boggle.conformance.result import Result, Results
from boggle.conformance.script import Factory
from boggle.rules import BIG, Rules

_Checked: TypeAlias = tuple[Result, ...]


def _check(kind: str, factory: Factory, **given: Any) -> _Checked:
    options = options_for(kind, **given)
    return Results(check_here(law, factory, options) for law in LAWS[kind])


def check_dict(
    empty: Factory,
    /,
    *,
    seed: int = 0,
    unit: bool = False,
    keys: Keys = None,
    examples: int = EXAMPLES,
) -> _Checked:
    """`empty()` gives an empty DICT. With `unit`, the only value ever stored is True.

    `keys` is a collection of keys to draw from, or "positions", "ints" or "strings". By default
    a key is a tuple of letters.
    """
    return _check("dict", empty, seed=seed, unit=unit, keys=keys, examples=examples)


def check_trie(
    empty: Factory, /, *, seed: int = 0, unit: bool = False, examples: int = EXAMPLES
) -> _Checked:
    """`empty()` gives an empty TRIE. With `unit`, the only value ever stored is True."""
    return _check("trie", empty, seed=seed, unit=unit, examples=examples)


def check_order(empty: Factory, /, *, seed: int = 0, examples: int = EXAMPLES) -> _Checked:
    """`empty(order)` gives an empty TRIE that compares its labels with `order`."""
    return _check("order", empty, seed=seed, examples=examples)


def check_wordlist(wordlist: Factory, /, *, seed: int = 0, examples: int = EXAMPLES) -> _Checked:
    """`wordlist(words)` gives a WORDLIST of a list of strings."""
    return _check("wordlist", wordlist, seed=seed, examples=examples)


def check_random(init: Factory, /, *, seed: int = 0, examples: int = EXAMPLES) -> _Checked:
    """`init(seed)` gives a generator."""
    return _check("random", init, seed=seed, examples=examples)


def check_board(shake: Factory, /, *, seed: int = 0, rules: Rules | str = BIG) -> _Checked:
    """Each call of `shake()` gives a newly shaken board, of the size and dice of `rules`."""
    return _check("board", shake, seed=seed, rules=rules)


def check_make_board(
    make_board: Factory, /, *, seed: int = 0, rules: Rules | str = BIG
) -> _Checked:
    """`make_board(empty, gen)` gives a shaker, whose boards have the size and dice of `rules`."""
    return _check("make_board", make_board, seed=seed, rules=rules)


def check_boggle(make_boggle: Factory, /, *, seed: int = 0, examples: int = EXAMPLES) -> _Checked:
    """`make_boggle(shaker, wordlist)` gives something with `words(board, min_length)`."""
    return _check("boggle", make_boggle, seed=seed, examples=examples)


def check_solve(solve: Factory, /, *, seed: int = 0, examples: int = EXAMPLES) -> _Checked:
    """`solve(k, board_path, dict_path=...)` is the Berkeley handout's function."""
    return _check("solve", solve, seed=seed, examples=examples)


def as_tests(kind: str, factory: Factory, /, **options: Any) -> Callable[[Law], None]:
    """A pytest test for each law. Use it as `test_trie = as_tests("trie", MyTrie)`.

    The options are those of the kind's own function, such as `check_trie`.
    """
    import pytest

    chosen = options_for(kind, **options)

    def test(law: Law) -> None:
        if not (result := check_here(law, factory, chosen)).passed:
            pytest.fail(str(result), pytrace=False)

    return pytest.mark.parametrize("law", LAWS[kind], ids=lambda law: law.name)(test)
