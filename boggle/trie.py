"""functor Trie (CMU problem 1): a persistent trie over any ordered type.

Its signature is `TrieProtocol`, in dict_protocol.py. Every operation is pure. `insert`, `lookup`
and `sub` visit one node for each label of the key, and `insert` shares all other nodes with the
old trie. Nothing recurses, so keys may be long.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cmp_to_key, partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from attrs import frozen

from boggle.dict_protocol import Order
from boggle.errors import BoggleError

__all__ = ["Trie"]

A = TypeVar("A")
if TYPE_CHECKING:  # with defaults, `Trie.empty()` needs no annotation
    import typing_extensions

    K = typing_extensions.TypeVar("K", default=Any)
    V = typing_extensions.TypeVar("V", default=Any)
else:
    K = TypeVar("K")
    V = TypeVar("V")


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
    _order: Order[K] | None
    _size: int

    @classmethod
    def empty(cls, *, order: Order[K] | None = None) -> Trie[K, V]:
        """The trie with no entries. `order` compares labels; the default is their own `<`."""
        return cls(order=order)

    def insert(self, key: Sequence[K], value: V, /) -> Trie[K, V]:
        """A trie like this one, except that `key` maps to `value`."""
        node = self
        ancestors = []
        for label in key:
            ancestors.append((node, label))
            node = node.sub([label]) or Trie(order=self._order)
        node = self._node(_storable(value), node._labels, node._children)
        for parent, label in reversed(ancestors):
            node = parent._with_child(label, node)
        return node

    def lookup(self, key: Sequence[K], /) -> V | None:
        """The value at `key`, or None."""
        node = self.sub(key) if key else self
        return None if node is None else node._value

    def foldl(self, f: Callable[[tuple[tuple[K, ...], V], A], A], init: A, /) -> A:
        """`f(en, ... f(e2, f(e1, init)))`, where e1 ... en are the entries in key order."""
        result = init
        for entry in self.items():
            result = f(entry, result)
        return result

    def app(self, f: Callable[[tuple[tuple[K, ...], V]], object], /) -> None:
        """Call `f` on each entry, in key order."""
        self.foldl(lambda entry, _: f(entry), object())

    def sub(self, key: Sequence[K], /) -> Trie[K, V] | None:
        """The subtrie at `key`, or None if no entry starts with it. `sub(())` is this trie."""
        node = self
        for label in key:
            i, present = _locate(node._labels, label, node._order)
            if not present:
                return None
            node = node._children[i]
        return node

    def items(self) -> Iterator[tuple[tuple[K, ...], V]]:
        """The entries in key order: a prefix comes before its extensions."""
        key: list[K] = []
        # Each node waits with the length of its parent's key, and its own label.
        waiting: list[tuple[int, list[K], Trie[K, V]]] = [(0, [], self)]
        while waiting:
            depth, last_label, node = waiting.pop()
            key[depth:] = last_label
            if node._value is not None:
                yield tuple(key), node._value
            for i in reversed(range(len(node._labels))):
                waiting.append((len(key), [node._labels[i]], node._children[i]))

    def _with_child(self, label: K, child: Trie[K, V]) -> Trie[K, V]:
        """This node, with `child` in place of whatever hung from `label`."""
        labels, children = list(self._labels), list(self._children)
        i, present = _locate(labels, label, self._order)
        if present:
            children[i] = child
        else:
            labels.insert(i, label)
            children.insert(i, child)
        return self._node(self._value, labels, children)

    # The rest is Python's, not the handout's.

    def __init__(self, *, order: Order[K] | None = None) -> None:
        self.__attrs_init__(None, (), (), order, 0)

    def _node(
        self, value: V | None, labels: Sequence[K], children: Sequence[Trie[K, V]]
    ) -> Trie[K, V]:
        """A new node with this one's order. No public constructor takes a node's fields."""
        size = sum(child._size for child in children)
        if value is not None:
            size += 1
        node: Trie[K, V] = object.__new__(Trie)
        node.__attrs_init__(value, tuple(labels), tuple(children), self._order, size)
        return node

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
        empty: Trie[K, V] = Trie(order=order)
        nodes: dict[int, Trie[K, V]] = {}
        for at in reversed(range(len(drafts))):  # a child is drafted after its parent
            labels, children = drafts.pop()
            nodes[at] = empty._node(values.get(at), labels, [nodes.pop(c) for c in children])
        return nodes[0]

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

    def _repr_svg_(self) -> str | None:
        """How Jupyter draws a trie. One too large to take in is shown as text."""
        from boggle.svg.trie import trie_as_svg

        return trie_as_svg(self.items())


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
