"""Closures for everything. Capitals, squares from (1, 1), a heading, a total, and `Domain`."""

import heapq
import os
import time
from types import SimpleNamespace as Structure


class Domain(Exception):
    pass


def _trie(cmp, here, kids):
    def place(label):
        i = 0
        while i < len(kids) and cmp(kids[i][0], label) < 0:
            i += 1
        return i, i < len(kids) and cmp(kids[i][0], label) == 0

    def insert(key, value):
        if not key:
            return _trie(cmp, [value], kids)
        head, *tail = key
        i, there = place(head)
        kid = kids[i][1] if there else _trie(cmp, [], [])
        rest = kids[i + 1 :] if there else kids[i:]
        return _trie(cmp, here, [*kids[:i], (head, kid.insert(tail, value)), *rest])

    def sub(key):
        if not key:
            return me if here or kids else None
        i, there = place(key[0])
        return kids[i][1].sub(key[1:]) if there else None

    def lookup(key):
        node = sub(key)
        return node.here[0] if node and node.here else None

    def entries():
        below = [([label, *key], value) for label, kid in kids for key, value in kid.entries()]
        return [([], value) for value in here] + below

    def foldl(f, acc):
        for entry in entries():
            acc = f(entry, acc)
        return acc

    def app(f):
        for entry in entries():
            f(entry)

    me = Structure(
        here=here, insert=insert, sub=sub, lookup=lookup, entries=entries, foldl=foldl, app=app
    )
    return me


Trie = Structure(empty=lambda order=None: _trie(order or (lambda a, b: (b < a) - (a < b)), [], []))


def init(seed):
    if seed < 0:
        raise Domain
    state = seed % 0x7FFFFFFF or 1

    def random_nat(bound):
        nonlocal state
        state = 7**5 * state % 0x7FFFFFFF
        return state % bound

    return Structure(random_nat=random_nat)


DICE = (
    "WORVGR AEAEEE EEEEMA OOOTUT HHRLOD QXBZKJ STNCEC HDNTDO SYRIPF TOWONU MAGENN TELIIC LRNHOD "
    "TITEII GEEUMA SARAFI TTETMO TCSIEP ELPTIC RDHONL SSUNES EDNANN RRPRYI FASRAA FSYRAI"
)


def make_board(empty, gen):
    def shake():
        dice = DICE.split()
        for i in range(24, 0, -1):
            j = gen.random_nat(i + 1)
            dice[i], dice[j] = dice[j], dice[i]
        table = empty
        for i, die in enumerate(dice):
            table = table.insert([(i // 5 + 1, i % 5 + 1)], die[gen.random_nat(6)])

        def show():
            rule = "+----" * 5 + "+"
            print(rule)
            for i in range(1, 6):
                faces = [table.lookup([(i, j)]).replace("Q", "Qu") for j in range(1, 6)]
                print("".join(f"| {face:3}" for face in faces) + "|")
                print(rule)

        return Structure(
            foldl=lambda f, z: table.foldl(lambda e, acc: f((e[0][0], e[1]), acc), z),
            lookup=lambda at: table.lookup([at]),
            show=show,
        )

    return Structure(shake=shake)


def make_boggle(board, wordlist):
    def every(b, n):
        cells = b.foldl(lambda e, acc: {**acc, e[0]: e[1].lower().replace("q", "qu")}, {})

        def go(at, free, node, text):
            node = node.sub(list(cells[at]))
            if node is not None:
                text += cells[at]
                if len(text) >= n and node.lookup([]) is not None:
                    yield text
                for to in free:
                    if max(abs(to[0] - at[0]), abs(to[1] - at[1])) == 1:
                        yield from go(to, free - {to}, node, text)

        return sorted({w for at in cells for w in go(at, set(cells) - {at}, wordlist, "")})

    def words(b, n):
        found = every(b, n)
        print("Words found")
        print("-----------")
        print("\n".join(found).upper())
        print("Total", len(found))
        return len(found)

    def play(n):
        b = board.shake()
        b.show()
        left = every(b, n)
        total = len(left)
        while (guess := input("Your word? ").lower()) != ".":
            if guess in left:
                left.remove(guess)
                print("Good!")
            else:
                print("No.")
        print("You did not get", ", ".join(left).upper())
        print("Score:", round(100 * (total - len(left)) / total) if total else 100, "percent")
        return total, total - len(left)

    return Structure(board=board, words=words, play=play)


def standard_game(dict_path):
    trie = Trie.empty()
    with open(dict_path) as lines:
        for line in lines:
            trie = trie.insert(list(line.strip()), True)
    return make_boggle(make_board(Trie.empty(), init(int(time.time()))), trie)


def solve(k, board_path, dict_path):
    if k <= 0:
        raise ValueError("k")
    if not os.path.isfile(dict_path):
        raise ValueError("dictionary")
    with open(board_path) as lines:
        grid = [line.strip() for line in lines if line.strip()]
    if any(len(row) != len(grid[0]) for row in grid):
        raise ValueError("board")
    with open(dict_path) as lines:
        known = {line.strip() for line in lines}
    starts = {word[:i] for word in known for i in range(1, len(word) + 1)}
    found = set()

    def go(y, x, text, seen):
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and (y, x) not in seen:
            text += grid[y][x]
            if text in starts:
                if text in known and len(text) >= 3:
                    found.add(text)
                for step in range(9):
                    go(y + step // 3 - 1, x + step % 3 - 1, text, [*seen, (y, x)])

    for y, row in enumerate(grid):
        for x in range(len(row)):
            go(y, x, "", [])
    return heapq.nsmallest(k, found, key=lambda word: (-len(word), word))
