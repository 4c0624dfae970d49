/* Bit operations for every compiler, and the run-time choice of vector code. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define prefetch(address) __builtin_prefetch(address)
#define count_bits(x) ((uint32_t)__builtin_popcount(x))
#define lowest_bit(x) ((uint32_t)__builtin_ctzll(x))
#else
#include <intrin.h>
#define INLINE static __forceinline
#define RARELY(condition) (condition)
#define prefetch(address) ((void)0)
INLINE uint32_t count_bits(uint32_t x) {
    x -= x >> 1 & 0x55555555;
    x = (x & 0x33333333) + (x >> 2 & 0x33333333);
    return ((x + (x >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}
INLINE uint32_t lowest_bit(uint64_t x) {
    unsigned long i;
    if (_BitScanForward(&i, (uint32_t)x)) return i;
    _BitScanForward(&i, (uint32_t)(x >> 32));
    return i + 32;
}
#endif

INLINE uint64_t little_endian(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Only functions marked AVX2 use newer instructions, and only if use_avx2 is set. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#endif

static bool use_avx2;
