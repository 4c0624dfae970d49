/* small.h's two loops for boards of up to 32 cells, eight states to a vector.
 *
 * Levels mix here: each round extends every fork once. That keeps the vectors full.
 */
#pragma once
#include "small.h"
#include "vectors.h"
#ifdef AVX2

/* The masks and first children of eight nodes. Plain loads beat the gather instruction. */
AVX2 INLINE void load_nodes(const Node *nodes, const uint32_t *ids, U8 *mask, U8 *first) {
    int64_t n[8];
    for (int i = 0; i < 8; i++)
        memcpy(n + i, nodes + (ids[i] & ~IS_WORD), 8);
    __m256 a = (__m256)_mm256_setr_epi64x(n[0], n[1], n[4], n[5]);
    __m256 b = (__m256)_mm256_setr_epi64x(n[2], n[3], n[6], n[7]);
    *mask = (U8)_mm256_shuffle_ps(a, b, 0x88);
    *first = (U8)_mm256_shuffle_ps(a, b, 0xdd);
}

/* Store the lanes that have options from forks[at] on, and return the new end. */
AVX2 INLINE size_t add_forks(Forks *forks, size_t at, U8 used, U8 options, U8 mask, U8 first) {
    uint32_t lanes = nonzero(options);
    AT(forks->used, at) = pack(used, lanes);
    AT(forks->options, at) = pack(options, lanes);
    AT(forks->mask, at) = pack(mask, lanes);
    AT(forks->first, at) = pack(first, lanes);
    return at + count_bits(lanes);
}

AVX2 static int search_cells_avx2(const Index *index, Small *small) {
    const Cells *cells = &small->cells;
    const Node *nodes = index->nodes;
    States *states = &small->states;
    Forks *forks = &small->forks;
    const U8 lane = {0, 1, 2, 3, 4, 5, 6, 7}, none = {0};
    const uint32_t mid_tile = (uint32_t)cells->mid_tile;

    uint32_t where[33] = {0}, next[32];
    for (uint32_t i = 0; i < 32; i++)
        next[i] = (uint32_t)cells->next[i];
    for (uint32_t i = 0; i < cells->count; i++)
        where[cells->symbol[i]] |= 1u << i;
    where[WALL] = 0;
    U8 showing[11]; /* as in small.h, but three bits of the mask at a time */
    for (int i = 0; i < 11; i++)
        showing[i] = (-(lane & 1) & where[3 * i]) | (-(lane >> 1 & 1) & where[3 * i + 1]) |
                     (-(lane >> 2) & where[3 * i + 2]);
    bool late_symbols = where[27] | where[28] | where[29] | where[30];

    size_t hits = 0, open = 0, total = 0, fresh = cells->rows * cells->columns;
    for (uint32_t i = 0; i < fresh; i++) {
        State state = first_step(index, cells, i);
        states->used[i] = (uint32_t)state.used;
        states->reach[i] = (uint32_t)state.reach;
        states->node[i] = state.node | state.may_end;
    }
    AT(states->node, fresh) = AT(states->reach, fresh) = none;
    while (fresh) {
        for (size_t i = 0; i < fresh; i += 8) { /* visit */
            U8 mask, first, node = AT(states->node, i), options = none;
            load_nodes(nodes, states->node + i, &mask, &first);
            for (int k = 0; k < 9; k++)
                options |= look_up(showing[k], mask >> 3 * k);
            if (late_symbols)
                options |= look_up(showing[9], mask >> 27) | look_up(showing[10], mask >> 30);
            options &= AT(states->reach, i);
            uint32_t words = signs(mask & node);
            AT(small->hits, hits) = pack(node & ~IS_WORD, words);
            hits += count_bits(words);
            open = add_forks(forks, open, AT(states->used, i), options, mask, first);
        }
        total += fresh;
        if (too_repetitive(open, hits, total)) return TOO_REPETITIVE;
        fresh = open;
        open = 0;
        for (size_t i = 0; i < fresh; i += 8) {              /* extend */
            U8 real = (U8)((I8)lane < (int32_t)(fresh - i)); /* the other lanes lead nowhere */
            U8 used = AT(forks->used, i);
            U8 options = AT(forks->options, i) & real;
            U8 mask = AT(forks->mask, i);
            U8 first = AT(forks->first, i);
            U8 bit = options & -options;
            U8 cell = bit_number(bit);
            U8 child = first + count_bits8(mask & ~(~none << look_up_byte(cells->symbol, cell)));
            AT(states->node, i) = (child | ((U8)((bit & mid_tile) == 0) & IS_WORD)) & real;
            AT(states->used, i) = used | bit;
            AT(states->reach, i) = look_up32(next, cell) & ~used & real;
            options ^= bit;
            open = add_forks(forks, open, used, options, mask, first);
        }
    }
    small->steps += total;
    return (int)hits;
}
#endif
