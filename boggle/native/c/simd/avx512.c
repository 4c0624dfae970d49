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

#define KERNEL(name) name##_avx512
#define VECTOR_BYTES 64
#include "vectors.h"
#include "x86.h"

/* Lanes of 32 bits. */

enum { WINDOW_BITS = 5 };
typedef uint16_t Choice; /* a bit for each lane */

INLINE Choice nonzero(Lanes x) {
    return _mm512_test_epi32_mask((__m512i)x, (__m512i)x);
}

INLINE Choice top_bit_set(Lanes x) {
    return _mm512_test_epi32_mask((__m512i)x, (__m512i)broadcast(1u << 31));
}

INLINE uint32_t count_chosen(Choice chosen) {
    return count_bits(chosen);
}

/* Compressing straight to memory is very slow on Zen 4. */
INLINE void store_chosen(uint32_t *to, Lanes x, Choice chosen) {
    store(to, (Lanes)_mm512_mask_compress_epi32((__m512i)x, chosen, (__m512i)x));
}

INLINE Lanes look_up_window(const uint32_t *table, Lanes i) {
    return (Lanes)_mm512_permutex2var_epi32((__m512i)load(table), (__m512i)i,
                                            (__m512i)load(table + LANES));
}

/* The table is one vector: take the lane that holds the byte, and then the byte. */
INLINE Lanes look_up_byte(const uint8_t *table, int size, Lanes i) {
    (void)size;
    Lanes four = (Lanes)_mm512_permutexvar_epi32((__m512i)(i >> 2), _mm512_loadu_si512(table));
    return four >> ((i & 3) << 3) & 0xff;
}

INLINE __m512i gather_eight(const void *table, const uint32_t *i) {
    uint64_t pairs[8];
    for (int lane = 0; lane < 8; lane++)
        memcpy(pairs + lane, (const char *)table + sizeof *pairs * i[lane], sizeof *pairs);
    return (__m512i)(Lanes64){pairs[0], pairs[1], pairs[2], pairs[3],
                              pairs[4], pairs[5], pairs[6], pairs[7]};
}

/* Plain loads, since gather instructions are slow on Zen and on Intel's patched processors. */
INLINE void gather_pairs(const void *table, const uint32_t *i, Lanes *first, Lanes *second) {
    __m512i low = gather_eight(table, i);
    __m512i high = gather_eight(table, i + 8);
    Lanes even = 2 * lane_numbers();
    *first = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)even, high);
    *second = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(even + 1), high);
}

/* Each half of a table of 32 is one window. The compiler can split it once for a whole loop. */
INLINE void look_up_halves(const uint64_t *table, int size, const uint32_t *i, Lanes halves[2]) {
    if (size > 32) {
        gather_pairs(table, i, &halves[0], &halves[1]);
        return;
    }
    for (int h = 0; h < 2; h++) {
        uint32_t window[32];
        for (int entry = 0; entry < 32; entry++)
            window[entry] = (uint32_t)(table[entry] >> 32 * h);
        halves[h] = look_up_window(window, load(i));
    }
}

/* Lanes of 64 bits. */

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
