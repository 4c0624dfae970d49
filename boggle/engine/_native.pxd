# What the other compiled modules may cimport.

from boggle.engine cimport kernels as c


# The instruction set in use, for KERNEL_FOR.
cdef c.Target current_target() noexcept nogil


cdef class _Scratch


cdef class Index:
    cdef c.Index index
    cdef str text
    cdef list idle  # scratches; a search takes one for itself, so threads never share one

    cdef _Scratch take(self)
    cdef str word(self, size_t offset)
    cdef bint lay_out(self, _Scratch scratch, rows, size_t height, size_t width) except -1
    cdef search(self, rows, min_length, object (*form)(const c.uint32_t *, c.uint32_t, c.uint32_t))
    cdef run(self, _Scratch scratch, tuple rows, c.uint8_t min_length)
    cdef collect(self, c.Large *large, min_length, object (*form)(const c.uint32_t *, c.uint32_t, c.uint32_t))


cdef class _Scratch:
    cdef c.Small *small
    cdef c.Large *large
    cdef c.uint8_t *symbols
    cdef size_t room

    cdef size_t spell(self, const c.Index *index, tile) except 0


cdef class Scorer:
    cdef Index index
    cdef c.Totals[c.MAX_CELLS + 1] awards


# `CellScorer(scorer)` has working memory of its own, so it serves one thread at a time.
cdef class CellScorer:
    cdef Scorer scorer
    cdef _Scratch scratch

    # False if the board is too repetitive.
    cdef bint score(self, const c.Cells *cells, c.Totals *totals) noexcept nogil
