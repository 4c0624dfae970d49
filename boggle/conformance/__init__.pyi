from .catalogue import LAWS as LAWS
from .checks import (
    as_tests as as_tests,
    check_board as check_board,
    check_boggle as check_boggle,
    check_dict as check_dict,
    check_make_board as check_make_board,
    check_order as check_order,
    check_random as check_random,
    check_solve as check_solve,
    check_trie as check_trie,
    check_wordlist as check_wordlist,
)
from .law import Law as Law
from .ml import from_ml as from_ml
from .result import Result as Result
