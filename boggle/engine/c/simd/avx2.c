/* The kernels for AVX2. plain.c says what each primitive does. */
#include "targets.h"
#ifdef BUILDS_AVX
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#include "bits.h"

#define KERNEL(name) name##_avx2

INLINE __m256i count_bits_of_bytes(__m256i x) {
    __m256i in_nibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
                                         0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i nibble = _mm256_set1_epi8(0x0f);
    return _mm256_add_epi8(_mm256_shuffle_epi8(in_nibble, x & nibble),
                           _mm256_shuffle_epi8(in_nibble, _mm256_srli_epi32(x, 4) & nibble));
}

/* Lanes of 64 bits. */

enum { LANES64 = 4 };
typedef uint64_t Lanes64 __attribute__((vector_size(32)));

INLINE Lanes64 load64(const uint64_t *from) {
    Lanes64 x;
    memcpy(&x, from, sizeof x);
    return x;
}

INLINE void store64(uint64_t *to, Lanes64 x) {
    memcpy(to, &x, sizeof x);
}

INLINE Lanes64 broadcast64(uint64_t number) {
    return (Lanes64){0} + number;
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
