# The C that several compiled modules use. The headers say what each thing does.

from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

cdef extern from "targets.h" nogil:
    ctypedef enum Target:
        TARGET_PLAIN
        TARGET_NEON
        TARGET_AVX2
        TARGET_AVX512
    bint target_runs(Target target)

cdef extern from "index.h" nogil:
    enum:
        WALL
        MAX_SPELLING
    ctypedef struct Text:
        const void *data
        size_t length
        int kind
    ctypedef struct Index:
        Text text
        uint32_t *offset
        uint8_t *length
    uint32_t char_at(Text text, size_t i)
    int spell(const Index *index, uint32_t letter, uint8_t *out)
    size_t spell_all(const Index *index, Text letters, uint8_t *out)

cdef extern from "cells.h" nogil:
    enum:
        MAX_CELLS
    ctypedef struct Cells:
        pass
    bint cells_start(Cells *cells, size_t rows, size_t columns)
    bint cells_put(Cells *cells, uint32_t square, const uint8_t *symbols, size_t length)

cdef extern from "awards.h" nogil:
    enum:
        MAX_AWARD
    ctypedef struct Totals:
        int64_t points
        int64_t words
    ctypedef uint64_t Award
    Award award_of(uint32_t points, bint counts)

# Its functions are linked into _core alone.
cdef extern from "core/small.h" nogil:
    ctypedef struct Small:
        pass
