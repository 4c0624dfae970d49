# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
"""The compiled search for best paths: Python values in and out. The work is in c/special/."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport INT32_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from boggle.native._core cimport Index


cdef extern from "special.h" nogil:
    ctypedef bint bool
    const uint32_t BLANK_LETTER
    enum:
        IS_FIRST
        IS_LAST
        IS_ENTRY
        IS_EXIT
    ctypedef struct Trie "Index":
        uint32_t *offset
        uint32_t *rank
        uint32_t characters
    ctypedef struct Cell:
        uint32_t letter, square, value
        uint8_t factor, flags
    ctypedef struct Layout:
        const Cell *cells
        const uint32_t *starts
        uint32_t cell_count, square_count, stride, blanks
    ctypedef struct Request:
        size_t shortest, longest
        uint64_t most_looks
        void *listener
        bool (*found)(void *, uint32_t, uint64_t, const uint32_t *, uint32_t) noexcept nogil
        bool (*may_go_on)(void *) noexcept nogil
    ctypedef enum Outcome:
        FINISHED
        STOPPED
        OVER_LIMIT
        OUT_OF_MEMORY
        TOO_BIG
    Outcome special_search(const Trie *index, const Layout *layout, const Request *request)


class OverLimit(Exception):
    """The search looked at more cells than it was allowed to."""


cdef class _Board:
    """A board's cells, laid out for the search."""

    cdef Layout layout
    cdef Cell *cells
    cdef uint32_t *starts

    def __dealloc__(self):
        free(self.cells)
        free(self.starts)

    cdef fill(self, const Trie *trie, rows, dict links, dict values, factors):
        cdef size_t r, c, height = len(rows), width = len(rows[0])
        cdef size_t cell_count = sum(len(links[tile]) for row in rows for tile in row)
        cdef size_t square_count = (height + 2) * (width + 2)
        if max(cell_count, square_count) >= INT32_MAX:
            raise MemoryError
        self.cells = <Cell *>calloc(cell_count + 1, sizeof(Cell))
        self.starts = <uint32_t *>calloc(square_count + 1, sizeof(uint32_t))
        if not self.cells or not self.starts:
            raise MemoryError
        self.layout = Layout(self.cells, self.starts, 0, square_count, width + 2, 0)
        chains = {}
        for tile in links:
            chains[tile] = [_as_numbers(trie, link, values) for link in links[tile]]
        for r in range(height):
            PyErr_CheckSignals()
            for c in range(width):
                bonus = factors[r][c] if factors else (1, 1)
                self.add((r + 1) * (width + 2) + c + 1, chains[rows[r][c]], bonus)
        for c in range(square_count):  # from each square's count to where its cells start
            self.starts[c + 1] += self.starts[c]

    cdef add(self, uint32_t square, list chain, bonus):
        cdef uint32_t letter, value, letter_factor
        cdef uint8_t flags, word_factor
        letter_factor, word_factor = bonus
        for letter, value, flags in chain:
            self.cells[self.layout.cell_count] = Cell(
                letter, square, value * letter_factor, word_factor if flags & IS_FIRST else 1, flags
            )
            self.layout.cell_count += 1
            if letter == BLANK_LETTER:
                self.layout.blanks += 1
        self.starts[square + 1] = len(chain)


cdef tuple _as_numbers(const Trie *trie, link, dict values):
    """A link's letter, value and flags."""
    cdef uint32_t character = ord(link.letter)
    cdef uint32_t letter = trie.rank[character] if character < trie.characters else 0
    flags = (
        (IS_FIRST if link.is_first else 0)
        | (IS_LAST if link.is_last else 0)
        | (IS_ENTRY if link.is_entry else 0)
        | (IS_EXIT if link.is_exit else 0)
    )
    return BLANK_LETTER if link.letter == "*" else letter, values.get(link.letter, 0), flags


cdef class _Listener:
    """The words so far, or the exception that stopped the search."""

    cdef Index index
    cdef uint32_t stride
    cdef list positions  # by square, so that paths share them
    cdef dict found
    cdef object error

    cdef position(self, uint32_t square):
        if self.positions[square] is None:
            self.positions[square] = square // self.stride - 1, square % self.stride - 1
        return self.positions[square]

    cdef add(self, uint32_t node, uint64_t value, const uint32_t *squares, uint32_t count):
        cdef uint32_t i
        path = tuple([self.position(squares[i]) for i in range(count)])
        self.found[self.index.word(self.index.index.offset[node])] = value, path


cdef bool _found(
    void *listener, uint32_t node, uint64_t value, const uint32_t *squares, uint32_t count
) noexcept with gil:
    try:
        (<_Listener>listener).add(node, value, squares, count)
    except BaseException as error:
        (<_Listener>listener).error = error
    return (<_Listener>listener).error is None


cdef bool _may_go_on(void *listener) noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        (<_Listener>listener).error = error
    return (<_Listener>listener).error is None


def search(Index index not None, rows, dict links, dict values, factors, lengths, most_looks):
    """`best_paths.search`, in alphabetical order; or None if a word or its points are too big.

    `links` has those of each tile. `factors` has a pair for each square, or is empty.
    """
    cdef const Trie *trie = <const Trie *>&index.index
    cdef _Board board = _Board()
    board.fill(trie, rows, links, values, factors)
    cdef _Listener listener = _Listener()
    listener.index = index
    listener.stride = board.layout.stride
    listener.positions = [None] * board.layout.square_count
    listener.found = {}
    cdef Request request
    request.longest = min(lengths.stop - 1, board.layout.cell_count)
    request.shortest = min(lengths.start, request.longest + 1)
    request.most_looks = min(most_looks, 2**63)
    request.listener = <void *>listener
    request.found = _found
    request.may_go_on = _may_go_on
    cdef Outcome outcome
    with nogil:
        outcome = special_search(trie, &board.layout, &request)
    if listener.error is not None:
        raise listener.error
    if outcome == OVER_LIMIT:
        raise OverLimit
    if outcome == OUT_OF_MEMORY:
        raise MemoryError
    return listener.found if outcome == FINISHED else None
