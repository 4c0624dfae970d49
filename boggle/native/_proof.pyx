# cython: language_level=3, auto_pickle=False, freethreading_compatible=True
"""The compiled proof's door: Python values in and out. c/proof/proof.h says what each thing does."""

from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from boggle.native._core cimport current_target
from boggle.native.kernels cimport Target

cdef extern from "c/proof/proof.h" nogil:
    enum:
        MAX_SQUARES
    ctypedef uint16_t Letter
    ctypedef enum Outcome:
        FINISHED
        PAUSED
        OUT_OF_MEMORY
    ctypedef struct Position:
        Letter rack[MAX_SQUARES]
        uint64_t board
    ctypedef struct Buffer:
        void *data
    ctypedef struct Job:
        uint32_t squares, thinning
        int64_t target, budget
        uint64_t salt
        Position at
        Buffer boards
        size_t board_count
    ctypedef struct Level:
        size_t count
    ctypedef struct Prover:
        Job job
        Target instructions
        Letter stop[MAX_SQUARES]
        uint32_t letters
        Level levels[MAX_SQUARES + 1]
    uint32_t most_letters(uint32_t squares)
    bint prover_build(Prover *prover, uint32_t rows, uint32_t columns, uint32_t letters,
                      const Letter *text, const int64_t *points, size_t count)
    void prover_free(Prover *prover)
    Outcome prover_walk(Prover *prover)
    int prover_descend(Prover *prover)
    Outcome prover_place(Prover *prover)

cdef int64_t UNREACHABLE = 1LL << 60  # no list earns this much


def supports(uint32_t squares, letters):
    return 0 < squares <= MAX_SQUARES and letters <= most_letters(squares)


cdef class Kernel:
    """It has working memory of its own, so one thread may use it at a time."""

    cdef Prover prover
    cdef bint at_whole_rack

    def __cinit__(self, size, uint32_t letters, str text not None, const int64_t[::1] points not None):
        cdef uint32_t rows, columns
        rows, columns = size
        if not (rows <= columns <= MAX_SQUARES and supports(rows * columns, letters)):
            raise ValueError("the board or the alphabet is too large")
        if not 0 < text.count("\0") == len(points):
            raise ValueError("each word ends in a zero, and has its points")
        cdef bytes coded = text.encode("utf-16")  # a mark, and then this processor's byte order
        cdef const Letter *start = <const Letter *><const char *>coded + 1
        cdef bint built
        with nogil:
            built = prover_build(&self.prover, rows, columns, letters, start, &points[0], points.shape[0])
        if not built:
            raise MemoryError

    def __dealloc__(self):
        prover_free(&self.prover)

    cdef write(self, Letter *out, tuple rack, uint32_t highest):
        if len(rack) != self.prover.job.squares or rack != tuple(sorted(rack, reverse=True)):
            raise ValueError("a rack has a letter for each square, rarest first")
        if not 1 <= min(rack) <= max(rack) <= highest:
            raise ValueError("no such letter")
        memset(out, 0, MAX_SQUARES * sizeof(Letter))
        for i, letter in enumerate(rack):
            out[i] = letter

    cdef start(self, uint64_t board, int64_t budget, uint32_t thinning, uint64_t salt):
        cdef Job *job = &self.prover.job
        job.at.board, job.budget, job.thinning, job.salt = board, budget, min(thinning, 32), salt
        job.board_count = 0
        self.prover.instructions = current_target()

    cdef aim(self, rack, target):
        self.at_whole_rack = False
        self.write(self.prover.job.at.rack, rack, self.prover.letters)
        self.prover.job.target = min(max(target, 1), UNREACHABLE)

    def walk(self, rack, board, stop, target, budget):
        cdef Job *job = &self.prover.job
        cdef Outcome outcome
        self.aim(rack, target)
        self.write(self.prover.stop, stop, self.prover.letters + 1)
        self.start(board, budget, 0, 0)
        with nogil:
            outcome = prover_walk(&self.prover)
        if outcome == OUT_OF_MEMORY:
            raise MemoryError
        cdef const Letter *found = <const Letter *>job.boards.data
        boards = [
            tuple([letter for letter in (found + i * MAX_SQUARES)[:job.squares]])
            for i in range(job.board_count)
        ]
        if outcome == FINISHED:
            return boards, None
        return boards, (tuple([letter or 1 for letter in job.at.rack[:job.squares]]), job.at.board)

    def descend(self, rack, target):
        cdef int chosen
        self.aim(rack, target)
        with nogil:
            chosen = prover_descend(&self.prover)
        if chosen < 0:
            raise MemoryError
        self.at_whole_rack = chosen == len(rack)
        return [self.prover.levels[depth].count for depth in range(chosen + 1)]

    def place(self, budget, thinning, salt):
        cdef Outcome outcome
        if not self.at_whole_rack:
            raise ValueError("descend to a whole rack first")
        self.start(0, budget, thinning, salt)
        with nogil:
            outcome = prover_place(&self.prover)
        if outcome == OUT_OF_MEMORY:
            raise MemoryError
        return outcome == FINISHED
