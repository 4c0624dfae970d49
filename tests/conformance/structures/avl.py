"""An AVL tree, and a trie whose nodes keep their children in one."""

from collections import namedtuple

Node = namedtuple("Node", "left entry right height")


def height(node):
    return 0 if node is None else node.height


def join(left, entry, right):
    return Node(left, entry, right, 1 + max(height(left), height(right)))


def rotate_right(left, entry, right):
    return join(left.left, left.entry, join(left.right, entry, right))


def rotate_left(left, entry, right):
    return join(join(left, entry, right.left), right.entry, right.right)


def balance(left, entry, right):
    lean = height(left) - height(right)
    if lean > 1:
        if height(left.left) < height(left.right):
            left = rotate_left(left.left, left.entry, left.right)
        return rotate_right(left, entry, right)
    if lean < -1:
        if height(right.right) < height(right.left):
            right = rotate_right(right.left, right.entry, right.right)
        return rotate_left(left, entry, right)
    return join(left, entry, right)


def put(node, key, value):
    if node is None:
        return join(None, (key, value), None)
    if key < node.entry[0]:
        return balance(put(node.left, key, value), node.entry, node.right)
    if node.entry[0] < key:
        return balance(node.left, node.entry, put(node.right, key, value))
    return join(node.left, (key, value), node.right)


def entries(node):
    if node is not None:
        yield from entries(node.left)
        yield node.entry
        yield from entries(node.right)


class AvlDict:
    def __init__(self, root):
        self.root = root

    def insert(self, key, value):
        return AvlDict(put(self.root, key, value))

    def lookup(self, key):
        node = self.root
        while node is not None:
            here, value = node.entry
            if key < here:
                node = node.left
            elif here < key:
                node = node.right
            else:
                return value
        return None

    def foldl(self, f, init):
        acc = init
        for entry in entries(self.root):
            acc = f(entry, acc)
        return acc

    def app(self, f):
        for entry in entries(self.root):
            f(entry)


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
    return AvlDict(None)


def empty_trie():
    return Trie(None, empty_dict())
