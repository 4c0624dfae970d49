"""A Boggle solver. README.md has the assignment. Check your work at any time:

    python check.pyz homework.py

Add your own trie, and whatever helpers you need.
"""

from __future__ import annotations


def solve(k: int, board_path: str, dict_path: str = "words.txt") -> list[str]:
    """The k longest words on the board: longest first, and alphabetical among equals.

    Raises ValueError if the board is not a rectangle, the dictionary does not exist, or k < 1.
    """
    raise NotImplementedError


if __name__ == "__main__":
    print(solve(7, "exampleBoard.txt"))
