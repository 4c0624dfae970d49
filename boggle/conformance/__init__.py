"""The laws of each signature, and a check of anyone's implementation against them.

Needs the `check` extra. These functions run the code in this process, with no time limit;
`boggle check` gives each target a process of its own.

>>> from boggle import init
>>> all(result.passed for result in check_random(init))
True
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from boggle.conformance.ml import from_ml
from boggle.conformance.result import Result, Results
from boggle.conformance.script import Factory
from boggle.errors import BoggleError

if TYPE_CHECKING:
    from boggle.conformance.catalogue import LAWS
    from boggle.conformance.law import Law

__all__ = [
    "LAWS",
    "Law",
    "Result",
    "as_tests",
    "check_board",
    "check_boggle",
    "check_dict",
    "check_random",
    "check_solve",
    "check_trie",
    "from_ml",
]

_LAZY = {"LAWS": "catalogue", "Law": "law"}


def __getattr__(name: str) -> Any:
    """The laws load when first asked for: they need Hypothesis, and `boggle grade` does not."""
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


class _Alias(ModuleType):
    """A name by which stored pickles know one of our modules."""

    def __init__(self, module: str) -> None:
        super().__init__(f"{__name__}._{module.removeprefix('laws.')}")
        self._module = f"{__name__}.{module}"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # tools ask every module for its __file__ and the like
            raise AttributeError(name)
        return getattr(import_module(self._module), name)


_LAW_MODULES = ["board", "boggle", "dicts", "finding", "random", "solve"]
for _alias in map(_Alias, ["law", "result", *(f"laws.{name}" for name in _LAW_MODULES)]):
    sys.modules[_alias.__name__] = _alias


def _check(kind: str, factory: Factory, seed: int, unit: bool = False) -> tuple[Result, ...]:
    from boggle.conformance.catalogue import LAWS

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

    from boggle.conformance.catalogue import LAWS

    if kind not in LAWS:
        raise BoggleError(f"the kinds are {', '.join(LAWS)}; not {kind!r}")

    def test(law: Law) -> None:
        if not (result := law.check(factory, seed=seed, unit=unit)).passed:
            pytest.fail(str(result), pytrace=False)

    return pytest.mark.parametrize("law", LAWS[kind], ids=lambda law: law.name)(test)
