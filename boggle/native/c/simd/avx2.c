/* The kernels for AVX2. plain.c says what each primitive does. */
#include "targets.h"
#ifdef BUILDS_AVX
#include <immintrin.h>
#include <stdint.h>

/* For each choice of eight lanes, the permutation that brings them to the front. It is filled as
 * the module loads, on any processor, so this code comes before the switch to AVX2. */
static uint32_t packing[256][8] __attribute__((aligned(32)));

__attribute__((constructor)) static void fill_packing(void) {
    for (uint32_t chosen = 0; chosen < 256; chosen++)
        for (uint32_t lane = 0, place = 0; lane < 8; lane++)
            if (chosen >> lane & 1) packing[chosen][place++] = lane;
}

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define KERNEL(name) name##_avx2
#define VECTOR_BYTES 32
#include "vectors.h"
#include "x86.h"

/* Lanes of 32 bits. */

enum { WINDOW_BITS = 3 };
typedef uint32_t Choice; /* a bit for each lane */

INLINE Choice top_bit_set(Lanes x) {
    return (Choice)_mm256_movemask_ps((__m256)x);
}

INLINE Choice nonzero(Lanes x) {
    return top_bit_set(all_if_zero(x)) ^ 0xff;
}

INLINE uint32_t count_chosen(Choice chosen) {
    return count_bits(chosen);
}

INLINE void store_chosen(uint32_t *to, Lanes x, Choice chosen) {
    store(to, (Lanes)_mm256_permutevar8x32_epi32((__m256i)x, (__m256i)load(packing[chosen])));
}

INLINE Lanes look_up_window(const uint32_t *table, Lanes i) {
    return (Lanes)_mm256_permutevar8x32_epi32((__m256i)load(table), (__m256i)i);
}

/* A shuffle reads 16 bytes, and gives zero where the top bit of its index is set. */
INLINE Lanes look_up_byte(const uint8_t *table, int size, Lanes i) {
    Lanes bytes = broadcast(0);
    for (int start = 0; start < size; start += 16) {
        __m256i part =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(table + start)));
        Lanes at = (i ^ (uint32_t)start) + 0x80808070;
        bytes |= (Lanes)_mm256_shuffle_epi8(part, (__m256i)at);
    }
    return bytes;
}

INLINE __m256 broadcast_pair(const void *table, uint32_t i) {
    int64_t pair;
    memcpy(&pair, (const char *)table + sizeof pair * i, sizeof pair);
    return (__m256)_mm256_set1_epi64x(pair);
}

/* The pairs i[0], i[1], i[4] and i[5]. Broadcasts and blends beat the gather instruction. */
INLINE __m256 gather_four(const void *table, const uint32_t *i) {
    __m256 low = _mm256_blend_ps(broadcast_pair(table, i[0]), broadcast_pair(table, i[1]), 0x0c);
    __m256 high = _mm256_blend_ps(broadcast_pair(table, i[4]), broadcast_pair(table, i[5]), 0xc0);
    return _mm256_blend_ps(low, high, 0xf0);
}

INLINE void gather_pairs(const void *table, const uint32_t *i, Lanes *first, Lanes *second) {
    __m256 some = gather_four(table, i);
    __m256 others = gather_four(table, i + 2);
    *first = (Lanes)_mm256_shuffle_ps(some, others, 0x88);
    *second = (Lanes)_mm256_shuffle_ps(some, others, 0xdd);
}

INLINE void look_up_halves(const uint64_t *table, int size, const uint32_t *i, Lanes halves[2]) {
    (void)size;
    gather_pairs(table, i, &halves[0], &halves[1]);
}

/* Lanes of 64 bits. */

INLINE __m256i count_bits_of_bytes(__m256i x) {
    __m256i in_nibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
                                         0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i nibble = _mm256_set1_epi8(0x0f);
    return _mm256_add_epi8(_mm256_shuffle_epi8(in_nibble, x & nibble),
                           _mm256_shuffle_epi8(in_nibble, _mm256_srli_epi32(x, 4) & nibble));
}

INLINE Lanes64 count_bits_each64(Lanes64 x) {
    return (Lanes64)_mm256_sad_epu8(count_bits_of_bytes((__m256i)x), _mm256_setzero_si256());
}

INLINE uint64_t sum64(Lanes64 x) {
    __m128i high = _mm256_extracti128_si256((__m256i)x, 1);
    __m128i pair = _mm_add_epi64(_mm256_castsi256_si128((__m256i)x), high);
    return (uint64_t)pair[0] + (uint64_t)pair[1];
}

INLINE bool any64(Lanes64 x) {
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
}

#include "kernels.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
