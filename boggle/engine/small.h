/* The search of a small board, level by level.
 *
 * A state is a path: the trie node it spells, the cells it used and the cells it may go to.
 * Level n holds the paths of n cells. Two loops alternate:
 *
 *   visit   note the states that are words, and keep those with a cell that continues a word
 *   extend  step each kept state onto its lowest such cell; repeat for those that have more
 *
 * Neither loop branches on the data: each stores always, and advances by the condition. Recursion
 * does the same steps, but loses most of its time to mispredictions and cache misses.
 */
#pragma once
#include "cells.h"

/* Real boards stay far below this many states a level. Repetitive ones are given up. */
enum { SMALL_LEVEL = 1 << 18, TOO_REPETITIVE = -1 };

typedef struct {
    uint64_t used, reach;
    uint32_t node, may_end; /* may_end is IS_WORD or 0 */
} State;

typedef struct {
    uint64_t used, options;
    Node node;
} Fork;

/* One thread's working memory. Pages that no board needs are never touched. */
typedef struct {
    Cells cells;
    uint64_t steps;  /* states so far, by which callers ration their time */
    uint8_t *seen;   /* by node: the stamp of the last board that had this word */
    uint8_t stamp;
    uint32_t words[SMALL_LEVEL + 8];
    State states[SMALL_LEVEL + 8];
    Fork forks[SMALL_LEVEL + 8];
} Small;

static void small_free(Small *small) {
    if (small) free(small->seen);
    free(small);
}

static Small *small_new(const Index *index) {
    Small *small = calloc(1, sizeof *small);
    if (small && (small->seen = calloc(index->count, 1))) return small;
    return small_free(small), NULL;
}

/* Leave one of each word in words[0..hits), and return how many remain. */
INLINE int distinct(const Index *index, Small *small, uint32_t hits) {
    if (!++small->stamp) memset(small->seen, 0, index->count), small->stamp = 1;
    uint8_t stamp = small->stamp, *seen = small->seen;
    uint32_t *words = small->words, count = 0;
    for (uint32_t i = 0; i < hits; i++) {
        uint32_t node = words[count] = words[i];
        count += seen[node] != stamp;
        seen[node] = stamp;
    }
    return (int)count;
}

/* The cells that show any symbol of a mask, looked up a byte of the mask at a time. */
typedef uint64_t Showing[4][256];

INLINE void tabulate(Showing showing, const Cells *cells) {
    uint64_t where[32] = {0};
    for (uint32_t i = 0; i < cells->count; i++) where[cells->symbol[i]] |= 1ull << i;
    where[WALL] = 0;
    for (int byte = 0; byte < 4; byte++) {
        showing[byte][0] = 0;
        for (int bit = 0; bit < 8; bit++)
            for (int low = 0; low < 1 << bit; low++)
                showing[byte][1 << bit | low] = showing[byte][low] | where[8 * byte + bit];
    }
}

INLINE int search_cells(const Index *index, Small *small) {
    const Cells *cells = &small->cells;
    const Node *nodes = index->nodes;
    State *restrict states = small->states;
    Fork *restrict forks = small->forks;
    uint32_t *restrict words = small->words;
    Showing showing;
    tabulate(showing, cells);

    uint32_t hits = 0, level = 1, squares = cells->rows * cells->columns;
    states[0] = (State){.reach = squares < 64 ? (1ull << squares) - 1 : ~0ull};
    while (level) {
        if (hits + level > SMALL_LEVEL) return TOO_REPETITIVE;
        small->steps += level;
        uint32_t open = 0;
        for (const State *state = states; state < states + level; state++) { /* visit */
            Node node = nodes[state->node];
            uint64_t options =
                state->reach & (showing[0][node.mask & 255] | showing[1][node.mask >> 8 & 255] |
                                showing[2][node.mask >> 16 & 255] | showing[3][node.mask >> 24]);
            words[hits] = state->node;
            hits += (node.mask & state->may_end) >> 31;
            forks[open] = (Fork){state->used, options, node};
            open += options != 0;
        }
        for (level = 0; open;) { /* extend */
            if (level + open > SMALL_LEVEL) return TOO_REPETITIVE;
            const Fork *end = forks + open;
            open = 0;
            for (const Fork *at = forks; at < end; at++) {
                Fork fork = *at;
                uint32_t cell = lowest_bit(fork.options);
                uint32_t child = child_of(fork.node, cells->symbol[cell]);
                uint32_t may_end = (uint32_t)(~cells->mid_tile >> cell) << 31;
                prefetch(nodes + child);
                states[level++] = (State){fork.used | 1ull << cell, cells->next[cell] & ~fork.used,
                                          child, may_end};
                fork.options &= fork.options - 1;
                forks[open] = fork;
                open += fork.options != 0;
            }
        }
    }
    return distinct(index, small, hits);
}

#ifdef AVX2
AVX2 static int search_cells_avx2(const Index *index, Small *small) {
    return search_cells(index, small);
}
#endif

/* Search small->cells. The words' nodes are left in small->words; the result is their number. */
static int small_search(const Index *index, Small *small) {
#ifdef AVX2
    if (use_avx2) return search_cells_avx2(index, small);
#endif
    return search_cells(index, small);
}

/* What a word of each length adds to the totals. A word that is too short adds nothing. */
typedef struct {
    int64_t points, words;
} Totals;
typedef Totals Awards[MAX_CELLS + 1];

static bool small_score(const Index *index, Small *small, const Totals *awards, Totals *totals) {
    int count = small_search(index, small);
    Totals sum = {0, 0};
    for (int i = 0; i < count; i++) {
        Totals award = awards[index->length[small->words[i]]];
        sum.points += award.points, sum.words += award.words;
    }
    *totals = sum;
    return count != TOO_REPETITIVE;
}
