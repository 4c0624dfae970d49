"""The compiled modules: C, with a thin layer of Cython. Private.

No other module imports them. They are all built or none is used, so check `COMPILED` before using
one. Each has a plain Python equivalent that gives the same results.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

# All but `core` load when they are first used, since most commands need few of them.
_OTHERS = ("anneal", "large", "proof", "rolling", "special")

try:
    from boggle.native import _core
except ImportError:
    COMPILED = False
else:
    COMPILED = all(find_spec(f"{__name__}._{name}") for name in _OTHERS)
    core = _core  # the word list's index, and the search of small boards

if TYPE_CHECKING:
    from boggle.native import _anneal, _large, _proof, _rolling, _special

    large = _large  # the search of any board
    special = _special  # the search for best paths
    rolling = _rolling
    anneal = _anneal  # the hunt's inner loop
    proof = _proof
else:

    def __getattr__(name: str) -> object:
        if name not in _OTHERS or not COMPILED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = import_module(f"{__name__}._{name}")
        return globals()[name]
