/* Operations on bits, in standard C or with the compiler's help. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Defining STANDARD_C makes GCC compile what MSVC would, so that it can be tested. */
#if defined(__GNUC__) && !defined(STANDARD_C)

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define prefetch(address) __builtin_prefetch(address)
#define count_bits(x) ((uint32_t)__builtin_popcount(x))
#define count_bits64(x) ((uint32_t)__builtin_popcountll(x))
#define lowest_bit(x) ((uint32_t)__builtin_ctzll(x))

#else

#ifdef _MSC_VER
#define INLINE static __forceinline
#else
#define INLINE static inline
#endif
#define RARELY(condition) (condition)
#define prefetch(address) ((void)(address))

INLINE uint32_t count_bits64(uint64_t x) {
    x -= x >> 1 & 0x5555555555555555;
    x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
    x = (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (uint32_t)(x * 0x0101010101010101 >> 56);
}

INLINE uint32_t count_bits(uint32_t x) {
    return count_bits64(x);
}

/* The number of the lowest set bit. There must be one. */
INLINE uint32_t lowest_bit(uint64_t x) {
    return count_bits64(~x & (x - 1));
}

#endif

/* Eight bytes as a number, the first byte lowest. */
INLINE uint64_t little_endian(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}
