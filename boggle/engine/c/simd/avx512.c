/* The kernels for AVX-512, as in Ice Lake and Zen 4. plain.c says what each primitive does.
 *
 * With EMULATE_AVX512, SIMDe stands in for the intrinsics, so that any processor can test this.
 */
#include "targets.h"
#ifdef BUILDS_AVX

#ifdef EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#elif defined(__clang__)
#include <immintrin.h>
#pragma clang attribute push(                                                                      \
    __attribute__((target("avx512f,avx512bw,avx512vpopcntdq,bmi,bmi2,popcnt"))),                   \
    apply_to = function)
#else
#include <immintrin.h>
#pragma GCC target("avx512f,avx512bw,avx512vpopcntdq,bmi,bmi2,popcnt")
#endif
#include "bits.h"

#define KERNEL(name) name##_avx512

/* Lanes of 64 bits. */

enum { LANES64 = 8 };
typedef uint64_t Lanes64 __attribute__((vector_size(64)));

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
    return (Lanes64)_mm512_popcnt_epi64((__m512i)x);
}

INLINE uint64_t sum64(Lanes64 x) {
    __m256i four = _mm256_add_epi64(_mm512_castsi512_si256((__m512i)x),
                                    _mm512_extracti64x4_epi64((__m512i)x, 1));
    __m128i two = _mm_add_epi64(_mm256_castsi256_si128(four), _mm256_extracti128_si256(four, 1));
    return (uint64_t)two[0] + (uint64_t)two[1];
}

INLINE bool any64(Lanes64 x) {
    return _mm512_test_epi64_mask((__m512i)x, (__m512i)x) != 0;
}

#include "kernels.h"

#if defined(__clang__) && !defined(EMULATE_AVX512)
#pragma clang attribute pop
#endif
#endif
