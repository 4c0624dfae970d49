# What the other compiled modules may cimport.

from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND

from boggle.native cimport kernels as c


# The instruction set in use, for KERNEL_FOR.
cdef c.Target current_target() noexcept nogil


cdef inline c.Text text_of(string) noexcept:
    """The characters of a `str`, which may be of a subclass."""
    return c.Text(PyUnicode_DATA(string), PyUnicode_GET_LENGTH(string), PyUnicode_KIND(string))


cdef inline int check_tile(tile) except -1:
    if not isinstance(tile, str) or PyUnicode_GET_LENGTH(tile) == 0:
        raise ValueError("a tile is a string of one letter or more")
    return 0


cdef inline bint is_hole(c.Text tile) noexcept:
    return c.char_at(tile, 0) == ord(".")


# The working memory of one search of a small board at a time.
cdef class Scratch:
    cdef c.Small *small
    cdef c.Cells cells


cdef class Index:
    cdef c.Index index
    cdef str text
    # A search takes working memory from these and gives it back, so threads never share any.
    cdef list idle_scratches
    cdef readonly list idle_walkers

    cdef Scratch take_scratch(self)
    cdef str word(self, size_t offset)


cdef class Scorer:
    cdef Index index
    cdef c.Award[c.MAX_CELLS + 1] awards
