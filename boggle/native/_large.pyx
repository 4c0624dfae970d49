# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
"""The search of boards of any size: Python values in and out of c/large/.

_large.pyi says what each function does, and engine/large.py puts them together.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.stdlib cimport calloc, free

from boggle.native cimport kernels as c
from boggle.native._core cimport Index, check_tile, current_target, is_hole, text_of

cdef extern from "numbers.h" nogil:
    char *write_number(char *out, const char *before, int64_t number)

cdef extern from "grid.h" nogil:
    ctypedef struct CGrid "Grid":
        uint32_t width
        uint32_t first
        uint32_t end
    ctypedef struct Tile:
        uint8_t symbol
        uint32_t tail_at
    bint grid_start(CGrid *grid, size_t rows, size_t columns)
    void grid_free(CGrid *grid)
    bint grid_make_tile(CGrid *grid, const uint8_t *symbols, size_t count, Tile *tile)
    void grid_put(CGrid *grid, size_t row, size_t column, Tile tile)

cdef extern from "finds.h" nogil:
    enum:
        MAX_TILES
    ctypedef struct Walk:
        pass
    ctypedef struct Find:
        Walk walk
        uint32_t tiles
        uint32_t offset
    ctypedef struct CFinds "Finds":
        Find *items
        size_t count
        size_t undecided
        bint out_of_memory
    void finds_add(CFinds *finds, Find find)
    void finds_free(CFinds *finds)
    void finds_sort(CFinds *finds)
    void retrace(const CGrid *grid, Walk walk, uint32_t tiles, uint32_t *squares)

cdef extern from "walker.h" nogil:
    ctypedef struct CWalker "Walker":
        pass
    CWalker *walker_new(const c.Index *index)
    void walker_free(CWalker *walker)
    void walker_begin(CWalker *walker, const CGrid *grid, uint8_t min_length)
    uint32_t walker_search(CWalker *walker, c.Target, uint32_t start, uint32_t end, CFinds *finds)
    void walker_learn(CWalker *walker, const CFinds *finds)
    void walker_end(CWalker *walker, const CFinds *finds)

cdef extern from "probe.h" nogil:
    ctypedef enum Probed:
        PROBE_FOUND
        PROBE_UNSURE
    ctypedef struct Prober:
        pass
    Prober *prober_new(const CGrid *grid, size_t longest)
    void prober_free(Prober *prober)
    Probed probe(Prober *, const uint8_t *word, size_t length, uint32_t *squares, uint32_t *tiles)


cdef bytes symbols_of(Index index, string):
    check_tile(string)
    cdef c.Text letters = text_of(string)
    cdef bytearray symbols = bytearray(letters.length * c.MAX_SPELLING)
    return bytes(symbols[:c.spell_all(&index.index, letters, symbols)])


# A path for Python, from its squares in a framed grid of some width.
ctypedef object (*PathForm)(const uint32_t *squares, uint32_t count, uint32_t width)


cdef object as_tuple(const uint32_t *squares, uint32_t count, uint32_t width):
    return tuple([(square // width - 1, square % width - 1) for square in squares[:count]])


cdef object as_json(const uint32_t *squares, uint32_t count, uint32_t width):
    cdef char[32 * MAX_TILES] text
    cdef char *end = text
    cdef const char *before = "[["
    for square in squares[:count]:
        end = write_number(end, before, square // width - 1)
        end = write_number(end, ", ", square % width - 1)
        before = "], ["
    end[0] = end[1] = ord("]")
    return text[:end + 2 - text].decode("ascii")


cdef class Finds:
    cdef CFinds finds

    def __dealloc__(self):
        finds_free(&self.finds)

    @property
    def has_undecided(self):
        return self.finds.undecided > 0

    def extend(self, Finds other not None):
        self.finds.out_of_memory |= other.finds.out_of_memory
        for i in range(other.finds.count):
            finds_add(&self.finds, other.finds.items[i])

    def sort(self):
        finds_sort(&self.finds)
        if self.finds.out_of_memory:
            raise MemoryError


@cython.final
cdef class PackedBoard:
    cdef CGrid grid
    cdef Index index
    cdef dict long_tiles  # each is made once, so that like squares compare equal

    def __cinit__(self, Index index not None, tuple rows not None):
        cdef size_t i, height = len(rows), width = len(rows[0])
        self.index = index
        self.long_tiles = {}
        if not grid_start(&self.grid, height, width):
            raise MemoryError
        for i in range(height):
            PyErr_CheckSignals()
            self.put_row(i, rows[i], width)

    def __dealloc__(self):
        grid_free(&self.grid)

    cdef int put_row(self, size_t i, tuple row, size_t width) except -1:
        cdef const c.Index *index = &self.index.index
        cdef uint8_t[c.MAX_SPELLING] symbols
        cdef c.Text letters
        cdef size_t j
        for j in range(width):
            tile = row[j]
            check_tile(tile)
            letters = text_of(tile)
            if is_hole(letters):
                continue
            if letters.length == 1 and c.spell(index, c.char_at(letters, 0), symbols) == 1:
                grid_put(&self.grid, i, j, Tile(symbols[0], 0))
            else:
                grid_put(&self.grid, i, j, self.long_tile(tile))
        return 0

    cdef Tile long_tile(self, tile) except *:
        cdef Tile made
        if tile not in self.long_tiles:
            symbols = symbols_of(self.index, tile)
            if not grid_make_tile(&self.grid, symbols, len(symbols), &made):
                raise MemoryError
            self.long_tiles[tile] = made.symbol, made.tail_at
        made.symbol, made.tail_at = self.long_tiles[tile]
        return made

    @property
    def squares(self):
        return range(self.grid.first, self.grid.end)

    def words(self, Finds finds not None, min_length):
        return self.read(finds, min_length, NULL)

    def paths(self, Finds finds not None, min_length):
        return self.read(finds, min_length, as_tuple)

    def json_paths(self, Finds finds not None, min_length):
        return self.read(finds, min_length, as_json)

    cdef read(self, Finds finds, min_length, PathForm form):
        cdef uint32_t[MAX_TILES] squares
        cdef Find find
        cdef list words = [], paths = [], undecided = []
        for find in finds.finds.items[:finds.finds.count]:
            word = self.index.word(find.offset)
            if len(word) < min_length:
                continue
            if not find.tiles:
                undecided.append(word)
                continue
            words.append(word)
            if form:
                retrace(&self.grid, find.walk, find.tiles, squares)
                paths.append(form(squares, find.tiles, self.grid.width))
        return dict(zip(words, paths)) if form else words, undecided

    def probe(self, list words not None):
        cdef size_t longest = max(map(len, words), default=1) * c.MAX_SPELLING
        cdef uint32_t tiles = 0
        cdef uint32_t *squares = <uint32_t *>calloc(longest, sizeof(uint32_t))
        cdef Prober *prober = prober_new(&self.grid, longest)
        cdef dict found = {}
        cdef list unsure = []
        try:
            if not squares or not prober:
                raise MemoryError
            for word in words:
                PyErr_CheckSignals()
                symbols = symbols_of(self.index, word)
                probed = probe(prober, symbols, len(symbols), squares, &tiles)
                if probed == PROBE_FOUND:
                    found[word] = as_tuple(squares, tiles, self.grid.width)
                elif probed == PROBE_UNSURE:
                    unsure.append(word)
            return found, unsure
        finally:
            free(squares)
            prober_free(prober)


cdef class Walker:
    # It does not hold its index, which holds it while it is idle. At work, it holds the grid.
    cdef CWalker *walker
    cdef PackedBoard grid

    def __cinit__(self, Index index not None):
        with nogil:
            self.walker = walker_new(&index.index)
        if not self.walker:
            raise MemoryError

    def __dealloc__(self):
        walker_free(self.walker)

    def begin(self, PackedBoard grid not None, min_length):
        cdef uint8_t shortest = min(max(min_length, 0), 255)
        self.grid = grid
        with nogil:
            walker_begin(self.walker, &grid.grid, shortest)

    def search(self, squares, Finds finds not None):
        cdef uint32_t start = squares.start, end = squares.stop
        if self.grid is None or start < self.grid.grid.first or end > self.grid.grid.end:
            raise ValueError("those squares are not on the walker's board")
        with nogil:
            start = walker_search(self.walker, current_target(), start, end, &finds.finds)
        return range(start, end)

    def learn(self, Finds finds not None):
        with nogil:
            walker_learn(self.walker, &finds.finds)

    def end(self, Finds finds not None):
        walker_end(self.walker, &finds.finds)
        self.grid = None
