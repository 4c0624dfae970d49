# What _native.pyx uses of the C headers. Their comments say what each thing does.

from libc.stdint cimport int64_t, uint8_t, uint32_t

cdef extern from "c/targets.h" nogil:
    ctypedef enum Target:
        TARGET_PLAIN
        TARGET_NEON
        TARGET_AVX2
        TARGET_AVX512
    bint target_runs(Target target)

cdef extern from "c/index.h" nogil:
    enum:
        WALL
        MAX_SPELLING
    ctypedef struct Text:
        const void *data
        size_t length
        int kind
    ctypedef struct Index:
        uint32_t *offset
        uint8_t *length
    uint32_t char_at(Text text, size_t i)
    int spell(const Index *index, uint32_t letter, uint8_t *out)
    bint lines_ascend(Text text)
    bint index_build(Index *index, Text text)
    void index_free(Index *index)

cdef extern from "c/numbers.h" nogil:
    char *write_number(char *out, const char *before, int64_t number)

cdef extern from "c/lines.h" nogil:
    enum:
        MAX_CELLS
        TWO_BYTES
    ctypedef struct Cells:
        pass
    ctypedef struct Small:
        Cells cells
        uint32_t *hits
        uint8_t *seen
        uint8_t stamp
    ctypedef struct Totals:
        int64_t points
        int64_t words
    ctypedef struct LineRules:
        const uint8_t *is_tile
        const Totals *awards
        uint32_t rows
        uint32_t columns
        bint plain_q
        bint saw_bare_q
    void choose_vectors(bint wanted)
    bint cells_start(Cells *cells, size_t rows, size_t columns)
    bint cells_put(Cells *cells, uint32_t square, const uint8_t *symbols, size_t length)
    Small *small_new(const Index *index)
    void small_free(Small *small)
    int small_search(const Index *index, Small *small)
    bint is_first_hit(uint8_t *seen, uint8_t stamp, uint32_t node)
    bint small_score(const Index *index, Small *small, const Totals *awards, Totals *totals)
    bint score_lines(const Index *index, Small *small, LineRules *rules, const uint8_t *text,
                     size_t length, size_t *at, char *out, size_t room, size_t *written)

cdef extern from "c/large.h" nogil:
    enum:
        MAX_TILES
    ctypedef struct Walk:
        pass
    ctypedef struct Found:
        uint32_t offset
        uint32_t tiles
        Walk walk
    ctypedef struct Large:
        Found *found
        size_t found_count
        uint32_t width
    Large *large_new(const Index *index)
    void large_free(Large *large)
    void large_clear(const Index *index, Large *large)
    bint large_start(Large *large, size_t rows, size_t columns)
    void large_prune(const Index *index, Large *large, uint8_t min_length)
    bint large_put(Large *large, size_t row, size_t column, const uint8_t *symbols, size_t n)
    bint large_continue(const Index *index, Large *large)
    bint large_finish(const Index *index, Large *large)
    void retrace(const Large *large, Walk walk, uint32_t tiles, uint32_t *squares)
