"""Inputs that grow while the work of a search that prunes stays the same for each square.

Rows take their letters from four sets in turn, so letters of sets two apart never touch. A decoy
starts with such a pair: a trie drops it at its second letter, however many decoys there are.

Feedback imports these functions, so they must stay here.
"""

from __future__ import annotations

from itertools import islice, product

from boggle.conformance.parts import text_file

PLANTED = "soil"
_SETS = ["bcd", "fgh", "jkm", "npr"]
_PAIRS = [a + b for i in range(4) for a, b in zip(_SETS[i], _SETS[i - 2], strict=True)]


def decoys(count: int) -> str:
    """`count` words, separated by spaces, that are on none of these boards."""
    words = (pair + "".join(end) for end in product("".join(_SETS), repeat=3) for pair in _PAIRS)
    return " ".join(islice(words, count))


def decoy_file(count: int) -> str:
    """A dictionary of `count` decoys, and the one word that the boards have."""
    return text_file(f"{decoys(count)} {PLANTED}")


def board_file(height: int, width: int) -> str:
    """A board with the planted word near its end. It is 6 wide and 3 high at least."""
    rows = [(_SETS[r % 4] * width)[:width] for r in range(height)]
    rows[-2] = rows[-2][:-5] + PLANTED + rows[-2][-1]
    return text_file("/".join(rows))
