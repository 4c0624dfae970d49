"""A model solution. Keep it from the students."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

Position = tuple[int, int]

SHORTEST = 3
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


@dataclass
class Node:
    word: str | None = None  # the word that ends here
    children: dict[str, Node] = field(default_factory=dict)


def trie_of(words: Iterable[str]) -> Node:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    return root


def search(
    grid: dict[Position, str], at: Position, used: set[Position], node: Node
) -> Iterator[str]:
    """The words that go on to `at` from a path over `used`, which leads to `node`."""
    if at not in grid or at in used:
        return
    below = node.children.get(grid[at])
    if below is None:
        return
    if below.word is not None:
        yield below.word
    for down, right in STEPS:
        yield from search(grid, (at[0] + down, at[1] + right), used | {at}, below)


def solve(k: int, board_path: str, dict_path: str = "words.txt") -> list[str]:
    if k < 1:
        raise ValueError(f"k must be positive, not {k}")
    if not Path(dict_path).is_file():
        raise ValueError(f"there is no dictionary at {dict_path}")
    rows = Path(board_path).read_text(encoding="utf-8").splitlines()
    if len({len(row) for row in rows}) > 1:
        raise ValueError("the board is not a rectangle")
    grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    words = Path(dict_path).read_text(encoding="utf-8").split()
    root = trie_of(word for word in words if len(word) >= SHORTEST)
    found = {word for at in grid for word in search(grid, at, set(), root)}
    return heapq.nsmallest(k, found, key=lambda word: (-len(word), word))


if __name__ == "__main__":
    print(solve(7, "exampleBoard.txt"))
