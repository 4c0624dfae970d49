/* Python's `random.random()`: the Mersenne Twister of Matsumoto and Nishimura. A run gives the same
 * boards here as in Python, because it draws the same numbers. */
#pragma once
#include "bits.h"

enum { TWISTER_WORDS = 624, TWISTER_LAG = 397 };

/* As `Random.getstate` has it. */
typedef struct {
    uint32_t words[TWISTER_WORDS];
    uint32_t next;
} Twister;

static void twist(Twister *twister) {
    uint32_t *words = twister->words;
    for (int i = 0; i < TWISTER_WORDS; i++) {
        uint32_t joined = (words[i] & 0x80000000) | (words[(i + 1) % TWISTER_WORDS] & 0x7fffffff);
        uint32_t lagged = words[(i + TWISTER_LAG) % TWISTER_WORDS];
        words[i] = lagged ^ joined >> 1 ^ (joined & 1 ? 0x9908b0df : 0);
    }
    twister->next = 0;
}

INLINE uint32_t next_word(Twister *twister) {
    if (twister->next >= TWISTER_WORDS) twist(twister);
    uint32_t word = twister->words[twister->next++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

/* A number from 0 up to 1, with 53 random bits. */
INLINE double uniform(Twister *twister) {
    uint64_t high = next_word(twister) >> 5;
    uint64_t low = next_word(twister) >> 6;
    return (double)(high << 26 | low) / (double)(1ull << 53);
}

INLINE uint32_t below(Twister *twister, uint32_t bound) {
    return (uint32_t)(uniform(twister) * bound);
}
