# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
"""The index, and the search of small boards: Python values in and out of c/core/.

_core.pyi says what each function does.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from boggle.native cimport kernels as c

cdef extern from "build.h" nogil:
    ctypedef enum Built:
        NOT_ASCENDING
        NO_MEMORY
    bint c_lines_ascend "lines_ascend"(c.Text text)
    Built index_build(c.Index *index, c.Text text)
    void index_free(c.Index *index)

cdef extern from "small.h" nogil:
    c.Small *small_new(const c.Index *index)
    void small_free(c.Small *small)
    const uint32_t *small_words(c.Small *small, c.Target, const c.Cells *cells, size_t *count)
    bint small_score(c.Small *small, c.Target, const c.Cells *cells, const c.Award *, c.Totals *)

cdef extern from "lines.h" nogil:
    enum:
        TWO_BYTES
    ctypedef struct LineRules:
        const c.Index *index
        const c.Award *awards
        const uint8_t *is_tile
        uint32_t rows
        uint32_t columns
        bint plain_q
    ctypedef struct Scanned:
        size_t read
        size_t written
        bint refused
        bint saw_bare_q
    Scanned score_lines(
        c.Small *small, c.Target, const LineRules *, const uint8_t *, size_t, char *out, size_t room
    )

_TARGETS = {
    "AVX-512": c.TARGET_AVX512,
    "AVX2": c.TARGET_AVX2,
    "NEON": c.TARGET_NEON,
    "portable": c.TARGET_PLAIN,
}
cdef c.Target _target


def targets():
    return [name for name, target in _TARGETS.items() if c.target_runs(target)]


def target():
    return next(name for name, target in _TARGETS.items() if target == _target)


def use_target(name):
    global _target
    if name not in targets():
        raise ValueError(f"this processor cannot run {name}")
    _target = _TARGETS[name]


cdef c.Target current_target() noexcept nogil:
    return _target


use_target(targets()[0])


def lines_ascend(str text not None):
    return c_lines_ascend(text_of(text))


cdef class Scratch:
    def __cinit__(self, Index index not None):
        self.small = small_new(&index.index)
        if not self.small:
            raise MemoryError

    def __dealloc__(self):
        small_free(self.small)


cdef bint lay_out(c.Cells *cells, Index index, rows, size_t height, size_t width) except -1:
    """Fill the cells from tiles, given in rows of any length. False if the board is not small."""
    cdef uint8_t[c.MAX_CELLS * c.MAX_SPELLING] symbols
    cdef uint32_t square = 0
    cdef c.Text letters
    if not c.cells_start(cells, height, width):
        return False
    for row in rows:
        for tile in row:
            if square == height * width:
                raise ValueError("more tiles than squares")
            check_tile(tile)
            letters = text_of(tile)
            if letters.length > c.MAX_CELLS:
                return False
            if not is_hole(letters):
                count = c.spell_all(&index.index, letters, symbols)
                if not c.cells_put(cells, square, symbols, count):
                    return False
            square += 1
    return True


@cython.no_gc_clear
cdef class Index:
    def __cinit__(self, str text not None):
        cdef c.Text lines = text_of(text)
        self.text = text
        self.idle_scratches = []
        self.idle_walkers = []
        with nogil:
            built = index_build(&self.index, lines)
        if built == NOT_ASCENDING:
            raise ValueError("an index is built from sorted, distinct lines")
        if built == NO_MEMORY:
            raise MemoryError

    def __dealloc__(self):
        index_free(&self.index)

    cdef Scratch take_scratch(self):
        try:
            return self.idle_scratches.pop()
        except IndexError:
            return Scratch(self)

    cdef str word(self, size_t offset):
        cdef size_t end = offset
        while c.char_at(self.index.text, end) != ord("\n"):
            end += 1
        return self.text[offset:end]

    def small_words(self, rows, min_length):
        cdef Scratch scratch = self.take_scratch()
        cdef const uint32_t *nodes = NULL
        cdef size_t count = 0
        try:
            if lay_out(&scratch.cells, self, rows, len(rows), len(rows[0])):
                with nogil:
                    nodes = small_words(scratch.small, _target, &scratch.cells, &count)
            if not nodes:
                return None
            return sorted([
                self.word(self.index.offset[node])
                for node in nodes[:count]
                if self.index.length[node] >= min_length
            ])
        finally:
            self.idle_scratches.append(scratch)


@cython.no_gc_clear
cdef class Scorer:
    def __cinit__(self, Index index not None, award):
        self.index = index
        for length in range(1, c.MAX_CELLS + 1):
            points, words = award(length)
            if not 0 <= points <= c.MAX_AWARD or words not in (0, 1):
                raise ValueError("an award is out of range")
            self.awards[length] = c.award_of(points, words)

    def score(self, tiles, size_t height, size_t width):
        cdef Scratch scratch = self.index.take_scratch()
        cdef c.Totals totals
        try:
            if not lay_out(&scratch.cells, self.index, (tiles,), height, width):
                return None
            with nogil:
                scored = small_score(scratch.small, _target, &scratch.cells, self.awards, &totals)
            return (totals.points, totals.words) if scored else None
        finally:
            self.index.idle_scratches.append(scratch)

    def score_lines(self, bytes text not None, size_t at, bytes is_tile not None, size, plain_q):
        if len(is_tile) != TWO_BYTES:
            raise ValueError("is_tile needs a byte for each character of one or two bytes")
        if at > <size_t>len(text):
            raise ValueError("that is past the end of the text")
        rows, columns = size
        cdef LineRules rules = LineRules(
            &self.index.index, &self.awards[0], is_tile, rows, columns, plain_q
        )
        cdef const uint8_t *rest = <const uint8_t *>text + at
        cdef size_t length = len(text) - at
        cdef char[1 << 15] out
        cdef Scratch scratch = self.index.take_scratch()
        with nogil:
            scanned = score_lines(scratch.small, _target, &rules, rest, length, out, sizeof(out))
        self.index.idle_scratches.append(scratch)
        return out[:scanned.written], at + scanned.read, not scanned.refused, scanned.saw_bare_q
