"""The adapter from an ML-style structure, a module of functions, to the protocols' methods."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from attrs import frozen

from boggle.errors import BoggleError

ML_KINDS = ("dict", "trie", "random", "board")


def from_ml(kind: str, structure: Any, /) -> Callable[..., Any]:
    """What `check_dict`, `check_trie`, `check_random` or `check_board` takes, by `kind`.

    `structure` is a module, a class or any other holder of the signature's functions, which take
    their arguments in the handout's order: `insert(d, (key, value))`, `foldl(f, init, d)`.
    `empty` is a value, or a function of no arguments.

    >>> from types import SimpleNamespace
    >>> pairs = SimpleNamespace(
    ...     empty=(), insert=lambda d, entry: (*d, entry), lookup=lambda d, key: dict(d).get(key)
    ... )
    >>> from_ml("dict", pairs)().insert("so", 1).lookup("so")
    1
    """
    if kind in ("dict", "trie"):
        empty = structure.empty
        return lambda: _Dict(structure, empty() if _takes_nothing(empty) else empty)
    if kind == "random":
        init = structure.init
        return lambda seed: _Generator(structure, init(seed))
    if kind == "board":
        shake = structure.shake
        return lambda: _Board(structure, shake())
    raise BoggleError(f"the kinds in ML's style are {', '.join(ML_KINDS)}; not {kind!r}")


def _takes_nothing(value: Any) -> bool:
    """A dictionary may itself be a function, of a key."""
    from inspect import signature

    try:
        signature(value).bind()
    except TypeError:
        return False
    except ValueError:  # a built-in type such as dict, which has no signature
        pass
    return True


@frozen(eq=False, repr=False)
class _Value:
    structure: Any
    value: Any

    def __repr__(self) -> str:
        return repr(self.value)


class _Foldable(_Value):
    def lookup(self, key: Any, /) -> Any:
        return self.structure.lookup(self.value, key)

    def foldl(self, f: Callable[[Any, Any], Any], init: Any, /) -> Any:
        return self.structure.foldl(f, init, self.value)


class _Dict(_Foldable):
    def insert(self, key: Any, value: Any, /) -> _Dict:
        return _Dict(self.structure, self.structure.insert(self.value, (key, value)))

    def app(self, f: Callable[[Any], object], /) -> None:
        self.structure.app(f, self.value)

    def sub(self, key: Any, /) -> _Dict | None:
        below = self.structure.sub(self.value, key)
        return None if below is None else _Dict(self.structure, below)


class _Board(_Foldable):
    def show(self) -> None:
        self.structure.show(self.value)


class _Generator(_Value):
    def random_nat(self, bound: int, /) -> Any:
        draw = getattr(self.structure, "randomNat", None) or self.structure.random_nat
        return draw(self.value, bound)
