# cython: language_level=3, auto_pickle=False
"""The compiled search's door: Python values in and out. The work is done in the C headers."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free, malloc

from boggle.engine cimport kernels as c

_TARGETS = {
    "AVX-512": c.TARGET_AVX512,
    "AVX2": c.TARGET_AVX2,
    "NEON": c.TARGET_NEON,
    "portable": c.TARGET_PLAIN,
}
cdef c.Target _target


def targets():
    return [name for name, target in _TARGETS.items() if c.target_runs(target)]


def use_target(name):
    global _target
    if name not in targets():
        raise ValueError(f"this processor cannot run {name}")
    _target = _TARGETS[name]
    c.choose_vectors(_target != c.TARGET_PLAIN)


def target():
    return next(name for name, target in _TARGETS.items() if target == _target)


cdef c.Target current_target() noexcept nogil:
    return _target


use_target(targets()[0])


def lines_ascend(str text not None):
    return c.lines_ascend(_text(text))


cdef inline c.Text _text(text):
    """The characters of a `str`, which may be of a subclass."""
    return c.Text(PyUnicode_DATA(text), PyUnicode_GET_LENGTH(text), PyUnicode_KIND(text))


# A path, from its squares in a framed grid of some width.
ctypedef object (*PathForm)(const uint32_t *squares, uint32_t count, uint32_t width)


cdef object _as_tuple(const uint32_t *squares, uint32_t count, uint32_t width):
    return tuple([(squares[i] // width - 1, squares[i] % width - 1) for i in range(count)])


cdef object _as_json(const uint32_t *squares, uint32_t count, uint32_t width):
    cdef char[32 * c.MAX_TILES] text
    cdef char *end = text
    cdef uint32_t i
    for i in range(count):
        end = c.write_number(end, <char *>"], [" if i else <char *>"[[", squares[i] // width - 1)
        end = c.write_number(end, ", ", squares[i] % width - 1)
    end[0] = end[1] = ord("]")
    return text[:end + 2 - text].decode("ascii")


cdef class _Scratch:
    """The working memory of one search at a time."""

    def __dealloc__(self):
        c.small_free(self.small)
        c.large_free(self.large)
        free(self.symbols)

    cdef size_t spell(self, const c.Index *index, tile) except 0:
        """Put a tile's symbols in `self.symbols`, and return how many they are."""
        if not isinstance(tile, str) or PyUnicode_GET_LENGTH(tile) == 0:
            raise ValueError("a tile is a string of one letter or more")
        cdef c.Text text = _text(tile)
        cdef size_t i, count = 0
        if self.room < text.length * c.MAX_SPELLING:
            free(self.symbols)
            self.symbols = <uint8_t *>malloc(text.length * c.MAX_SPELLING)
            self.room = text.length * c.MAX_SPELLING if self.symbols else 0
            if not self.symbols:
                raise MemoryError
        if c.char_at(text, 0) == ord("."):
            self.symbols[0] = c.WALL
            return 1
        for i in range(text.length):
            count += c.spell(index, c.char_at(text, i), self.symbols + count)
        return count


