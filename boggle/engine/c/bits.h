/* Bit operations for every compiler. */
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
#define count_bits64(x) ((uint32_t)__builtin_popcountll(x))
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
INLINE uint32_t count_bits64(uint64_t x) {
    return count_bits((uint32_t)x) + count_bits((uint32_t)(x >> 32));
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
