"""Each kind's laws, in the order in which they are checked."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from boggle.conformance.law import Law
from boggle.conformance.laws import (
    board,
    boggle,
    dicts,
    make_board,
    order,
    random,
    solve,
    tries,
    wordlist,
)

_MODULES = {
    "dict": dicts,
    "trie": tries,
    "order": order,
    "wordlist": wordlist,
    "random": random,
    "board": board,
    "make_board": make_board,
    "boggle": boggle,
    "solve": solve,
}

# Autograders give a point for each law, so a new requirement goes into an existing law.
LAWS: Mapping[str, tuple[Law, ...]] = MappingProxyType(
    {kind: tuple(module.law.laws) for kind, module in _MODULES.items()}
)
