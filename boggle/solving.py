"""The solver that the rest of the package searches with. Private.

The engine lies below `search.py`, so it is given the handout's search here.
"""

from __future__ import annotations

from boggle.dict_protocol import WordlistProtocol
from boggle.engine.solver import Solver
from boggle.rules import STANDARD, Rules
from boggle.search import backtrack


def make_solver(
    wordlist: WordlistProtocol, rules: Rules | str = STANDARD, work_limit: int | None = None
) -> Solver:
    return Solver(backtrack, wordlist, rules, work_limit)
