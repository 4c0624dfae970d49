"""functor Trie (CMU problem 1): a persistent trie over any ordered type.

Every operation is pure. `lookup`, `sub` and `insert` visit one node for each label of the key,
and `insert` shares all other nodes with the old trie. Nothing recurses, so keys may be long.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cmp_to_key, partial
from typing import Any, Generic, TypeVar

from attrs import frozen

from boggle.dict_protocol import Order
from boggle.errors import BoggleError

__all__ = ["Trie"]

K = TypeVar("K")
V = TypeVar("V")
A = TypeVar("A")


@frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Trie(Generic[K, V]):
    """A TRIE. As with a `dict`, `len`, `in` and iteration speak of its keys.

    >>> old = Trie.empty().insert("ice", 1)
    >>> new = old.insert("icy", 2)
    >>> new.sub("ic"), old.lookup("icy")
    (Trie.from_entries([(('e',), 1), (('y',), 2)]), None)
    """

    # Invariants: labels ascend strictly under the order; children[i] hangs from labels[i];
    # no child is empty; size counts the values here and below.
    _value: V | None
    _labels: tuple[K, ...]
    _children: tuple[Trie[K, V], ...]
    _size: int
    _order: Order[K] | None

    def __init__(self, *, order: Order[K] | None = None) -> None:
        _fill(self, None, (), (), order)

    @classmethod
    def empty(cls, *, order: Order[K] | None = None) -> Trie[K, V]:
        """The trie with no entries. `order` compares labels; the default is their own `<`."""
        return cls(order=order)

    @classmethod
    def from_entries(
        cls, entries: Iterable[tuple[Sequence[K], V]], /, *, order: Order[K] | None = None
    ) -> Trie[K, V]:
        """The result of inserting the entries in turn, built without the tries in between."""
        drafts: list[tuple[list[K], list[int]]] = [([], [])]  # labels, and children by number
        values: dict[int, V] = {}
        for key, value in entries:
            at = 0
            for label in key:
                labels, children = drafts[at]
                i, present = _locate(labels, label, order)
                if not present:
                    labels.insert(i, label)
                    children.insert(i, len(drafts))
                    drafts.append(([], []))
                at = children[i]
            values[at] = _storable(value)
        nodes: dict[int, Trie[K, V]] = {}
        while drafts:  # a child is drafted after its parent, so it is frozen first
            labels, children = drafts.pop()
            below = tuple(map(nodes.pop, children))
            nodes[len(drafts)] = _node(values.get(len(drafts)), tuple(labels), below, order)
        return nodes[0]

    def insert(self, key: Sequence[K], value: V, /) -> Trie[K, V]:
        """A trie like this one, except that `key` maps to `value`."""
        order, node, spine = self._order, self, []
        for label in key:
            i, present = _locate(node._labels, label, order)
            spine.append((node, label, i, present))
            node = node._children[i] if present else Trie(order=order)
        node = _node(_storable(value), node._labels, node._children, order)
        for parent, label, i, present in reversed(spine):
            labels = parent._labels
            labels = labels if present else (*labels[:i], label, *labels[i:])
            children = (*parent._children[:i], node, *parent._children[i + present :])
            node = _node(parent._value, labels, children, order)
        return node

    def sub(self, key: Sequence[K], /) -> Trie[K, V] | None:
        """The subtrie at `key`, or None if no entry starts with it. `sub(())` is this trie."""
        node: Trie[Any, V] = self  # only the caller knows that labels have a `<`
        steps: Sequence[Any] = key
        for label in steps:
            labels = node._labels
            if node._order is None:  # as `_locate` does: the search spends its time here
                i = bisect_left(labels, label)
                present = i < len(labels) and not label < labels[i]
            else:
                i, present = _locate(labels, label, node._order)
            if not present:
                return None
            node = node._children[i]
        return node

    def lookup(self, key: Sequence[K], /) -> V | None:
        """The value at `key`, or None."""
        node = self.sub(key) if key else self
        return None if node is None else node._value

    def foldl(self, f: Callable[[tuple[tuple[K, ...], V], A], A], init: A, /) -> A:
        """`f(en, ... f(e2, f(e1, init)))`, where e1 ... en are the entries in key order."""
        for entry in self.items():
            init = f(entry, init)
        return init

    def app(self, f: Callable[[tuple[tuple[K, ...], V]], object], /) -> None:
        """Call `f` on each entry, in key order."""
        for entry in self.items():
            f(entry)

    def items(self) -> Iterator[tuple[tuple[K, ...], V]]:
        """The entries in key order: a prefix comes before its extensions."""
        key: list[K] = []
        stack: list[tuple[int, tuple[K, ...], Trie[K, V]]] = [(0, (), self)]
        while stack:
            depth, step, node = stack.pop()
            key[depth:] = step
            if node._value is not None:
                yield tuple(key), node._value
            for i in reversed(range(len(node._labels))):
                stack.append((len(key), (node._labels[i],), node._children[i]))

    def __iter__(self) -> Iterator[tuple[K, ...]]:
        return (key for key, _ in self.items())

    def __len__(self) -> int:
        return self._size

    def __contains__(self, key: Sequence[K]) -> bool:
        return self.lookup(key) is not None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Trie):
            return NotImplemented
        return self._order == other._order and list(self.items()) == list(other.items())

    def __hash__(self) -> int:
        return hash(tuple(self.items()))

    def __repr__(self) -> str:
        order = "" if self._order is None else f", order={self._order!r}"
        return f"Trie.from_entries({list(self.items())!r}{order})"

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Trie.from_entries, order=self._order), (list(self.items()),)


def _locate(labels: Sequence[Any], label: Any, order: Order[Any] | None) -> tuple[int, bool]:
    """Where `label` belongs among the sorted labels, and whether it is there already."""
    if order is None:
        i = bisect_left(labels, label)
        return i, i < len(labels) and not label < labels[i]
    rank = cmp_to_key(order)
    i = bisect_left(labels, rank(label), key=rank)
    return i, i < len(labels) and order(label, labels[i]) == 0


def _storable(value: V) -> V:
    if value is None:
        raise BoggleError("None means 'absent', so it cannot be stored; use True for unit")
    return value


def _node(
    value: V | None, labels: tuple[K, ...], children: tuple[Trie[K, V], ...], order: Order[K] | None
) -> Trie[K, V]:
    return _fill(object.__new__(Trie), value, labels, children, order)


def _fill(
    node: Trie[K, V],
    value: V | None,
    labels: tuple[K, ...],
    children: tuple[Trie[K, V], ...],
    order: Order[K] | None,
) -> Trie[K, V]:
    """Set a new node's fields, which no public constructor takes."""
    put = object.__setattr__
    put(node, "_value", value)
    put(node, "_labels", labels)
    put(node, "_children", children)
    put(node, "_size", (value is not None) + sum([child._size for child in children]))
    put(node, "_order", order)
    return node
