"""Mix a student's parts with the package's. Run it as `python examples/swap.py`."""

import solution

from boggle import load_wordlist, make_board, read_into
from boggle.search import make_boggle

# The student's board, with our word list. A module with a shake() function is a shaker.
game = make_boggle(solution, load_wordlist("common"))
board = game.board.shake()
board.show()
print("With our word list:  ", *game.find(board, 6))

# The student's trie as the word list. Our search walks it through its own sub and lookup.
words = read_into(solution.Trie(), "common")
print("With their word list:", *make_boggle(solution, words).find(board, 6))

# Our board, shaken by the student's generator and kept in the student's trie.
shaker = make_board(solution.Trie(), solution.Random(1))
print("On our board:        ", *make_boggle(shaker, words).find(shaker.shake(), 6))