cdef class Index:
    def __cinit__(self, str text not None):
        cdef c.Text lines = _text(text)
        cdef bint built
        if not c.lines_ascend(lines):
            raise ValueError("an index is built from sorted, distinct lines")
        self.text, self.idle = text, []
        with nogil:
            built = c.index_build(&self.index, lines)
        if not built:
            raise MemoryError

    def __dealloc__(self):
        c.index_free(&self.index)

    cdef _Scratch take(self):
        cdef _Scratch scratch
        try:
            return self.idle.pop()
        except IndexError:
            scratch = _Scratch()
        scratch.small = c.small_new(&self.index)
        if not scratch.small:
            raise MemoryError
        return scratch

    cdef str word(self, size_t offset):
        cdef c.Text text = _text(self.text)
        cdef size_t end = offset
        while c.char_at(text, end) != ord("\n"):
            end += 1
        return self.text[offset:end]

    cdef bint lay_out(self, _Scratch scratch, rows, size_t height, size_t width) except -1:
        """Put a small board's tiles, given in rows of any length, in the scratch's cells."""
        cdef uint32_t square = 0
        cdef size_t count
        if not c.cells_start(&scratch.small.cells, height, width):
            return False
        for row in rows:
            for tile in row:
                if square == height * width:
                    raise ValueError("more tiles than squares")
                count = scratch.spell(&self.index, tile)
                if not c.cells_put(&scratch.small.cells, square, scratch.symbols, count):
                    return False
                square += 1
        return True

    def small_words(self, rows, min_length):
        cdef _Scratch scratch = self.take()
        cdef int count = -1
        try:
            if self.lay_out(scratch, rows, len(rows), len(rows[0])):
                with nogil:
                    count = c.small_search(&self.index, scratch.small)
            if count < 0:
                return None
            return sorted([
                self.word(self.index.offset[node])
                for node in scratch.small.hits[:count]
                if c.is_first_hit(scratch.small.seen, scratch.small.stamp, node)
                and self.index.length[node] >= min_length
            ])
        finally:
            self.idle.append(scratch)

    def words(self, rows, min_length):
        words, _, undecided = self.search(rows, min_length, NULL)
        return words, undecided

    def paths(self, rows, min_length):
        words, paths, undecided = self.search(rows, min_length, _as_tuple)
        return dict(zip(words, paths)), undecided

    def json_paths(self, rows, min_length):
        words, paths, undecided = self.search(rows, min_length, _as_json)
        return dict(zip(words, paths)), undecided

    cdef search(self, rows, min_length, PathForm form):
        cdef _Scratch scratch = self.take()
        try:
            if not scratch.large:
                scratch.large = c.large_new(&self.index)
            if not scratch.large:
                raise MemoryError
            self.run(scratch, rows, min(max(min_length, 0), 255))
            return self.collect(scratch.large, min_length, form)
        finally:
            if scratch.large:
                c.large_clear(&self.index, scratch.large)
            self.idle.append(scratch)

    cdef run(self, _Scratch scratch, tuple rows, uint8_t min_length):
        cdef size_t i, j, count, height = len(rows), width = len(rows[0])
        cdef bint more = True
        cdef tuple row
        if not c.large_start(scratch.large, height, width):
            raise MemoryError
        c.large_prune(&self.index, scratch.large, min_length)
        for i in range(height):
            PyErr_CheckSignals()
            row = rows[i]
            for j in range(width):
                count = scratch.spell(&self.index, row[j])
                if not c.large_put(scratch.large, i, j, scratch.symbols, count):
                    raise MemoryError
        while more:
            with nogil:
                more = c.large_continue(&self.index, scratch.large)
            PyErr_CheckSignals()
        if not c.large_finish(&self.index, scratch.large):
            raise MemoryError

    cdef collect(self, c.Large *large, min_length, PathForm form):
        cdef uint32_t[c.MAX_TILES] squares
        cdef c.Found found
        cdef list words = [], paths = [], undecided = []
        for found in large.found[:large.found_count]:
            word = self.word(found.offset)
            if len(word) < min_length:
                continue
            (words if found.tiles else undecided).append(word)
            if found.tiles and form:
                c.retrace(large, found.walk, found.tiles, squares)
                paths.append(form(squares, found.tiles, large.width))
        return words, paths, undecided


cdef class Scorer:
    def __cinit__(self, Index index not None, award):
        self.index = index
        for length in range(1, c.MAX_CELLS + 1):
            self.awards[length].points, self.awards[length].words = award(length)
            if not 0 <= self.awards[length].points < 2**32 or self.awards[length].words not in (0, 1):
                raise ValueError("an award is out of range")

    def score(self, tiles, size_t height, size_t width):
        cdef _Scratch scratch = self.index.take()
        cdef c.Totals totals
        cdef bint scored = False
        try:
            if self.index.lay_out(scratch, (tiles,), height, width):
                with nogil:
                    scored = c.small_score(&self.index.index, scratch.small, self.awards, &totals)
            return (totals.points, totals.words) if scored else None
        finally:
            self.index.idle.append(scratch)

    def score_lines(self, bytes text not None, size_t at, bytes is_tile not None, size, bint plain_q):
        if len(is_tile) != c.TWO_BYTES:
            raise ValueError("is_tile needs a byte for each character of one or two bytes")
        cdef c.LineRules rules
        rules.is_tile, rules.awards = is_tile, &self.awards[0]
        rules.rows, rules.columns = size
        rules.plain_q, rules.saw_bare_q = plain_q, False
        cdef const uint8_t *lines = text
        cdef size_t length = len(text), written
        cdef char[1 << 15] out
        cdef bint accepted
        cdef _Scratch scratch = self.index.take()
        with nogil:
            accepted = c.score_lines(
                &self.index.index, scratch.small, &rules, lines, length, &at, out, sizeof(out), &written
            )
        self.index.idle.append(scratch)
        return out[:written], at, accepted, rules.saw_bare_q


cdef class CellScorer:
    def __cinit__(self, Scorer scorer not None):
        self.scorer = scorer
        self.scratch = scorer.index.take()

    cdef bint score(self, const c.Cells *cells, c.Totals *totals) noexcept nogil:
        self.scratch.small.cells = cells[0]
        return c.small_score(&self.scorer.index.index, self.scratch.small, self.scorer.awards, totals)
