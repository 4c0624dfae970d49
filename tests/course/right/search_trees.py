"""A search tree of branches at each node, explicit stacks, Schrage's method, and columns."""

from collections import namedtuple
from itertools import islice, product

Branch = namedtuple("Branch", "left label child right")


class Trie(namedtuple("Node", "sign item tree")):
    @classmethod
    def empty(cls, order=None):
        return cls(order or (lambda p, q: -1 if p < q else 1 if q < p else 0), None, None)

    def _child(self, label):
        tree = self.tree
        while tree is not None:
            sign = self.sign(label, tree.label)
            if sign == 0:
                return tree.child
            tree = tree.left if sign < 0 else tree.right
        return None

    def _put(self, tree, label, child):
        if tree is None:
            return Branch(None, label, child, None)
        sign = self.sign(label, tree.label)
        if sign < 0:
            return tree._replace(left=self._put(tree.left, label, child))
        if sign > 0:
            return tree._replace(right=self._put(tree.right, label, child))
        return tree._replace(child=child)

    def insert(self, key, value):
        trail = [self]
        for label in key:
            trail.append(trail[-1]._child(label) or Trie(self.sign, None, None))
        node = trail.pop()._replace(item=value)
        for label in reversed(key):
            parent = trail.pop()
            node = parent._replace(tree=self._put(parent.tree, label, node))
        return node

    def sub(self, key):
        for label in key:
            self = self._child(label)
            if self is None:
                break
        return self

    def lookup(self, key):
        return (self.sub(key) or Trie(None, None, None)).item

    def app(self, f):
        stack = [((), self)]
        while stack:
            key, top = stack.pop()
            if isinstance(top, Branch):
                stack += [(key, top.right), ((*key, top.label), top.child), (key, top.left)]
            elif top is not None:
                if top.item is not None:
                    f((key, top.item))
                stack.append((key, top.tree))

    def foldl(self, f, init):
        box = [init]
        self.app(lambda entry: box.append(f(entry, box.pop())))
        return box[0]


class Lehmer:
    __slots__ = ("x",)

    def __init__(self, seed):
        if seed < 0:
            raise OverflowError(seed)
        self.x = max(1, seed % 2147483647)
        for _ in range(10):  # small seeds start small
            self.step()

    def step(self):
        high, low = divmod(self.x, 127773)
        self.x = 16807 * low - 2836 * high
        if self.x <= 0:
            self.x += 2147483647

    def random_nat(self, bound):
        self.step()
        return (self.x >> 7) % bound  # the low bits are the least random


init = Lehmer

FACES = (
    "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt ceipst "
    "ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu"
)


class Tray(namedtuple("Tray", "table")):
    def lookup(self, position):
        return self.table.lookup(tuple(position))

    def foldl(self, f, init):
        return self.table.foldl(lambda kv, acc: f((tuple(kv[0]), kv[1]), acc), init)

    def show(self):
        for r in range(-2, 3):
            print([self.lookup((r, c)).replace("q", "qu") for c in range(-2, 3)])


class Dome(namedtuple("Dome", "empty gen")):
    def shake(self):
        cubes = sorted(FACES.split(), key=lambda _: self.gen.random_nat(1_000_000))
        table = self.empty
        for square, cube in zip(product(range(-2, 3), repeat=2), cubes, strict=True):
            table = table.insert(square, cube[self.gen.random_nat(len(cube))])
        return Tray(table)


def make_board(empty, gen):
    return Dome(empty, gen)


def walk(cells, root, least):
    found = set()
    for start in cells:
        stack = [((start,), root, "")]
        while stack:
            path, node, text = stack.pop()
            for letter in cells[path[-1]]:
                node = None if node is None else node.sub((letter,))
                text += letter
            if node is None:
                continue
            if node.lookup(()) is not None:
                found.add(text)
            r, c = path[-1]
            for near in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if near in cells and near not in path:
                    stack.append(((*path, near), node, text))
    return sorted(text for text in found if len(text) >= least)


def in_columns(words):
    words = iter(words)
    while row := list(islice(words, 4)):
        print("".join(word.ljust(30) for word in row))


class Finder(namedtuple("Finder", "board wordlist")):
    def all(self, b, n):
        cells = {}
        b.foldl(lambda e, _: cells.update({e[0]: {"q": "qu"}.get(e[1], e[1])}), None)
        return walk(cells, self.wordlist, n)

    def words(self, b, n):
        in_columns(self.all(b, n))
        return len(self.all(b, n))

    def play(self, n):
        b = self.board.shake()
        b.show()
        legal = set(self.all(b, n))
        said = set()
        for word in iter(input, "."):
            print("ok" if word in legal else "rejected")
            said.add(word)
        in_columns(sorted(legal - said))
        print(f"{len(legal & said) / (len(legal) or 1):.2%}")
        return len(legal), len(legal & said)


def make_boggle(board, wordlist):
    return Finder(board, wordlist)


def load(path):
    root = Trie.empty()
    with open(path, encoding="ascii") as file:
        for word in map(str.strip, file):
            if word:
                root = root.insert(word, 1)
    return root


def standard_game(dict_path):
    return Finder(Dome(Trie.empty(), Lehmer(7)), load(dict_path))


def solve(k, board_path, dict_path="words.txt"):
    try:
        root = load(dict_path)
    except FileNotFoundError:
        raise ValueError("no dictionary") from None
    with open(board_path) as file:
        lines = file.read().split()
    cells = {(r, c): x for r, line in enumerate(lines) for c, x in enumerate(line)}
    if k < 1 or len(cells) != len(lines) * max(map(len, lines)):
        raise ValueError("k must be positive, and the board a rectangle")
    return tuple(sorted(walk(cells, root, 3), key=lambda text: -len(text))[:k])
