"""The compiled modules: C, with a thin layer of Cython. Private.

No other module imports them. They are all built or none is used, so check `COMPILED` before using
one. Each has a plain Python equivalent that gives the same results.
"""

try:
    from boggle.native import _anneal, _core, _large, _proof, _rolling, _special
except ImportError:
    COMPILED = False
else:
    COMPILED = True
    core = _core  # the word list's index, and the search of small boards
    large = _large  # the search of any board
    special = _special  # the search for best paths
    rolling = _rolling
    anneal = _anneal  # the hunt's inner loop
    proof = _proof


def describe() -> str:
    if COMPILED:
        return f"compiled search, {core.target()}"
    return "plain search, which is slower: install again with a C compiler for the compiled one"
