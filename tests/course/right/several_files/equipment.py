"""Problems 2 and 3. The cubes are in a file beside this one."""

from pathlib import Path

from helpers import lines_of

CUBES = lines_of(Path(__file__).with_name("cubes.txt"))


class Random:
    MODULUS = (1 << 31) - 1

    def __init__(self, seed):
        self._next = seed % (self.MODULUS - 1) + 1

    def random_nat(self, bound):
        self._next = 16807 * self._next % self.MODULUS
        return (self._next - 1) * bound // (self.MODULUS - 1)


def init(seed):
    if seed < 0:
        raise LookupError("Domain")
    return Random(seed)


class Board:
    def __init__(self, squares):
        self._squares = squares

    def foldl(self, f, init):
        return self._squares.foldl(f, init)

    def lookup(self, position):
        return self._squares.lookup(position)

    def __str__(self):
        cells = self.foldl(lambda entry, cells: [*cells, entry[1].replace("q", "qu").title()], [])
        rows = ["│" + "│".join(f"{c:^4}" for c in cells[i : i + 5]) + "│" for i in range(0, 25, 5)]
        return "\n".join(f"{name} {row}" for name, row in zip("ABCDE", rows, strict=True))

    def show(self):
        print(self)


def make_board(empty, gen):
    class Functor:
        @staticmethod
        def shake():
            order = list(range(25))
            squares = empty
            for i in range(25):
                j = i + gen.random_nat(25 - i)
                order[i], order[j] = order[j], order[i]
                squares = squares.insert((i % 5, i // 5), CUBES[order[i]][gen.random_nat(6)])
            return Board(squares)

    return Functor
