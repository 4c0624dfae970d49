"""How much of a board a player found."""

from __future__ import annotations


def percentage(found: int, total: int) -> float:
    """The share of a board's words that were found. It is 100 if the board has none."""
    return 100 * found / total if total else 100.0
