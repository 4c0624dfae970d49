"""Each kind's laws, in the order in which they are checked."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from boggle.conformance.law import Law
from boggle.conformance.laws import board, boggle, dicts, random, solve

# Autograders give a point for each law, so a new requirement goes into an existing law.
LAWS: Mapping[str, tuple[Law, ...]] = MappingProxyType(
    {
        "dict": tuple(dicts.DICT),
        "trie": (*dicts.DICT, *dicts.TRIE),
        "random": tuple(random.RANDOM),
        "board": tuple(board.BOARD),
        "boggle": tuple(boggle.BOGGLE),
        "solve": tuple(solve.SOLVE),
    }
)
