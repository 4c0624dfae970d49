"""As close to ML as Python goes: cons cells, Paulson's reals, and the hint's continuation."""

import math
import sys

sys.setrecursionlimit(100_000)


class Trie:
    def __init__(self, compare, datum, edges):
        self.compare, self.datum, self.edges = compare, datum, edges

    @classmethod
    def empty(cls, order=None):
        def default(x, y):
            if x < y:
                return -1
            return 1 if y < x else 0

        return cls(default if order is None else order, None, None)

    def insert(self, key, value):
        def ins(edges, k, ks):
            match edges:
                case (label, child, rest) if self.compare(k, label) == 0:
                    return (label, child.insert(ks, value), rest)
                case (label, child, rest) if self.compare(k, label) > 0:
                    return (label, child, ins(rest, k, ks))
            return (k, Trie(self.compare, None, None).insert(ks, value), edges)

        match list(key):
            case []:
                return Trie(self.compare, value, self.edges)
            case [k, *ks]:
                return Trie(self.compare, self.datum, ins(self.edges, k, ks))

    def sub(self, key):
        def find(edges, k):
            if edges is None:
                return None
            return edges[1] if self.compare(k, edges[0]) == 0 else find(edges[2], k)

        node = self
        for k in key:
            node = node and find(node.edges, k)
        return node

    def lookup(self, key):
        return getattr(self.sub(key), "datum", None)

    def foldl(self, f, init):
        def node(t, path, acc):
            return edges(t.edges, path, acc if t.datum is None else f((path, t.datum), acc))

        def edges(es, path, acc):
            return acc if es is None else edges(es[2], path, node(es[1], (*path, es[0]), acc))

        return node(self, (), init)

    def app(self, f):
        return self.foldl(lambda e, unit: (f(e), unit)[1], None)


A, M = 16807.0, 2147483647.0


def nextrandom(seed):
    t = A * seed
    return t - M * float(math.floor(t / M))


class init:
    def __init__(self, seed):
        if seed < 0:
            raise ArithmeticError("Domain")
        self.ref = [float(1 + seed % 2147483646)]

    def random_nat(self, bound):
        self.ref[0] = nextrandom(self.ref[0])
        return math.floor(self.ref[0] / M * float(bound))


ROWS = [
    ["worvgr", "aeaeee", "eeeema", "oootut", "hhrlod"],
    ["qxbzkj", "stncec", "hdntdo", "syripf", "towonu"],
    ["magenn", "teliic", "lrnhod", "titeii", "geeuma"],
    ["sarafi", "ttetmo", "tcsiep", "elptic", "rdhonl"],
    ["ssunes", "ednann", "rrpryi", "fasraa", "fsyrai"],
]


class Grid:
    def __init__(self, table):
        self.foldl, self.lookup, self.table = table.foldl, table.lookup, table

    def show(self):
        def square(entry):
            (_, j), c = entry
            print("qu" if c == "q" else c, end="\n" if j == 4 else "\t")

        self.table.app(square)


class make_board:
    def __init__(self, empty, gen):
        self.empty, self.nat = empty, gen.random_nat

    def shake(self):
        def drop(places, cubes, table):
            if not cubes:
                return table
            i = self.nat(len(places))
            table = table.insert(places[i], cubes[0][self.nat(6)])
            return drop(places[:i] + places[i + 1 :], cubes[1:], table)

        places = [(i, j) for i in range(5) for j in range(5)]
        return Grid(drop(places, [cube for row in ROWS for cube in row], self.empty))


STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def explore(b, n, wordlist, spell):
    def visit(at, used, chars, trie, found, fail):
        c = b.lookup(at)
        subtrie = None if c is None or at in used else trie.sub(spell(c))
        if subtrie is None:
            return fail(found)
        word = chars + spell(c)
        if len(word) >= n and subtrie.lookup(()):
            found = found.insert(word, True)
        for di, dj in STEPS:
            near = (at[0] + di, at[1] + dj)
            found = visit(near, (at, *used), word, subtrie, found, lambda x: x)
        return fail(found)

    def start(entry, found):
        return visit(entry[0], (), (), wordlist, found, lambda x: x)

    return b.foldl(start, Trie.empty()).foldl(lambda e, ws: [*ws, "".join(e[0])], [])


def with_qu(c):
    return ("q", "u") if c == "q" else (c,)


class make_boggle:
    def __init__(self, board, wordlist):
        self.board, self.wordlist = board, wordlist

    def words(self, b, n):
        ws = explore(b, n, self.wordlist, with_qu)
        print(f"{len(ws)} words: " + ", ".join(ws))
        return len(ws)

    def play(self, n):
        b = self.board.shake()
        ws = explore(b, n, self.wordlist, with_qu)

        def loop(missed):
            line = sys.stdin.readline()
            if line in (".\n", ".", ""):
                return missed
            if line[:-1] not in missed:
                sys.stdout.write("illegal word\n")
            return loop([w for w in missed if w != line[:-1]])

        b.show()
        missed = loop(ws)
        got = len(ws) - len(missed)
        print("\n".join(missed))
        print(str(100 * got // len(ws) if ws else 0) + " %")
        return (len(ws), got)


def read(path):
    trie = Trie.empty()
    with open(path) as stream:
        for word in stream.read().splitlines():
            trie = trie.insert(word, True)
    return trie


def standard_game(dict_path):
    return make_boggle(make_board(Trie.empty(lambda i, j: i - j), init(1998)), read(dict_path))


class Rows:
    def __init__(self, rows):
        self.cells = {(i, j): c for i, row in enumerate(rows) for j, c in enumerate(row)}
        self.lookup = self.cells.get

    def foldl(self, f, acc):
        for entry in self.cells.items():
            acc = f(entry, acc)
        return acc


class IllegalArgumentException(ValueError):
    pass


def solve(k, board_path, dict_path):
    with open(board_path) as stream:
        rows = stream.read().splitlines()
    if k < 1 or min(map(len, rows)) != max(map(len, rows)):
        raise IllegalArgumentException("k, or the board")
    try:
        wordlist = read(dict_path)
    except OSError as error:
        raise IllegalArgumentException(error) from error
    return sorted(explore(Rows(rows), 3, wordlist, tuple), key=len, reverse=True)[:k]
