"""Loops, lists and copies. It numbers its words, talks a lot, and plays when it is run."""

import copy
import os.path


class Trie:
    def __init__(self):
        self.letters = []
        self.children = []
        self.has_value = False
        self.value = None
        self.order = None

    def empty(order=None):
        t = Trie()
        t.order = order
        return t

    def less(self, a, b):
        if self.order is None:
            return a < b
        return self.order(a, b) < 0

    def index(self, letter):
        for i in range(len(self.letters)):
            if not self.less(letter, self.letters[i]) and not self.less(self.letters[i], letter):
                return i
        return -1

    def insert(self, key, value):
        new = copy.copy(self)
        new.letters = list(self.letters)
        new.children = list(self.children)
        if len(key) == 0:
            new.has_value = True
            new.value = value
            return new
        i = new.index(key[0])
        if i == -1:
            i = 0
            while i < len(new.letters) and self.less(new.letters[i], key[0]):
                i = i + 1
            new.letters.insert(i, key[0])
            new.children.insert(i, Trie.empty(self.order))
        new.children[i] = new.children[i].insert(key[1:], value)
        return new

    def sub(self, key):
        current = self
        for letter in key:
            if current.index(letter) == -1:
                return None
            current = current.children[current.index(letter)]
        return current

    def lookup(self, key):
        if self.sub(key) is None:
            return None
        return self.sub(key).value

    def collect(self, so_far, result):
        if self.has_value:
            result.append((tuple(so_far), self.value))
        for i in range(len(self.letters)):
            self.children[i].collect([*so_far, self.letters[i]], result)
        return result

    def foldl(self, f, init):
        answer = init
        for item in self.collect([], []):
            answer = f(item, answer)
        return answer

    def app(self, f):
        for item in self.collect([], []):
            f(item)


class MyRandom:
    def random_nat(self, bound):
        self.seed = (self.seed * 16807) % (2**31 - 1)
        return int(self.seed / (2**31 - 1) * bound)


def init(seed):
    assert seed >= 0, "the seed can't be negative"
    r = MyRandom()
    r.seed = seed
    if seed % (2**31 - 1) == 0:
        r.seed = 12345
    return r


class MyBoard:
    def lookup(self, position):
        if position[0] < 0 or position[0] > 4 or position[1] < 0 or position[1] > 4:
            return None
        return self.d.lookup([position[0], position[1]])

    def foldl(self, f, init):
        for x in range(5):
            for y in range(5):
                init = f(((x, y), self.lookup((x, y))), init)
        return init

    def show(self):
        print("Here is the board:")
        print("    0  1  2  3  4")
        for y in range(5):  # x goes across
            line = str(y) + " |"
            for x in range(5):
                if self.lookup((x, y)) == "q":
                    line = line + " Qu"
                else:
                    line = line + " " + self.lookup((x, y)).upper() + " "
            print(line)
        print("Good luck!")


class MyShaker:
    def shake(self):
        text = "worvgraeaeeeeeeemaooottuhhrlodqxbzkjstncechdntdosyripftowonumagennteliiclrnhod"
        text += "titeiigeeumasarafittetmotcsiepelpticrdhonlssunesednannrrpryifasraafsyrai"
        taken = []
        board = MyBoard()
        board.d = self.empty
        for x in range(5):
            for y in range(5):
                cube = self.gen.random_nat(25)
                while cube in taken:
                    cube = self.gen.random_nat(25)
                taken.append(cube)
                board.d = board.d.insert([x, y], text[cube * 6 + self.gen.random_nat(6)])
        return board


def make_board(empty, gen):
    s = MyShaker()
    s.empty = empty
    s.gen = gen
    return s


class MyGame:
    def helper(self, b, x, y, word, visited, found):
        if b.lookup((x, y)) is None or [x, y] in visited:
            return
        word = word + b.lookup((x, y))
        if word[-1] == "q":
            word = word + "u"
        if self.wordlist.sub(word) is None:  # from the root each time
            return
        if self.wordlist.lookup(word) is not None and word not in found:
            found.append(word)
        visited.append([x, y])
        for i in range(x - 1, x + 2):
            for j in range(y - 1, y + 2):
                self.helper(b, i, j, word, visited, found)
        visited.pop()

    def get_words(self, b, n):
        found = []
        for position in b.foldl(lambda item, so_far: [*so_far, item[0]], []):
            self.helper(b, position[0], position[1], "", [], found)
        found.sort()
        return [word for word in found if len(word) >= n]

    def words(self, b, n):
        print("Looking for words with at least", n, "letters on this board:")
        b.show()
        found = self.get_words(b, n)
        for i in range(len(found)):
            print(str(i + 1) + ". " + found[i].capitalize())
        if len(found) == 0:
            print("Sorry, there are no words.")
        else:
            print("That is all, the longest one was " + max(found, key=len) + "!")
        return len(found)

    def play(self, n):
        print("Welcome to Boggle! Type a period to stop.")
        b = self.board.shake()
        b.show()
        everything = self.get_words(b, n)
        mine = []
        while True:
            word = input("> ")
            if word == ".":
                break
            if word in mine:
                print("You already said " + word)
            elif word in everything:
                mine.append(word)
                print("Yes, " + word + " is a word! You have " + str(len(mine)))
            else:
                print("Sorry, " + word + " does not count")
        print("You found:", mine)
        print("You missed:", [word for word in everything if word not in mine])
        if len(everything) > 0:
            print("Percentage:", len(mine) / len(everything) * 100)
        return [len(everything), len(mine)]


def make_boggle(board, wordlist):
    g = MyGame()
    g.board = board
    g.wordlist = wordlist
    return g


def standard_game(dict_path):
    print("Loading the dictionary...")
    t = Trie.empty()
    with open(dict_path) as f:
        for line in f.readlines():
            t = t.insert(line.rstrip(), True)
    return make_boggle(make_board(Trie.empty(), init(42)), t)


def dfs(grid, r, c, node, used, answers):
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
        return
    if used[r][c] or grid[r][c] not in node:
        return
    node = node[grid[r][c]]
    if "end" in node and len(node["end"]) >= 3:
        answers[node["end"]] = 1
    used[r][c] = True
    for dr in [-1, 0, 1]:
        for dc in [-1, 0, 1]:
            dfs(grid, r + dr, c + dc, node, used, answers)
    used[r][c] = False


def solve(k, board_path, dict_path):
    if not os.path.exists(dict_path):
        raise ValueError("I can't find " + dict_path)
    if k <= 0:
        raise ValueError("k has to be positive")
    with open(board_path) as f:
        grid = f.read().strip().split("\n")
    for row in grid:
        if len(row) != len(grid[0]):
            raise ValueError("not a rectangle")
    root = {}
    with open(dict_path) as f:
        for word in f.read().split("\n"):
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["end"] = word
    answers = {}
    used = [[False] * len(row) for row in grid]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            dfs(grid, r, c, root, used, answers)
    result = sorted(answers)
    result.sort(key=lambda word: -len(word))
    print("The answer is", result[:k])
    return result[:k]


if __name__ == "__main__":
    standard_game("words.txt").play(3)
