"""Comprehensions and dictionaries, as short as it reads. It prints a Python list."""

import functools
import pathlib
import sys


class Trie:
    def __init__(self, order, value=None, kids=None):
        self.order, self.value, self.kids = order, value, kids or {}

    empty = classmethod(lambda cls, order=None: cls(order))

    def own(self, label):  # the branch's own label, where the order calls two of them equal
        if self.order is None:
            return label
        return next((k for k in self.kids if self.order(k, label) == 0), label)

    def insert(self, key, value):
        if not key:
            return Trie(self.order, value, self.kids)
        label = self.own(key[0])
        kid = self.kids.get(label, Trie(self.order)).insert(key[1:], value)
        return Trie(self.order, self.value, self.kids | {label: kid})

    def sub(self, key):
        return functools.reduce(lambda t, k: t and t.kids.get(t.own(k)), key, self)

    def lookup(self, key):
        return (self.sub(key) or Trie(None)).value

    def items(self, at=()):
        labels = sorted(self.kids, key=self.order and functools.cmp_to_key(self.order))
        own = [] if self.value is None else [(at, self.value)]
        return own + [e for k in labels for e in self.kids[k].items((*at, k))]

    def foldl(self, f, init):
        return functools.reduce(lambda a, e: f(e, a), self.items(), init)

    def app(self, f):
        self.foldl(lambda e, _: f(e), None)


class init:
    def __init__(self, seed):
        if seed < 0:
            raise RuntimeError
        self.s = seed % (2**31 - 2) + 1

    def random_nat(self, bound):
        self.s = self.s * 16807 % (2**31 - 1)
        return (self.s - 1) % bound


D = "worvgr aeaeee eeeema oootut hhrlod qxbzkj stncec hdntdo syripf towonu magenn teliic lrnhod "
D += "titeii geeuma sarafi ttetmo tcsiep elptic rdhonl ssunes ednann rrpryi fasraa fsyrai"


class make_board:
    """One class is both the shaker and the board."""

    def __init__(self, empty, gen, d=None):
        self.empty, self.gen, self.d = empty, gen, d

    def shake(self):
        r, dice = self.gen.random_nat, D.split()
        faces = [(divmod(i, 5), dice.pop(r(25 - i))[r(6)]) for i in range(25)]
        d = functools.reduce(lambda d, e: d.insert(*e), faces, self.empty)
        return make_board(self.empty, self.gen, d)

    def foldl(self, f, init):
        return self.d.foldl(f, init)

    def lookup(self, at):
        return self.d.lookup(at)

    def show(self):
        rows = [" ".join(self.lookup((i, j)) for j in range(5)) for i in range(5)]
        print("\n\n".join(rows).upper().replace("Q", "QU"))


def hunt(g, t, here, w="", seen=()):
    steps = [(p, t.sub(g[p])) for p in here if p in g and p not in seen]
    found = {w} if w and t.lookup("") else set()
    for (i, j), u in steps:
        if u is not None:
            near = [(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
            found |= hunt(g, u, near, w + g[i, j], (*seen, (i, j)))
    return found


class make_boggle:
    def __init__(self, board, wordlist):
        self.board, self.t = board, wordlist

    def find(self, b, n):
        g = b.foldl(lambda e, g: g | {e[0]: e[1].replace("q", "qu")}, {})
        return sorted(w for w in hunt(g, self.t, g) if len(w) >= n)

    def words(self, b, n):
        print(ws := self.find(b, n))
        return len(ws)

    def play(self, n):
        (b := self.board.shake()).show()
        ws, got = set(self.find(b, n)), set()
        while (w := sys.stdin.readline().strip()) not in (".", ""):
            got |= {w} & ws
            print(w, "+" if w in ws else "?")
        print(sorted(ws - got), f"{100 * len(got) / max(len(ws), 1):g}%")
        return len(ws), len(got)


def load(path):
    ws = pathlib.Path(path).read_text().split()
    return functools.reduce(lambda t, w: t.insert(w, True), ws, Trie.empty())


def standard_game(dict_path):
    return make_boggle(make_board(Trie.empty(), init(0)), load(dict_path))


def solve(k, board_path, dict_path):
    rows = pathlib.Path(board_path).read_text().split()
    if k < 1 or len({*map(len, rows)}) != 1 or not pathlib.Path(dict_path).is_file():
        raise ValueError((k, board_path, dict_path))
    g = {(i, j): c for i, row in enumerate(rows) for j, c in enumerate(row)}
    ws = [w for w in hunt(g, load(dict_path), g) if len(w) > 2]
    return sorted(sorted(ws), key=len, reverse=True)[:k]
