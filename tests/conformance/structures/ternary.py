"""A ternary search trie."""

from collections import namedtuple

# `value` belongs to the key that ends at `label`, and `middle` holds the keys that go on.
Node = namedtuple("Node", "label value low middle high")


def put(node, key, value):
    if node is None:
        node = Node(key[0], None, None, None, None)
    label, here, low, middle, high = node
    if key[0] < label:
        return Node(label, here, put(low, key, value), middle, high)
    if label < key[0]:
        return Node(label, here, low, middle, put(high, key, value))
    if len(key) == 1:
        return Node(label, value, low, middle, high)
    return Node(label, here, low, put(middle, key[1:], value), high)


def find(node, key):
    """The node at which a non-empty key ends, or None."""
    i = 0
    while node is not None:
        if key[i] < node.label:
            node = node.low
        elif node.label < key[i]:
            node = node.high
        elif i + 1 < len(key):
            node = node.middle
            i += 1
        else:
            return node
    return None


def fold(node, prefix, f, acc):
    if node is None:
        return acc
    acc = fold(node.low, prefix, f, acc)
    key = (*prefix, node.label)
    if node.value is not None:
        acc = f((key, node.value), acc)
    acc = fold(node.middle, key, f, acc)
    return fold(node.high, prefix, f, acc)


class TernaryTrie:
    def __init__(self, value, root):
        self.value = value  # The empty key's, which has no node.
        self.root = root

    def insert(self, key, value):
        if not key:
            return TernaryTrie(value, self.root)
        return TernaryTrie(self.value, put(self.root, key, value))

    def lookup(self, key):
        trie = self.sub(key)
        return None if trie is None else trie.value

    def sub(self, key):
        if not key:
            return self
        node = find(self.root, key)
        return None if node is None else TernaryTrie(node.value, node.middle)

    def foldl(self, f, init):
        acc = init if self.value is None else f(((), self.value), init)
        return fold(self.root, (), f, acc)

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


def empty_trie():
    return TernaryTrie(None, None)


empty_dict = empty_trie
