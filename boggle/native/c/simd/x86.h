/* The primitive that AVX2 and AVX-512 do alike. plain.c says what it does. */
#pragma once
#include "bits.h"

INLINE uint32_t neighbours_in_set(const uint8_t *centre, ptrdiff_t width, uint32_t set) {
    int32_t above, beside, below;
    memcpy(&above, centre - 1 - width, 4);
    memcpy(&beside, centre - 1, 4);
    memcpy(&below, centre - 1 + width, 4);
    __m128i rows = _mm_setr_epi32(above, beside, below, 0);
    __m128i around = _mm_shuffle_epi8(rows, _mm_cvtsi64_si128(0x0a09080604020100));
    __m256i to_top = _mm256_cvtepu8_epi32(_mm_andnot_si128(around, _mm_set1_epi8(31)));
    __m256i shifted = _mm256_sllv_epi32(_mm256_set1_epi32((int32_t)set), to_top);
    return (uint32_t)_mm256_movemask_ps((__m256)shifted);
}
