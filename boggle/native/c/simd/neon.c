/* The kernels for Arm's NEON. plain.c says what each primitive does. */
#include "targets.h"
#ifdef BUILDS_NEON
#include <arm_neon.h>

#define KERNEL(name) name##_neon
#define VECTOR_BYTES 16
#include "vectors.h"

/* Lanes of 32 bits. */

enum { WINDOW_BITS = 4 };
typedef uint32_t Choice; /* a bit for each lane */

INLINE Choice as_choice(uint32x4_t all_or_none) {
    return vaddvq_u32(all_or_none & (uint32x4_t){1, 2, 4, 8});
}

INLINE Choice nonzero(Lanes x) {
    return as_choice(vtstq_u32((uint32x4_t)x, (uint32x4_t)x));
}

INLINE Choice top_bit_set(Lanes x) {
    return as_choice(vcltzq_s32((int32x4_t)x));
}

/* Sixteen counts, a hexadecimal digit each. Counting bits would go through a vector register. */
INLINE uint32_t count_chosen(Choice chosen) {
    return 0x4332322132212110 >> 4 * chosen & 15;
}

/* The numbers of the four bytes of each entry i. */
INLINE uint8x16_t bytes_of_entries(Lanes i) {
    return (uint8x16_t)(i * 0x04040404 + 0x03020100);
}

INLINE void store_chosen(uint32_t *to, Lanes x, Choice chosen) {
    static const Lanes packing[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                      {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                      {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    store(to, (Lanes)vqtbl1q_u8((uint8x16_t)x, bytes_of_entries(packing[chosen])));
}

INLINE Lanes look_up_window(const uint32_t *table, Lanes i) {
    return (Lanes)vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), bytes_of_entries(i & 15));
}

/* A byte whose number is past the table becomes zero. */
INLINE Lanes look_up_byte(const uint8_t *table, int size, Lanes i) {
    uint8x16_t at = (uint8x16_t)(i | 0xffffff00);
    if (size == 32) return (Lanes)vqtbl2q_u8(vld1q_u8_x2(table), at);
    return (Lanes)vqtbl4q_u8(vld1q_u8_x4(table), at);
}

INLINE void gather_pairs(const void *table, const uint32_t *i, Lanes *first, Lanes *second) {
    const uint32_t (*pairs)[2] = table;
    uint32x4_t low = vcombine_u32(vld1_u32(pairs[i[0]]), vld1_u32(pairs[i[1]]));
    uint32x4_t high = vcombine_u32(vld1_u32(pairs[i[2]]), vld1_u32(pairs[i[3]]));
    *first = (Lanes)vuzp1q_u32(low, high);
    *second = (Lanes)vuzp2q_u32(low, high);
}

INLINE void look_up_halves(const uint64_t *table, int size, const uint32_t *i, Lanes halves[2]) {
    (void)size;
    gather_pairs(table, i, &halves[0], &halves[1]);
}

/* Lanes of 64 bits. */

INLINE Lanes64 count_bits_each64(Lanes64 x) {
    return (Lanes64)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)x))));
}

INLINE uint64_t sum64(Lanes64 x) {
    return vaddvq_u64((uint64x2_t)x);
}

INLINE bool any64(Lanes64 x) {
    return vmaxvq_u32((uint32x4_t)x) != 0;
}

/* A grid of bytes. */

INLINE uint32_t neighbours_in_set(const uint8_t *centre, ptrdiff_t width, uint32_t set) {
    uint32_t above, beside, below;
    memcpy(&above, centre - 1 - width, 4);
    memcpy(&beside, centre - 1, 4);
    memcpy(&below, centre - 1 + width, 4);
    uint8x16_t rows = (uint8x16_t)(uint32x4_t){above, beside, below, 0};
    uint8x8_t around = vqtbl1_u8(rows, vcreate_u8(0x0a09080604020100)) & 31;
    uint8x8_t byte_of_set = vtbl1_u8(vcreate_u8(set), around >> 3);
    uint8x8_t in_set = vtst_u8(byte_of_set, vdup_n_u8(1) << (around & 7));
    return vaddv_u8(in_set & vcreate_u8(0x8040201008040201));
}

#include "kernels.h"
#endif
