/* What a word adds to a board's totals, packed so that one addition serves for both. */
#pragma once
#include "bits.h"

typedef struct {
    int64_t points, words;
} Totals;

/* With fewer than MAX_WORDS words, neither part of a sum overflows. */
typedef uint64_t Award;
enum { MAX_AWARD = (1 << 26) - 1, MAX_WORDS = 1 << 19 };

INLINE Award award_of(uint32_t points, bool counts) {
    return (Award)points * MAX_WORDS + counts;
}

/* The award or nothing. A branch here would often be mispredicted. */
INLINE Award award_if(bool is_earned, Award award) {
    Award mask = 0 - (Award)is_earned;
#ifdef __clang__
    __asm__("" : "+r"(mask)); /* hides where the mask came from, or Clang makes it a branch again */
#endif
    return award & mask;
}

INLINE Totals as_totals(Award sum) {
    return (Totals){(int64_t)(sum / MAX_WORDS), (int64_t)(sum % MAX_WORDS)};
}
