# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
# cython: cdivision=True, boundscheck=False, initializedcheck=False
"""The hunt's inner loop. Without a hunch it takes the very steps of optimize/annealing.py.

A tile here is its number in the alphabet. Scores are compared in *parts*: a part is the score
divided by the number of squares.
"""

from array import array
from itertools import accumulate

cimport cython
from libc.math cimport log
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from boggle.engine cimport kernels as c
from boggle.engine._native cimport CellScorer, Scorer

cdef extern from "c/anneal/twister.h" nogil:
    enum:
        TWISTER_WORDS
    ctypedef struct Twister:
        uint32_t words[TWISTER_WORDS]
        uint32_t next
    double uniform(Twister *twister)
    uint32_t below(Twister *twister, uint32_t bound)

cdef extern from "c/anneal/hunch.h" nogil:
    ctypedef struct Hunch:
        pass
    ctypedef struct Change:
        uint32_t pairs, squares
    void disturb(Change *change, const uint32_t *before, const uint32_t *after, uint32_t square,
                 const uint32_t *neighbours, uint32_t count, bint swapped)
    float guess(const Hunch *hunch, const Change *change)
    void learn(Hunch *hunch, const Change *change, float nudge)

cdef enum:
    SQUARES = 64
    KNOWN = 1 << 14

cdef double LEEWAY = 0.5  # in parts: how far a guess may fall short, and its change still be scored
cdef double LEARNING_RATE = 0.003
cdef double CURIOSITY = 0.01  # the share of changes that are scored whatever the guess


ctypedef struct Known:
    uint64_t key  # a hash of the tiles
    c.Totals totals


ctypedef struct Squares:
    uint32_t count
    uint32_t at[SQUARES]


cdef void _fill(Squares *squares, numbers, uint32_t bound) except *:
    if not 0 < len(numbers) <= SQUARES or max(numbers) >= bound:
        raise ValueError("no such squares")
    squares.count = len(numbers)
    for i, number in enumerate(numbers):
        squares.at[i] = number


