"""A 2-3 tree, and a trie whose nodes keep their children in one."""

from collections import namedtuple

# One or two entries, and one more child than entries. A leaf's children are None.
Node = namedtuple("Node", "entries children")


def locate(node, key):
    """The number of the node's keys below `key`, and whether the next one is `key`."""
    for i, (here, _) in enumerate(node.entries):
        if not here < key:
            return i, not key < here
    return len(node.entries), False


def put(node, key, value):
    """The new subtree, and whether it grew: if so, its root has one entry, to be passed up."""
    if node is None:
        return Node(((key, value),), (None, None)), True
    entries, children = node
    i, found = locate(node, key)
    if found:
        return Node((*entries[:i], (key, value), *entries[i + 1 :]), children), False
    child, grew = put(children[i], key, value)
    if not grew:
        return Node(entries, (*children[:i], child, *children[i + 1 :])), False
    entries = entries[:i] + child.entries + entries[i:]
    children = children[:i] + child.children + children[i + 1 :]
    if len(entries) < 3:
        return Node(entries, children), False
    low, middle, high = entries
    return Node((middle,), (Node((low,), children[:2]), Node((high,), children[2:]))), True


def fold(node, f, acc):
    if node is None:
        return acc
    for i, entry in enumerate(node.entries):
        acc = f(entry, fold(node.children[i], f, acc))
    return fold(node.children[-1], f, acc)


class TwoThreeDict:
    def __init__(self, root):
        self.root = root

    def insert(self, key, value):
        root, _ = put(self.root, key, value)
        return TwoThreeDict(root)

    def lookup(self, key):
        node = self.root
        while node is not None:
            i, found = locate(node, key)
            if found:
                return node.entries[i][1]
            node = node.children[i]
        return None

    def foldl(self, f, init):
        return fold(self.root, f, init)

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


class Trie:
    def __init__(self, value, children):
        self.value = value
        self.children = children

    def insert(self, key, value):
        if not key:
            return Trie(value, self.children)
        child = self.children.lookup(key[0])
        if child is None:
            child = empty_trie()
        return Trie(self.value, self.children.insert(key[0], child.insert(key[1:], value)))

    def lookup(self, key):
        node = self.sub(key)
        return None if node is None else node.value

    def sub(self, key):
        if not key:
            return self
        child = self.children.lookup(key[0])
        return None if child is None else child.sub(key[1:])

    def foldl(self, f, init):
        return self._fold((), f, init)

    def _fold(self, prefix, f, acc):
        def visit(entry, acc):
            label, child = entry
            return child._fold((*prefix, label), f, acc)

        if self.value is not None:
            acc = f((prefix, self.value), acc)
        return self.children.foldl(visit, acc)

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


def empty_dict():
    return TwoThreeDict(None)


def empty_trie():
    return Trie(None, empty_dict())
