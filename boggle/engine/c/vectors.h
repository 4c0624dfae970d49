/* Operations on vectors of eight 32-bit lanes, for processors with AVX2. */
#pragma once
#include "bits.h"
#include "targets.h"

/* Only functions marked AVX2 use newer instructions, and only if use_avx2 is set. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

static bool use_avx2;
#ifdef AVX2

typedef uint32_t U8 __attribute__((vector_size(32), aligned(4), may_alias)); /* eight lanes */
typedef int32_t I8 __attribute__((vector_size(32)));
typedef float F8 __attribute__((vector_size(32)));

#define AT(array, i) (*(U8 *)((array) + (i)))

/* For each set of lanes, the permutation that packs them to the front. */
static uint32_t packing[256][8];

static void prepare_packing(void) {
    for (int lanes = 0; lanes < 256; lanes++)
        for (int lane = 0, n = 0; lane < 8; lane++)
            if (lanes >> lane & 1) packing[lanes][n++] = lane;
}

/* table[i % 8], in each lane. */
AVX2 INLINE U8 look_up(U8 table, U8 i) {
    return (U8)_mm256_permutevar8x32_epi32((__m256i)table, (__m256i)i);
}

/* A set of lanes, moved to the front. */
AVX2 INLINE U8 pack(U8 x, uint32_t lanes) {
    return look_up(x, AT(packing[lanes], 0));
}

AVX2 INLINE U8 blend_by_sign(U8 clear, U8 set, U8 sign) {
    return (U8)_mm256_blendv_ps((__m256)clear, (__m256)set, (__m256)sign);
}

/* table[i], for i below 32. */
AVX2 INLINE U8 look_up32(const uint32_t *table, U8 i) {
    U8 low = blend_by_sign(look_up(AT(table, 0), i), look_up(AT(table, 8), i), i << 28);
    U8 high = blend_by_sign(look_up(AT(table, 16), i), look_up(AT(table, 24), i), i << 28);
    return blend_by_sign(low, high, i << 27);
}

/* bytes[i], for i below 32. */
AVX2 INLINE U8 look_up_byte(const uint8_t *bytes, U8 i) {
    __m256i low = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
    __m256i high = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes + 1));
    __m256i at = (__m256i)(i | 0x80808000); /* the upper bytes become zero */
    return blend_by_sign((U8)_mm256_shuffle_epi8(low, at), (U8)_mm256_shuffle_epi8(high, at),
                         i << 27);
}

AVX2 INLINE U8 count_bits8(U8 x) {
    const __m256i in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    U8 in_byte = (U8)_mm256_shuffle_epi8(in_nibble, (__m256i)(x & 0x0f0f0f0f)) +
                 (U8)_mm256_shuffle_epi8(in_nibble, (__m256i)(x >> 4 & 0x0f0f0f0f));
    return in_byte * 0x01010101 >> 24;
}

/* The number of each lane's one set bit: its exponent as a float. */
AVX2 INLINE U8 bit_number(U8 bit) {
    return (((U8) __builtin_convertvector((I8)bit, F8) >> 23) - 127) & 31;
}

AVX2 INLINE uint32_t signs(U8 x) {
    return _mm256_movemask_ps((__m256)x);
}
AVX2 INLINE uint32_t nonzero(U8 x) {
    return signs((U8)(x == 0)) ^ 255;
}
#endif