@cython.final
cdef class Annealer:
    """One leg of one run. It serves one thread at a time."""

    cdef CellScorer scorer
    cdef object totals_of  # for the boards that the compiled search gives up on
    cdef tuple alphabet
    cdef bytes spellings  # of every tile, in the index's symbols
    cdef const uint32_t[::1] starts, letters
    cdef uint32_t rows, columns, squares
    cdef Squares free
    cdef Squares[SQUARES] near, neighbours
    cdef bint by_words, has_hunch
    cdef Hunch hunch
    cdef Twister twister
    cdef uint32_t[SQUARES] tiles, candidate
    cdef Change change
    cdef c.Cells cells
    cdef Known[KNOWN] known
    cdef list found

    def __cinit__(self, Scorer scorer not None, totals_of, size, letters, free, near, neighbours, by_words):
        self.scorer, self.totals_of, self.by_words = CellScorer(scorer), totals_of, by_words
        self.rows, self.columns = size
        self.squares = self.rows * self.columns
        if not 0 < size[0] * size[1] <= SQUARES or max(map(len, neighbours)) > 8:
            raise ValueError("the board is too large")
        _fill(&self.free, free, self.squares)
        for square in range(self.squares):
            _fill(&self.near[square], near[square], self.squares)
            _fill(&self.neighbours[square], neighbours[square], self.squares)
        self.alphabet = ()
        self.letters = array("I", self.numbers_of(letters))

    cdef list numbers_of(self, tiles):
        """Tiles that are new join the alphabet."""
        self.alphabet = tuple(dict.fromkeys([*self.alphabet, *tiles]))
        spelled = [self.spell(tile) for tile in self.alphabet]
        self.spellings = b"".join(spelled)
        self.starts = array("I", accumulate(map(len, spelled), initial=0))
        numbers = {tile: number for number, tile in enumerate(self.alphabet)}
        return [numbers[tile] for tile in tiles]

    cdef bytes spell(self, str tile):
        cdef uint8_t[c.MAX_SPELLING] symbols
        spelled = b""
        for letter in tile or ".":  # every tile needs a symbol
            count = c.spell(&self.scorer.scorer.index.index, ord(letter), symbols)
            spelled += (<char *>symbols)[:count]
        return spelled

    cdef tuple as_tiles(self, const uint32_t *numbers):
        return tuple([self.alphabet[number] for number in numbers[:self.squares]])

    def load(self, random_state, tiles, bytes hunch):
        """`hunch` is None for none, empty for a new one, or as `save` gave it."""
        if len(tiles) != self.squares or len(hunch or b"") not in (0, sizeof(Hunch)):
            raise ValueError("this is another problem's run")
        for i in range(TWISTER_WORDS):
            self.twister.words[i] = random_state[1][i]
        self.twister.next = random_state[1][TWISTER_WORDS]
        for square, number in enumerate(self.numbers_of(tiles)):
            self.tiles[square] = number
        self.has_hunch = hunch is not None
        if hunch:
            memcpy(&self.hunch, <const char *>hunch, sizeof(Hunch))

    def save(self):
        words = (*[word for word in self.twister.words], self.twister.next)
        hunch = (<const char *>&self.hunch)[:sizeof(Hunch)] if self.has_hunch else None
        return (3, words, None), self.as_tiles(self.tiles), hunch

    def run(self, int64_t step, int64_t until, int64_t steps, double hot, double cold, int64_t floor, int64_t target):
        """Go from `step` to `until`, of `steps` in all, or to a board that reaches `target`.

        Returns the step reached, and the boards that were met and that beat `floor`.
        """
        cdef const uint8_t *spellings = self.spellings
        cdef int64_t value, score
        cdef double warmth, least
        self.found = []
        with nogil:
            value = self.score(self.tiles, spellings, floor)
            score = value
            step += step == 0  # the first step scores the first board
            while step < until and score < target:
                step += 1
                warmth = hot + (cold - hot) * step / steps
                if self.has_hunch:
                    least = self.propose_with_hunch(warmth)
                    score = self.score(self.candidate, spellings, floor)
                    self.compare_with_hunch(score, value)
                    if score < value + least * value / self.squares:
                        continue
                else:
                    self.propose()
                    score = self.score(self.candidate, spellings, floor)
                    if score < value and score < value + warmth * value / self.squares * self.luck():
                        continue
                memcpy(self.tiles, self.candidate, sizeof(self.tiles))
                value = score
        return step, self.found

    cdef inline double luck(self) noexcept nogil:
        return log(1 - uniform(&self.twister))

    cdef inline uint32_t pick(self, const Squares *squares) noexcept nogil:
        return squares.at[below(&self.twister, squares.count)]

    cdef inline void propose(self) noexcept nogil:
        """Half the time a new letter; else a swap, as often with a neighbour as with any square."""
        cdef uint32_t square = self.pick(&self.free), other = square
        cdef double kind = uniform(&self.twister)
        memcpy(self.candidate, self.tiles, sizeof(self.tiles))
        if kind < 0.5:
            self.candidate[square] = self.letters[below(&self.twister, self.letters.shape[0])]
        else:
            other = self.pick(&self.near[square] if kind < 0.75 else &self.free)
            self.candidate[square], self.candidate[other] = self.tiles[other], self.tiles[square]
        self.change.pairs = self.change.squares = 0
        if self.has_hunch and self.candidate[square] != self.tiles[square]:
            self.disturb(square, other != square)
            if other != square:
                self.disturb(other, True)

    cdef inline void disturb(self, uint32_t square, bint swapped) noexcept nogil:
        cdef const Squares *around = &self.neighbours[square]
        disturb(&self.change, self.tiles, self.candidate, square, around.at, around.count, swapped)

    cdef inline double propose_with_hunch(self, double warmth) noexcept nogil:
        """Propose until a change seems worth scoring. Returns the least gain to accept, in parts."""
        cdef double least
        while True:
            self.propose()
            least = warmth * self.luck()
            if self.change.squares and guess(&self.hunch, &self.change) + LEEWAY >= least:
                return least
            if uniform(&self.twister) < CURIOSITY:
                return least

    cdef inline void compare_with_hunch(self, int64_t score, int64_t value) noexcept nogil:
        # Dividing by the larger score keeps a gain within bounds when the score is near zero.
        cdef double gain = <double>(score - value) * self.squares / max(score, value, 1)
        learn(&self.hunch, &self.change, LEARNING_RATE * (gain - guess(&self.hunch, &self.change)))

    cdef int64_t score(self, const uint32_t *tiles, const uint8_t *spellings, int64_t floor) except -1 nogil:
        cdef uint64_t key = 1
        cdef uint32_t square
        for square in range(self.squares):
            key = (key + tiles[square]) * 0x9E3779B97F4A7C15ULL
            key ^= key >> 32
        cdef Known *known = &self.known[key % KNOWN]
        cdef bint is_new = known.key != key
        if is_new and not self.search(tiles, spellings, &known.totals):
            with gil:
                known.totals.points, known.totals.words = self.totals_of(self.as_tiles(tiles))
        known.key = key
        cdef int64_t score = known.totals.words if self.by_words else known.totals.points
        if is_new and score > floor:
            with gil:
                self.found.append((self.as_tiles(tiles), (known.totals.points, known.totals.words)))
        return score

    cdef inline bint search(self, const uint32_t *tiles, const uint8_t *spellings, c.Totals *totals) noexcept nogil:
        cdef const uint32_t *start
        cdef uint32_t square
        c.cells_start(&self.cells, self.rows, self.columns)
        for square in range(self.squares):
            start = &self.starts[tiles[square]]
            if not c.cells_put(&self.cells, square, spellings + start[0], start[1] - start[0]):
                return False
        return self.scorer.score(&self.cells, totals)
