"""Mix a student's parts with the package's. Run it as `python examples/swap.py`."""

import solution

from boggle import load_wordlist, make_board, read_into
from boggle.search import make_boggle

# The student's board, with our word list.
shaker = solution.make_board(solution.Trie.empty(), solution.init(15212))
game = make_boggle(shaker, load_wordlist("common"))
board = game.board.shake()
board.show()
print("With our word list:  ", *game.find(board, 6))

# The student's trie as the word list. Our search walks it through its own sub and lookup.
words = read_into(solution.Trie.empty(), "common")
print("With their word list:", *make_boggle(shaker, words).find(board, 6))

# Our board, shaken by the student's generator and kept in the student's trie.
ours = make_board(solution.Trie.empty(), solution.init(1))
print("On our board:        ", *make_boggle(ours, words).find(ours.shake(), 6))
