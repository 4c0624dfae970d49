"""A board and a word list as a student might write them. They import nothing of ours."""


class OneBasedBoard:
    def __init__(self, *rows):
        self.rows = rows

    def foldl(self, f, init):
        for r, row in reversed(list(enumerate(self.rows, 1))):
            for c, letter in enumerate(row, 1):
                init = f(((r, c), letter), init)
        return init

    def show(self):
        print("my own board")


class Endings:
    def __init__(self, words):
        self.words = set(words)

    def lookup(self, key):
        return 0 if "".join(key) in self.words else None

    def sub(self, key):
        start = "".join(key)
        rest = [word[len(start) :] for word in self.words if word.startswith(start)]
        return Endings(rest) if rest else None
