"""Boggle: a small pure core with swappable parts, and a compiled search that equals it.

>>> find_words(parse_board("so/il"), Wordlist(["oil", "silo", "soils"]))
('oil', 'silo')
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boggle.batch import Score, score_boards
    from boggle.board import BoardProtocol, GridBoard, Position, ShakerProtocol, make_board
    from boggle.dict_protocol import DictProtocol, Order, TrieProtocol, WordlistProtocol
    from boggle.errors import BoardError, BoggleError, BoggleNote, WordlistError, WorkLimitError
    from boggle.formats.boards import load_board, parse_board
    from boggle.formats.words import load_wordlist, read_into
    from boggle.random_gen import PaulsonRandom, RandomProtocol, init, next_state
    from boggle.rules import BIG, EDITIONS, STANDARD, Rules
    from boggle.search import (
        Boggle,
        BoggleProtocol,
        find_paths,
        find_words,
        make_boggle,
        solve,
        standard_game,
    )
    from boggle.trie import Trie
    from boggle.wordlist import Wordlist

__version__ = "1.1.0"

__all__ = [
    "BIG",
    "EDITIONS",
    "STANDARD",
    "BoardError",
    "BoardProtocol",
    "Boggle",
    "BoggleError",
    "BoggleNote",
    "BoggleProtocol",
    "DictProtocol",
    "GridBoard",
    "Order",
    "PaulsonRandom",
    "Position",
    "RandomProtocol",
    "Rules",
    "Score",
    "ShakerProtocol",
    "Trie",
    "TrieProtocol",
    "Wordlist",
    "WordlistError",
    "WordlistProtocol",
    "WorkLimitError",
    "find_paths",
    "find_words",
    "init",
    "load_board",
    "load_wordlist",
    "make_board",
    "make_boggle",
    "next_state",
    "parse_board",
    "read_into",
    "score_boards",
    "solve",
    "standard_game",
]

# Each name loads when it is first used, so that `import boggle.trie` loads little else.
_NAMES_BY_MODULE = {
    "batch": "Score score_boards",
    "board": "BoardProtocol GridBoard Position ShakerProtocol make_board",
    "dict_protocol": "DictProtocol Order TrieProtocol WordlistProtocol",
    "errors": "BoardError BoggleError BoggleNote WordlistError WorkLimitError",
    "formats.boards": "load_board parse_board",
    "formats.words": "load_wordlist read_into",
    "random_gen": "PaulsonRandom RandomProtocol init next_state",
    "rules": "BIG EDITIONS STANDARD Rules",
    "search": "Boggle BoggleProtocol find_paths find_words make_boggle solve standard_game",
    "trie": "Trie",
    "wordlist": "Wordlist",
}

if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        if name.isidentifier() and not name.startswith("_") and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")  # `boggle.search`, after `import boggle`
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
