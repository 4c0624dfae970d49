from .batch import Score as Score, score_boards as score_boards
from .board import (
    BoardProtocol as BoardProtocol,
    GridBoard as GridBoard,
    Position as Position,
    ShakerProtocol as ShakerProtocol,
    make_board as make_board,
)
from .dict_protocol import (
    DictProtocol as DictProtocol,
    Order as Order,
    TrieProtocol as TrieProtocol,
    WordlistProtocol as WordlistProtocol,
)
from .errors import (
    BoardError as BoardError,
    BoggleError as BoggleError,
    BoggleNote as BoggleNote,
    WordlistError as WordlistError,
    WorkLimitError as WorkLimitError,
)
from .formats.boards import load_board as load_board, parse_board as parse_board
from .formats.words import load_wordlist as load_wordlist, read_into as read_into
from .random_gen import (
    PaulsonRandom as PaulsonRandom,
    RandomProtocol as RandomProtocol,
    init as init,
    next_state as next_state,
)
from .rules import BIG as BIG, EDITIONS as EDITIONS, STANDARD as STANDARD, Rules as Rules
from .search import (
    Boggle as Boggle,
    BoggleProtocol as BoggleProtocol,
    find_paths as find_paths,
    find_words as find_words,
    make_boggle as make_boggle,
    solve as solve,
    standard_game as standard_game,
)
from .trie import Trie as Trie
from .wordlist import Wordlist as Wordlist

__version__: str
