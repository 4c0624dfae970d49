"""Berkeley's solver: a flat board with a border, and nodes with 26 slots."""

from pathlib import Path

from helpers import lines_of


def solve(k, board_path, dict_path):
    rows = lines_of(board_path)
    if k < 1:
        raise ValueError(f"k is {k}")
    if any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("ragged board")
    if not Path(dict_path).exists():
        raise ValueError(f"{dict_path} does not exist")
    root = [None] * 28  # 26 is the border, and 27 the word
    for word in lines_of(dict_path):
        node = root
        for slot in (ord(letter) - 97 for letter in word):
            node[slot] = node[slot] or [None] * 28
            node = node[slot]
        node[27] = word
    width = len(rows[0]) + 1
    edge = "{" * (width + 1)
    cells = [ord(letter) - 97 for letter in edge + "{".join(rows) + edge]
    offsets = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
    found = set()

    def visit(at, node):
        found.add(node[27] or "")
        kept, cells[at] = cells[at], 26
        for offset in offsets:
            if node[cells[at + offset]]:
                visit(at + offset, node[cells[at + offset]])
        cells[at] = kept

    for at, slot in enumerate(cells):
        if root[slot]:
            visit(at, root[slot])
    return sorted((word for word in found if len(word) >= 3), key=lambda w: (-len(w), w))[:k]
