"""Checking TOML and JSON against a type. msgspec decides; this module words its refusals."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

import msgspec
from msgspec import inspect

from boggle.errors import BoggleError
from boggle.messages.phrases import printable, quoted

T = TypeVar("T")


def validated(value: object, kind: type[T], name: str = "") -> T:
    """`value` as a `kind`, or a `BoggleError` that names the key at fault, starting from `name`."""
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):  # a key may be half of a surrogate pair
        _refuse(value, kind, name)


def _refuse(value: object, kind: Any, name: str) -> NoReturn:
    expected = inspect.type_info(kind)
    if isinstance(expected, inspect.StructType) and isinstance(value, dict):
        kinds = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
        for key, item in value.items():
            path = f"{name}.{key}" if name else key
            if key in kinds:
                validated(item, kinds[key], path)
            elif expected.forbid_unknown_fields:
                close = get_close_matches(key.lower(), list(kinds), 1, 0.8)
                hint = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(kinds)}"
                raise BoggleError(f"unknown key {quoted(path)}; {hint}")
    raise BoggleError(f"{name or 'it'} must be {_described(expected)}, not {_shown(value)}")


def _described(expected: inspect.Type) -> str:
    match expected:
        case inspect.UnionType(types=[first, *_]):  # the others are None, or a narrower number
            return _described(first)
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            noun = "a whole number" if isinstance(expected, inspect.IntType) else "a number"
            if least is None:
                return noun
            return f"{noun} from {least:,} " + ("up" if most is None else f"to {most:,}")
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            return "text"
        case inspect.ListType(item_type=item):
            return f"a list, each item {_described(item)}"
        case inspect.StructType(fields=fields):
            return f"a table of {', '.join(field.encode_name for field in fields)}"
    return "a table"


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "this list" if isinstance(value, list) else "a table"
    return quoted(value) if isinstance(value, str) else printable(value).lower()[:60]
