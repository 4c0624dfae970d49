"""Problem 1 as ML would have it: plain values, and a module of functions over them.

boggle check trie examples/ml_style.py --ml
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

A = TypeVar("A")
Entry = tuple[Sequence[Any], Any]


class Node(NamedTuple):
    value: Any
    branches: tuple[tuple[Any, Node], ...]  # in order of label


empty = Node(None, ())


def insert(d: Node, entry: Entry) -> Node:
    key, value = entry
    if not key:
        return Node(value, d.branches)
    child = insert(sub(d, key[:1]) or empty, (key[1:], value))
    before = [branch for branch in d.branches if branch[0] < key[0]]
    after = [branch for branch in d.branches if key[0] < branch[0]]
    return Node(d.value, (*before, (key[0], child), *after))


def sub(d: Node, key: Sequence[Any]) -> Node | None:
    if not key:
        return d
    return next((sub(child, key[1:]) for label, child in d.branches if label == key[0]), None)


def lookup(d: Node, key: Sequence[Any]) -> Any:
    return (sub(d, key) or empty).value


def foldl(f: Callable[[Entry, A], A], init: A, d: Node, path: tuple[Any, ...] = ()) -> A:
    result = init if d.value is None else f((path, d.value), init)
    for label, child in d.branches:
        result = foldl(f, result, child, (*path, label))
    return result


def app(f: Callable[[Entry], object], d: Node) -> None:
    foldl(lambda entry, _: f(entry), object(), d)
