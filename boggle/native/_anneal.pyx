# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
# cython: cdivision=True, boundscheck=False, initializedcheck=False
"""The hunt's inner loop. It takes the very steps of the plain one in hunt/annealing.py.

A tile here is its number in the alphabet.
"""

from array import array
from itertools import accumulate

cimport cython
from libc.math cimport log
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from boggle.native cimport kernels as c
from boggle.native._core cimport Scorer, current_target

cdef extern from "rescorer.h" nogil:
    ctypedef struct Rescorer:
        pass
    Rescorer *rescorer_new(const c.Index *index, const c.Award *awards, uint32_t squares)
    void rescorer_free(Rescorer *rescorer)
    bint rescorer_score(Rescorer *, c.Target, const c.Cells *, const uint32_t *tiles, c.Totals *)
    void rescorer_keep(Rescorer *, c.Target, const c.Cells *, const uint32_t *tiles)

cdef extern from "twister.h" nogil:
    enum:
        TWISTER_WORDS
    ctypedef struct Twister:
        uint32_t words[TWISTER_WORDS]
        uint32_t next
    double uniform(Twister *twister)
    uint32_t below(Twister *twister, uint32_t bound)

cdef enum:
    SQUARES = 64
    KNOWN = 1 << 14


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
    """One task of one run. Only one thread may use it at a time."""

    cdef Scorer scorer  # whose index and awards the rescorer borrows
    cdef Rescorer *rescorer
    cdef object totals_of  # for the boards that the compiled search gives up on
    cdef tuple alphabet
    cdef bytes spellings  # of every tile, in the index's symbols
    cdef const uint32_t[::1] starts, letters
    cdef uint32_t rows, columns, squares
    cdef Squares free
    cdef Squares[SQUARES] near
    cdef bint by_words
    cdef Twister twister
    cdef uint32_t[SQUARES] tiles, candidate
    cdef c.Cells cells
    cdef Known[KNOWN] known
    cdef list found

    def __cinit__(self, Scorer scorer not None, totals_of, size, letters, free, near, by_words):
        self.scorer, self.totals_of, self.by_words = scorer, totals_of, by_words
        self.rows, self.columns = size
        self.squares = self.rows * self.columns
        if not 0 < size[0] * size[1] <= SQUARES:
            raise ValueError("the board is too large")
        _fill(&self.free, free, self.squares)
        for square in range(self.squares):
            _fill(&self.near[square], near[square], self.squares)
        self.alphabet = ()
        self.letters = array("I", self.numbers_of(letters))
        self.rescorer = rescorer_new(&scorer.index.index, scorer.awards, self.squares)
        if not self.rescorer:
            raise MemoryError

    def __dealloc__(self):
        rescorer_free(self.rescorer)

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
            count = c.spell(&self.scorer.index.index, ord(letter), symbols)
            spelled += (<char *>symbols)[:count]
        return spelled

    cdef tuple as_tiles(self, const uint32_t *numbers):
        return tuple([self.alphabet[number] for number in numbers[:self.squares]])

    def load(self, random_state, tiles):
        if len(tiles) != self.squares:
            raise ValueError("this is another problem's run")
        for i in range(TWISTER_WORDS):
            self.twister.words[i] = random_state[1][i]
        self.twister.next = random_state[1][TWISTER_WORDS]
        for square, number in enumerate(self.numbers_of(tiles)):
            self.tiles[square] = number

    def save(self):
        words = (*[word for word in self.twister.words], self.twister.next)
        return (3, words, None), self.as_tiles(self.tiles)

    def run(self, int64_t step, int64_t until, int64_t steps, double hot, double cold, int64_t floor, int64_t target):
        """Go from `step` to `until`, of `steps` in all, or to a board that reaches `target`.

        Returns the step reached, and the boards that were met and that beat `floor`.
        """
        cdef const uint8_t *spellings = self.spellings
        cdef int64_t value, score
        cdef double temperature
        self.found = []
        with nogil:
            value = self.score(self.tiles, spellings, floor)
            score = value
            step += step == 0  # the first step scores the first board
            while step < until and score < target:
                step += 1
                self.propose()
                score = self.score(self.candidate, spellings, floor)
                temperature = (hot + (cold - hot) * step / steps) * value / self.squares
                if score >= value or score >= value + temperature * log(1 - uniform(&self.twister)):
                    memcpy(self.tiles, self.candidate, sizeof(self.tiles))
                    value = score
                    if self.lay_out(self.tiles, spellings):
                        rescorer_keep(self.rescorer, current_target(), &self.cells, self.tiles)
        return step, self.found

    cdef inline uint32_t pick(self, const Squares *squares) noexcept nogil:
        return squares.at[below(&self.twister, squares.count)]

    cdef inline void propose(self) noexcept nogil:
        """Half the time a new letter; else a swap, as often with a neighbour as with any square."""
        cdef uint32_t square = self.pick(&self.free), other
        cdef double kind = uniform(&self.twister)
        memcpy(self.candidate, self.tiles, sizeof(self.tiles))
        if kind < 0.5:
            self.candidate[square] = self.letters[below(&self.twister, self.letters.shape[0])]
        else:
            other = self.pick(&self.near[square] if kind < 0.75 else &self.free)
            self.candidate[square], self.candidate[other] = self.tiles[other], self.tiles[square]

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
        if not self.lay_out(tiles, spellings):
            return False
        return rescorer_score(self.rescorer, current_target(), &self.cells, tiles, totals)

    cdef inline bint lay_out(self, const uint32_t *tiles, const uint8_t *spellings) noexcept nogil:
        """False if the cells run out."""
        cdef const uint32_t *start
        cdef uint32_t square
        c.cells_start(&self.cells, self.rows, self.columns)
        for square in range(self.squares):
            start = &self.starts[tiles[square]]
            if not c.cells_put(&self.cells, square, spellings + start[0], start[1] - start[0]):
                return False
        return True
