/* The kernels in standard C, where a vector is one number. This file specifies the primitives.
 *
 * The operators + - * & | ^ ~ << >> work lane by lane on every target, also between a vector and
 * a number. Comparisons, casts and [] do not. No address needs to be aligned.
 */
#include "bits.h"

#define KERNEL(name) name##_plain

/* Lanes of 64 bits. */

enum { LANES64 = 1 };
typedef uint64_t Lanes64;

INLINE Lanes64 load64(const uint64_t *from) {
    return *from;
}

INLINE void store64(uint64_t *to, Lanes64 x) {
    *to = x;
}

/* A number, in every lane. */
INLINE Lanes64 broadcast64(uint64_t number) {
    return number;
}

/* Each lane's number of set bits. */
INLINE Lanes64 count_bits_each64(Lanes64 x) {
    return count_bits64(x);
}

/* The sum of the lanes. */
INLINE uint64_t sum64(Lanes64 x) {
    return x;
}

/* Whether any bit is set. */
INLINE bool any64(Lanes64 x) {
    return x != 0;
}

#include "kernels.h"
