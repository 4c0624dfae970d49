"""Our `Trie` against plain Python and pygtrie, in processor time.

    pip install pygtrie && python benchmarks/trie.py [FILE_OR_NAME]

The list should have 170,000 words or more. The default is the built-in `full`.
"""

import gc
import random
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any, TypeAlias

import pygtrie
from measure import calls

from boggle import GridBoard, Trie, init, load_wordlist, make_board, read_into
from boggle.search import make_boggle

Plain: TypeAlias = tuple[bool, dict[Any, "Plain"]]  # whether a key ends here, and the children

EMPTY: Plain = (False, {})
REPEATS = 3


def plain_insert(node: Plain, key: Sequence[Any]) -> Plain:
    """The shortest persistent trie: it copies a dict at each node."""
    is_word, children = node
    if not key:
        return True, children
    return is_word, {**children, key[0]: plain_insert(children.get(key[0], EMPTY), key[1:])}


def our_inserts(keys: Iterable[Sequence[Any]]) -> Trie:
    trie = Trie.empty()
    for key in keys:
        trie = trie.insert(key, True)
    return trie


def plain_search(board: GridBoard, root: Plain) -> tuple[str, ...]:
    """The textbook recursive search, straight over the dicts."""
    tiles = {(r, c): tile for r, row in enumerate(board.rows) for c, tile in enumerate(row)}
    near = {
        (r, c): [at for at in tiles if max(abs(at[0] - r), abs(at[1] - c)) == 1] for r, c in tiles
    }
    found, used = set(), set()

    def visit(square: tuple[int, int], node: Plain, prefix: str) -> None:
        for letter in tiles[square]:
            if letter not in node[1]:
                return
            node = node[1][letter]
        prefix += tiles[square]
        if node[0] and len(prefix) >= 3:
            found.add(prefix)
        used.add(square)
        for other in near[square]:
            if other not in used:
                visit(other, node, prefix)
        used.remove(square)

    for square in tiles:
        visit(square, root, "")
    return tuple(sorted(found))


def compare(work: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    gc.collect()
    our_time, their_time = calls([ours, theirs], REPEATS)
    print(f"{work:64} {our_time:7.3f} s, {their_time / our_time:5.2f} times as fast", flush=True)


def building(source: str) -> None:
    words = list(load_wordlist(source))
    print(f"{len(words):,} words")
    orders = {"in order": words, "shuffled": random.Random(1).sample(words, len(words))}
    wide = [[label] for label in random.Random(1).sample(range(20_000), 20_000)]
    for name, keys in [*orders.items(), ("20,000 labels under one node", wide)]:
        compare(
            f"insert, {name}, against copied dicts",
            lambda keys=keys: our_inserts(keys),
            lambda keys=keys: reduce(plain_insert, keys, EMPTY),
        )
    compare(
        "read_into, against pygtrie's fromkeys",
        lambda: (read_into(Trie.empty(), source), gc.collect()),  # ours puts collecting off
        lambda: (pygtrie.Trie.fromkeys(words, True), gc.collect()),
    )


def searching(source: str) -> None:
    words = load_wordlist(source)
    trie, plain = read_into(Trie.empty(), words), reduce(plain_insert, words, EMPTY)
    shaker = make_board(Trie.empty(), init(1))
    boards = [shaker.shake() for _ in range(2000)]

    def game(boards: list[GridBoard]) -> list[tuple[str, ...]]:
        fresh = make_boggle(shaker, trie.sub(()))  # a new value, which has not been packed yet
        return [fresh.find(board) for board in boards]

    if game(boards) != [plain_search(board, plain) for board in boards]:
        sys.exit("the two searches disagree")
    compare(
        "a game of 2,000 rolled boards, against a plain search",
        lambda: game(boards),
        lambda: [plain_search(board, plain) for board in boards],
    )
    compare(
        "100 games of one board, against a plain search",
        lambda: [game([board]) for board in boards[:100]],
        lambda: [plain_search(board, plain) for board in boards[:100]],
    )


if __name__ == "__main__":
    for part in building, searching:
        part(sys.argv[1] if sys.argv[1:] else "full")
