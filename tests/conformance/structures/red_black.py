"""Okasaki's red-black tree, and a trie whose nodes keep their children in one."""

from collections import namedtuple

Node = namedtuple("Node", "color left entry right")
RED, BLACK = "red", "black"


def is_red(node):
    return node is not None and node.color == RED


def rebuild(a, x, b, y, c, z, d):
    return Node(RED, Node(BLACK, a, x, b), y, Node(BLACK, c, z, d))


def balance(color, left, entry, right):
    if color == BLACK and is_red(left):
        if is_red(left.left):
            _, a, x, b = left.left
            return rebuild(a, x, b, left.entry, left.right, entry, right)
        if is_red(left.right):
            _, b, y, c = left.right
            return rebuild(left.left, left.entry, b, y, c, entry, right)
    if color == BLACK and is_red(right):
        if is_red(right.left):
            _, b, y, c = right.left
            return rebuild(left, entry, b, y, c, right.entry, right.right)
        if is_red(right.right):
            _, c, z, d = right.right
            return rebuild(left, entry, right.left, right.entry, c, z, d)
    return Node(color, left, entry, right)


def put(node, key, value):
    if node is None:
        return Node(RED, None, (key, value), None)
    color, left, entry, right = node
    if key < entry[0]:
        return balance(color, put(left, key, value), entry, right)
    if entry[0] < key:
        return balance(color, left, entry, put(right, key, value))
    return Node(color, left, (key, value), right)


def fold(node, f, acc):
    if node is None:
        return acc
    return fold(node.right, f, f(node.entry, fold(node.left, f, acc)))


class RedBlackDict:
    def __init__(self, root):
        self.root = root

    def insert(self, key, value):
        return RedBlackDict(put(self.root, key, value)._replace(color=BLACK))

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
    return RedBlackDict(None)


def empty_trie():
    return Trie(None, empty_dict())
