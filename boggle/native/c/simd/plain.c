/* The kernels in standard C, where a vector is one number. This file specifies the primitives.
 *
 * The operators + - * & | ^ ~ << >> work lane by lane on every target, also between a vector and
 * a number. Comparisons, casts and [] do not. No address needs to be aligned.
 */
#include "bits.h"

#define KERNEL(name) name##_plain

/* Lanes of 32 bits. */

enum { LANES = 1, WINDOW_BITS = 7 };
typedef uint32_t Lanes;
typedef uint32_t Choice; /* some of the lanes */

INLINE Lanes load(const uint32_t *from) {
    return *from;
}

INLINE void store(uint32_t *to, Lanes x) {
    *to = x;
}

/* A number, in every lane. */
INLINE Lanes broadcast(uint32_t number) {
    return number;
}

/* 0, 1, 2 and so on. */
INLINE Lanes lane_numbers(void) {
    return 0;
}

/* All bits where a lane is zero, and none elsewhere. */
INLINE Lanes all_if_zero(Lanes x) {
    return 0 - (uint32_t)(x == 0);
}

/* The number of each lane's one set bit. For a lane of zero, any number below 32. */
INLINE Lanes bit_number(Lanes bit) {
    return lowest_bit(bit | 1u << 31);
}

INLINE Choice nonzero(Lanes x) {
    return x != 0;
}

INLINE Choice top_bit_set(Lanes x) {
    return x >> 31;
}

INLINE uint32_t count_chosen(Choice chosen) {
    return chosen;
}

/* Store the chosen lanes side by side, in order. The rest of a whole vector is overwritten. */
INLINE void store_chosen(uint32_t *to, Lanes x, Choice chosen) {
    (void)chosen;
    *to = x;
}

/* table[i], taking only the lowest WINDOW_BITS of i. */
INLINE Lanes look_up_window(const uint32_t *table, Lanes i) {
    return table[i & ((1 << WINDOW_BITS) - 1)];
}

/* table[i], in a table of 64 bytes, for i below `size`: a constant, 32 or 64. */
INLINE Lanes look_up_byte(const uint8_t *table, int size, Lanes i) {
    (void)size;
    return table[i];
}

/* table[i] for a vector of i in memory, where an entry is a struct of two 32-bit numbers. */
INLINE void gather_pairs(const void *table, const uint32_t *i, Lanes *first, Lanes *second) {
    const uint32_t *pair = (const uint32_t *)table + 2 * (size_t)*i;
    *first = pair[0];
    *second = pair[1];
}

/* The low and high halves of table[i], likewise, in a table of `size`: a constant, 32 or 64. */
INLINE void look_up_halves(const uint64_t *table, int size, const uint32_t *i, Lanes halves[2]) {
    (void)size;
    halves[0] = (uint32_t)table[*i];
    halves[1] = (uint32_t)(table[*i] >> 32);
}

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

/* A grid of bytes. */

/* A bit for each of a byte's eight neighbours, in reading order: whether the set has the bit that
 * its lowest five bits name. The byte after each row of neighbours may be read too. */
INLINE uint32_t neighbours_in_set(const uint8_t *centre, ptrdiff_t width, uint32_t set) {
    const ptrdiff_t step[8] = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
    uint32_t result = 0;
    for (int d = 0; d < 8; d++)
        result |= (set >> (centre[step[d]] & 31) & 1) << d;
    return result;
}

#include "kernels.h"
