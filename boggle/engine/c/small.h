/* The search of a small board, level by level.
 *
 * A state is a path: the trie node it spells, the cells it used and the cells it may go to. Its
 * options are those of these cells that continue a word. Two loops alternate:
 *
 *   visit   note the states that are words, and find each one's options
 *   extend  step each state onto its lowest option; repeat for the states that have more
 *
 * Neither loop tests the data, and no store's address waits for a load, so the processor runs
 * many states at once. Recursion takes the same steps, but stalls on each of them.
 */
#pragma once
#include "cells.h"

enum {
    /* Real boards stay far below these. One that passes them is given up as too repetitive. */
    MAX_WAITING = 1 << 17,
    MAX_HITS = 1 << 19,
    MAX_STATES = 1 << 23,
    TOO_REPETITIVE = -1,
    /* What may be added between two checks. The odd size keeps arrays off the same cache sets. */
    ROOM = 2 * MAX_WAITING + 136
};

typedef struct {
    uint64_t used, reach;
    uint32_t node, may_end; /* may_end is IS_WORD or 0 */
} State;

/* For small_avx2.h: states field by field, with may_end as the top bit of node; and forks, the
 * states that have options left. */
typedef struct {
    uint32_t used[ROOM], reach[ROOM], node[ROOM];
} States;
typedef struct {
    uint32_t used[ROOM], options[ROOM], mask[ROOM], first[ROOM];
} Forks;

/* One thread's working memory. Pages that no board needs are never touched. */
typedef struct {
    Cells cells;
    uint64_t steps; /* states so far, by which callers ration their time */
    uint8_t *seen;  /* by node: the stamp of the last board that had this word */
    uint8_t stamp;
    uint32_t hits[MAX_HITS + ROOM]; /* the node of each state that is a word */
    State levels[2][ROOM];
    States states;
    Forks forks;
} Small;

static void small_free(Small *small) {
    if (small) free(small->seen);
    free(small);
}

static Small *small_new(const Index *index) {
    Small *small = malloc(sizeof *small);
    if (!small) return NULL;
    memset(small, 0, offsetof(Small, hits));
    small->seen = calloc(index->count, 1);
    if (small->seen) return small;
    small_free(small);
    return NULL;
}

INLINE bool too_repetitive(size_t waiting, size_t hits, size_t states) {
    return waiting > MAX_WAITING || hits > MAX_HITS || states > MAX_STATES;
}

/* The cells that show any symbol of a mask, looked up a byte of the mask at a time. */
typedef uint64_t Showing[4][256];

INLINE void tabulate(Showing showing, const Cells *cells) {
    uint64_t where[32] = {0};
    for (uint32_t i = 0; i < cells->count; i++)
        where[cells->symbol[i]] |= 1ull << i;
    where[WALL] = 0;
    for (int byte = 0; byte < 4; byte++) {
        showing[byte][0] = 0;
        for (int bit = 0; bit < 8; bit++)
            for (int low = 0, half = 1 << bit; low < half; low++)
                showing[byte][half + low] = showing[byte][low] | where[8 * byte + bit];
    }
}

INLINE State step_to(const Cells *cells, Node node, uint64_t used, uint32_t cell) {
    return (State){used | 1ull << cell, cells->next[cell] & ~used,
                   child_of(node, cells->symbol[cell]), (uint32_t)(~cells->mid_tile >> cell) << 31};
}

/* The state of a path that is one square, or a state that leads nowhere. */
INLINE State first_step(const Index *index, const Cells *cells, uint32_t square) {
    bool starts = (index->nodes[0].mask & ~IS_WORD) >> cells->symbol[square] & 1;
    return starts ? step_to(cells, index->nodes[0], 0, square) : (State){0};
}

/* Fill small->hits and return their number. */
INLINE int search_cells(const Index *index, Small *small) {
    const Cells *cells = &small->cells;
    const Node *nodes = index->nodes;
    Showing showing;
    tabulate(showing, cells);

    State *level = small->levels[0];
    size_t hits = 0, total = 0, count = cells->rows * cells->columns;
    for (uint32_t i = 0; i < count; i++)
        level[i] = first_step(index, cells, i);
    for (int depth = 1; count; depth++) {
        State *longer = small->levels[depth & 1];
        State *end = longer;
        total += count;
        for (size_t start = 0; start < count; start += 64) { /* sets of 64 states are bit masks */
            if (too_repetitive(end - longer, hits, total)) return TOO_REPETITIVE;
            const State *states = level + start;
            uint64_t options[64], forks = 0, words = 0;
            for (size_t i = count - start < 64 ? count - start : 64; i--;) { /* visit */
                uint32_t mask = nodes[states[i].node].mask;
                options[i] =
                    states[i].reach & (showing[0][mask & 255] | showing[1][mask >> 8 & 255] |
                                       showing[2][mask >> 16 & 255] | showing[3][mask >> 24]);
                forks = 2 * forks + (options[i] != 0);
                words = 2 * words + ((mask & states[i].may_end) >> 31);
            }
            for (; words; words &= words - 1)
                small->hits[hits++] = states[lowest_bit(words)].node;
            while (forks)
                for (uint64_t rest = forks; rest; rest &= rest - 1) { /* extend */
                    uint32_t i = lowest_bit(rest);
                    uint32_t cell = lowest_bit(options[i]);
                    State state = step_to(cells, nodes[states[i].node], states[i].used, cell);
                    *end++ = state;
                    prefetch(nodes + state.node);
                    options[i] &= options[i] - 1;
                    forks ^= (uint64_t)!options[i] << i;
                }
        }
        level = longer;
        count = end - longer;
    }
    small->steps += total;
    return (int)hits;
}
