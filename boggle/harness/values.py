"""Values on their way from an evaluator to its judge, as JSON.

Plain data arrives as itself. Any other object arrives as what can be seen of it from outside: its
repr, its truth, its items, and a number or a string that it equals.
Decoding builds only the types in this file, and runs nobody's code.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import suppress
from itertools import count
from numbers import Integral, Real
from typing import Any

from boggle.harness.outcomes import repr_of

_MOST_PARTS = 100_000
_DEEPEST = 30
_LONGEST_TEXT = 100_000  # characters; a part's repr gets a hundredth
_LONGEST_WORD = 100
_LARGEST_INT = 2**1000
_BASES: dict[str, Any] = {
    base.__name__: base for base in (int, float, str, list, tuple, set, frozenset, dict)
}


class _Shown:
    """A value of a subclass, such as a named tuple, which keeps its own repr."""

    text: str

    def __repr__(self) -> str:
        return self.text


class _InOrder(_Shown):
    """A set, which keeps the order that it had."""

    items: list[Any]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)


_SUBCLASSES = {
    name: type(name, (_InOrder if name.endswith("set") else _Shown, base), {})
    for name, base in _BASES.items()
}


class Opaque(_Shown):
    """An object that is not plain data. If it has a plain `twin`, it can be used as that."""

    def __init__(self, is_true: bool, twin: float | str | None) -> None:
        self._is_true, self._twin = is_true, twin

    def __bool__(self) -> bool:
        return self._is_true

    def __eq__(self, other: object) -> bool:
        if self._twin is not None:
            return self._twin == other
        is_plain = other is None or isinstance(other, tuple(_BASES.values()))
        return not is_plain and repr(other) == self.text

    def __hash__(self) -> int:
        return hash(self.text if self._twin is None else self._twin)

    def __str__(self) -> str:
        return self.text if self._twin is None else str(self._twin)

    def __getattr__(self, name: str) -> Any:
        if self._twin is None:
            raise AttributeError(f"{self.text[:_LONGEST_WORD]} is not plain data")
        return getattr(self._twin, name)


def _on_twins(operation: Callable[..., Any], is_reflected: bool = False) -> Callable[..., Any]:
    def method(*operands: object) -> Any:
        twins = [one._twin if isinstance(one, Opaque) else one for one in operands]
        return operation(*(twins[::-1] if is_reflected else twins))

    return method


for _name in "lt le gt ge add sub mul mod index".split():
    setattr(Opaque, f"__{_name}__", _on_twins(getattr(operator, _name)))
for _name in "add sub mul".split():
    setattr(Opaque, f"__r{_name}__", _on_twins(getattr(operator, _name), is_reflected=True))


class _OpaqueIterator(Opaque, Iterator[Any]):
    """Its items are still in the evaluator, since taking them would run more of the code."""

    def __next__(self) -> Any:
        raise StopIteration


class _OpaqueCollection(Opaque):
    items: list[Any]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)


class _OpaqueSequence(_OpaqueCollection, Sequence[Any]):
    def __getitem__(self, index: Any) -> Any:
        return self.items[index]


_OPAQUE: dict[str, type[Opaque]] = {
    "iterator": _OpaqueIterator,
    "sequence": _OpaqueSequence,
    "collection": _OpaqueCollection,
    "object": Opaque,
}


class _TooLarge(BaseException):
    """Not an `Exception`, which is what a failure of the object's own methods is."""


def encoded(value: object) -> Any:
    """A value that is too large or too deep to send is only its repr."""
    try:
        return _encoded(value, 0, count())
    except _TooLarge:
        return {"kind": "object", "text": repr_of(value)[:_LONGEST_TEXT], "true": True}


def _encoded(value: Any, depth: int, parts: Iterator[int]) -> Any:
    if next(parts) > _MOST_PARTS or depth > _DEEPEST:
        raise _TooLarge
    kind = type(value)
    if kind is str:
        return value[:_LONGEST_TEXT]
    if value is None or kind in (bool, float) or (kind is int and abs(value) < _LARGEST_INT):
        return value

    def each(items: Iterable[Any]) -> list[Any]:
        return [_encoded(item, depth + 1, parts) for item in items]

    if kind is list:
        return each(value)
    if kind is tuple:
        return {"tuple": each(value)}
    seen: dict[str, Any] = {"kind": "object", "true": True}
    with suppress(Exception):
        seen["true"] = bool(value)
    with suppress(Exception):
        seen |= _contents(value, each)
    return seen | {"text": repr_of(value)[: _LONGEST_TEXT // 100 if depth else _LONGEST_TEXT]}


def _contents(value: Any, each: Any) -> dict[str, Any]:
    if type(value) is int:  # too large for JSON
        return {}
    for name, base in _BASES.items():
        if isinstance(value, base):
            if base in (int, float, str):
                plain = "".join(value) if base is str else base(value)
                return {"kind": name, "items": each([plain])}
            return {"kind": name, "items": each(value.items() if base is dict else value)}
    if isinstance(value, Real):  # such as NumPy's
        return {"twin": each([int(value) if isinstance(value, Integral) else float(value)])[0]}
    if (text := _text_equal_to(value)) is not None:
        letters = {"kind": "sequence", "items": each(text)} if isinstance(value, Sequence) else {}
        return {"twin": text, **letters}
    if isinstance(value, Iterator):
        return {"kind": "iterator"}
    if isinstance(value, Iterable):
        kind = "sequence" if isinstance(value, Sequence) else "collection"
        return {"kind": kind, "items": each(value)}
    return {"kind": "collection"} if isinstance(value, Sized) else {}


def _text_equal_to(value: object) -> str | None:
    with suppress(Exception):
        if len(text := str(value)) <= _LONGEST_WORD and (value == text) is True:
            return text
    return None


def decoded(data: Any, depth: int = 0) -> Any:
    """Raises `ValueError` for whatever `encoded` could not have given."""
    if data is None or isinstance(data, str | int | float):
        return data
    if depth <= 2 * _DEEPEST:
        match data:
            case [*items]:
                return [decoded(item, depth + 1) for item in items]
            case {"tuple": [*items]}:
                return tuple([decoded(item, depth + 1) for item in items])
            case {"kind": str(kind), "text": str(text), "true": bool(is_true)}:
                with suppress(TypeError, LookupError, OverflowError):
                    items = list(decoded(data.get("items", []), depth + 1))
                    value = _object(kind, items, is_true, data.get("twin"))
                    vars(value).update(
                        {"text": text} | ({} if kind == "dict" else {"items": items})
                    )
                    return value
    raise ValueError("this is not a value")


def _object(kind: str, items: list[Any], is_true: bool, twin: Any) -> Any:
    if kind in _OPAQUE:
        return _OPAQUE[kind](is_true, twin if isinstance(twin, int | float | str) else None)
    return _SUBCLASSES[kind](items[0] if kind in ("int", "float", "str") else items)
