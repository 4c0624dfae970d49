/* A small board's words and totals, by whichever search suits the board and the processor. */
#pragma once
#include "small_avx2.h"

/* What a word adds to a board's totals, or the totals themselves. */
typedef struct {
    int64_t points, words;
} Totals;

/* Use vector code, if it is wanted and the processor has it. */
static void choose_vectors(bool wanted) {
#ifdef AVX2
    prepare_packing();
    use_avx2 = wanted && has_avx2();
#endif
}

#ifdef AVX2
AVX2 static int search_cells_popcnt(const Index *index, Small *small) {
    return search_cells(index, small);
}
#endif

/* Search small->cells, and return the number of hits. Then ask `is_first_hit` about each of them.
 */
static int small_search(const Index *index, Small *small) {
    small->stamp++;
    if (!small->stamp) {
        memset(small->seen, 0, index->count);
        small->stamp = 1;
    }
#ifdef AVX2
    if (use_avx2)
        return small->cells.count <= 32 ? search_cells_avx2(index, small)
                                        : search_cells_popcnt(index, small);
#endif
    return search_cells(index, small);
}

/* Whether this is the first hit of a word on this board. */
INLINE bool is_first_hit(uint8_t *seen, uint8_t stamp, uint32_t node) {
    bool first = seen[node] != stamp;
    seen[node] = stamp;
    return first;
}

/* Add up awards[length] for each word of small->cells. False if the board is too repetitive.
 * awards[0] is nothing, which is what a repeat earns. */
static bool small_score(const Index *index, Small *small, const Totals *awards, Totals *totals) {
    int hits = small_search(index, small);
    uint8_t *seen = small->seen;
    uint8_t stamp = small->stamp;
    const uint8_t *length = index->length;
    Totals sum = {0, 0};
    for (int i = 0; i < hits; i++) {
        uint32_t node = small->hits[i];
        Totals award = awards[length[node] & -(int)is_first_hit(seen, stamp, node)];
        sum.points += award.points;
        sum.words += award.words;
    }
    *totals = sum;
    return hits != TOO_REPETITIVE;
}
