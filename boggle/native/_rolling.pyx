# cython: language_level=3, auto_pickle=False, cdivision=True, freethreading_compatible=True
"""`letters.dice.roll` with Paulson's generator, draw for draw."""

from libc.stdint cimport uint64_t

cdef uint64_t MULTIPLIER = 16807
cdef uint64_t MODULUS = 2147483647


cdef inline Py_ssize_t draw(uint64_t *state, uint64_t bound) noexcept:
    """`random_nat`, for a bound from 1 to MODULUS - 1."""
    cdef uint64_t bucket = bound
    while bucket >= bound:
        state[0] = MULTIPLIER * state[0] % MODULUS
        bucket = (state[0] - 1) // ((MODULUS - 1) // bound)
    return bucket


def roll(tuple dice, Py_ssize_t squares, uint64_t state):
    cdef list placed = list(dice)
    cdef tuple die
    cdef Py_ssize_t i, j
    for i in range(len(placed) - 1, 0, -1):
        j = draw(&state, i + 1)
        placed[i], placed[j] = placed[j], placed[i]
    del placed[squares:]
    for i in range(squares):
        die = placed[i]
        if not die:
            raise ValueError("a die has no faces")
        placed[i] = die[draw(&state, len(die))]
    return tuple(placed), state
