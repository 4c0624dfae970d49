/* Numbers as text, several times faster than printf. */
#pragma once
#include "bits.h"

/* Write `before` and then a number that is not negative. Returns the new end. */
INLINE char *write_number(char *out, const char *before, int64_t number) {
    char digits[20], *digit = digits;
    do
        *digit++ = (char)('0' + number % 10);
    while (number /= 10);
    while (*before)
        *out++ = *before++;
    while (digit > digits)
        *out++ = *--digit;
    return out;
}
