/* The primitives that GCC's vector types give every instruction set alike. plain.c says what they
 * do. Define VECTOR_BYTES first. All these targets are little-endian.
 */
#pragma once
#include "bits.h"

enum { LANES = VECTOR_BYTES / 4, LANES64 = VECTOR_BYTES / 8 };
typedef uint32_t Lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t Lanes64 __attribute__((vector_size(VECTOR_BYTES)));

/* As arrays hold them. Unlike memcpy, these tell the compiler what a store cannot change. */
typedef Lanes StoredLanes __attribute__((aligned(4)));
typedef Lanes64 StoredLanes64 __attribute__((aligned(1), may_alias));

INLINE Lanes load(const uint32_t *from) {
    return *(const StoredLanes *)from;
}

INLINE void store(uint32_t *to, Lanes x) {
    *(StoredLanes *)to = x;
}

INLINE Lanes broadcast(uint32_t number) {
    return (Lanes){0} + number;
}

INLINE Lanes lane_numbers(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers);
}

INLINE Lanes all_if_zero(Lanes x) {
    return (Lanes)(x == 0);
}

/* A power of two, as a float, has its number in its exponent. */
INLINE Lanes bit_number(Lanes bit) {
    typedef int32_t Signed __attribute__((vector_size(VECTOR_BYTES)));
    typedef float Floats __attribute__((vector_size(VECTOR_BYTES)));
    Lanes exponent = (Lanes) __builtin_convertvector((Signed)bit, Floats) >> 23;
    return (exponent - 127) & 31;
}

INLINE Lanes64 load64(const uint64_t *from) {
    return *(const StoredLanes64 *)from;
}

INLINE void store64(uint64_t *to, Lanes64 x) {
    *(StoredLanes64 *)to = x;
}

INLINE Lanes64 broadcast64(uint64_t number) {
    return (Lanes64){0} + number;
}
