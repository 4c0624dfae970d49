"""Pickle a value of every public type, with whichever release is installed.

    python scripts/store_pickles.py tests/stored/pickles-VERSION

Run it once for each release that adds a public type. The files are never written again.
"""

import pickle
import pkgutil
import sys
from importlib import import_module
from inspect import isclass, isfunction
from operator import sub
from pathlib import Path

import attrs

import boggle
from boggle import conformance, game, optimize, scoring, search
from boggle.conformance import parts


def values() -> dict[str, object]:
    words = boggle.Wordlist(["oil", "oils", "quite", "silo", "soil", "été"])
    trie = boggle.Trie.from_entries((word, True) for word in words)
    board = boggle.GridBoard(["so", "il"])
    house = attrs.evolve(boggle.BIG, size=(2, 3), points=(0, 0, 0, 7), seconds=9)
    shaker = boggle.make_board(boggle.Trie.empty(), boggle.init(1), rules=house)
    found = optimize.Found(board, 4, 4)
    return {
        "board": board,
        "board-with-both-qs": boggle.GridBoard([["q", "qu"], ["th", "."]]),
        "editions": dict(boggle.EDITIONS),
        "errors": [
            boggle.BoggleError("a"),
            boggle.BoardError("b"),
            boggle.WordlistError("c"),
            boggle.WorkLimitError("d"),
            boggle.BoggleNote("e"),
        ],
        "found": found,
        "functions": [getattr(boggle, name) for name in boggle.__all__ if name.islower()]
        + [optimize.best_boards, conformance.check_trie, conformance.as_tests, parts.load],
        "game": boggle.make_boggle(shaker, words, work_limit=999),
        "game-with-a-trie": boggle.make_boggle(shaker, trie),
        "generator": boggle.init(16807),
        # A law with inputs holds Hypothesis's own values, which are not ours to keep.
        "laws": [
            law for laws in conformance.LAWS.values() for law in laws if not law._trial.inputs
        ],
        "parts-board": parts.Board("so/il", origin=1),
        "progress": optimize.Progress((found,), 2, 30, 5),
        "result": conformance.Result("a_law", "It holds.", False, "print(1)", "2", "1"),
        "rules": house,
        "score": boggle.Score(7, 6),
        "shaker": shaker,
        "subtrie": words.sub("s"),
        "trie": trie,
        "trie-with-an-order": boggle.Trie.empty(order=sub).insert([2], "b").insert([1], "a"),
        "wordlist": words,
    } | since_1_1(board, words, found)


def since_1_1(
    board: boggle.GridBoard, words: boggle.Wordlist, found: optimize.Found
) -> dict[str, object]:
    ruzzle = attrs.evolve(scoring.with_scoring("classic", "ruzzle"), max_length=9)
    bonuses = scoring.with_bonuses(board, "DW - / - TL")
    played, ruling = game.Round(bonuses, words, rules=ruzzle).enter("soil")
    played, hint = played.hint()
    return {
        "editions": boggle.EDITIONS,
        "estimate": optimize.Estimate(500, 2.5, 0.5, 40),
        "hint": hint,
        "obstacle": game.why_no_path(board, "soils"),
        "outcome": game.referee({"red": played}),
        "proof": optimize.Proof((found,), 4, True, 1.0, 0.0),
        "public-names": public_names(),
        "round": played,
        "ruling": ruling,
        "step": next(search.trace(board, words)),
    }


def public_names() -> dict[str, object]:
    """Each public function and class, by each of its public paths."""
    names = [module.name for module in pkgutil.walk_packages(boggle.__path__, "boggle.")]
    modules = [boggle, *(import_module(name) for name in names if "._" not in name)]
    return {
        f"{module.__name__}.{name}": value
        for module in modules
        for name in getattr(module, "__all__", ())
        if isfunction(value := getattr(module, name)) or isclass(value)
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    for name, value in values().items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(value))
