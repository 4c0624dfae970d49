"""Problems 4 to 6. Words are grouped by their first letter, each with its path."""

import sys
from itertools import groupby

import equipment
import trie
from helpers import lines_of


class Game:
    def __init__(self, board, wordlist):
        self.board = board
        self._wordlist = wordlist

    def _paths(self, b, n):
        paths = {}

        def extend(path, word, node):
            letter = b.lookup(path[-1])
            if letter is None or path[-1] in path[:-1]:
                return
            for part in "qu" if letter == "q" else letter:
                node, word = node.sub([part]), word + part
                if node is None:
                    return
            if len(word) >= n and node.lookup([]) is not None:
                paths.setdefault(word, path)
            i, j = path[-1]
            for near in [(i + s, j + t) for s in range(-1, 2) for t in range(-1, 2)]:
                extend([*path, near], word, node)

        b.foldl(lambda entry, _: extend([tuple(entry[0])], "", self._wordlist), None)
        return paths

    def words(self, b, n):
        paths = self._paths(b, n)
        for initial, group in groupby(sorted(paths), key=lambda word: word[0]):
            sys.stdout.write(f"== {initial.upper()} ==\n")
            for word in group:
                sys.stdout.write(f"  {word} ({len(word)} letters) via {paths[word]}\n")
        return len(paths)

    def play(self, n):
        b = self.board.shake()
        b.show()
        missed = set(self._paths(b, n))
        size = len(missed)
        while True:
            try:
                entry = input().strip()
            except EOFError:
                break
            if entry == ".":
                break
            if entry not in missed:
                print("That is not a new word on this board.", file=sys.stderr)
            missed.discard(entry)
        print("Missed:", " / ".join(sorted(missed, key=len)))
        print(f"You found {100 - 100 * len(missed) / max(size, 1):.3f} per cent.")
        return size, size - len(missed)


def make_boggle(board, wordlist):
    return Game(board, wordlist)


def standard_game(dict_path):
    wordlist = trie.Trie.empty()
    for word in lines_of(dict_path):
        wordlist = wordlist.insert(word, True)
    return Game(equipment.make_board(trie.Trie.empty(), equipment.init(5)), wordlist)
