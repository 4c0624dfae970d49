"""Boggle: a small pure core with swappable parts, and a compiled search that equals it.

>>> find_words(parse_board("so/il"), Wordlist(["oil", "silo", "soils"]))
('oil', 'silo')
"""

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
