/* A quick guess at what a change does to a board's score, so that hopeless ones are never scored.
 *
 * The guess is a sum of weights: one for each pair of touching tiles that the change makes, less
 * one for each that it breaks, plus a cost for disturbing each square. The weights are learned from
 * the changes that are scored (least mean squares), so they suit any word list and any points.
 */
#pragma once
#include "bits.h"

enum { HUNCH_TILES = 64, HUNCH_SQUARES = 64, MOST_PAIRS = 16 };

/* Larger alphabets share weights. */
typedef struct {
    float pairs[HUNCH_TILES * HUNCH_TILES];
    float squares[2 * HUNCH_SQUARES]; /* for a new tile; and for a swap */
} Hunch;

/* The weights that one change involves. */
typedef struct {
    uint32_t made[MOST_PAIRS], broken[MOST_PAIRS], pairs;
    uint32_t disturbed[2], squares;
} Change;

INLINE uint32_t pair_of(uint32_t a, uint32_t b) {
    a %= HUNCH_TILES;
    b %= HUNCH_TILES;
    return a < b ? a * HUNCH_TILES + b : b * HUNCH_TILES + a;
}

/* Add a square to a change from one board to another. */
INLINE void disturb(Change *change, const uint32_t *before, const uint32_t *after, uint32_t square,
                    const uint32_t *neighbours, uint32_t count, bool swapped) {
    for (uint32_t i = 0; i < count; i++) {
        change->made[change->pairs] = pair_of(after[square], after[neighbours[i]]);
        change->broken[change->pairs++] = pair_of(before[square], before[neighbours[i]]);
    }
    change->disturbed[change->squares++] = swapped ? HUNCH_SQUARES + square : square;
}

INLINE float guess(const Hunch *hunch, const Change *change) {
    float sum = 0;
    for (uint32_t i = 0; i < change->pairs; i++)
        sum += hunch->pairs[change->made[i]] - hunch->pairs[change->broken[i]];
    for (uint32_t i = 0; i < change->squares; i++)
        sum += hunch->squares[change->disturbed[i]];
    return sum;
}

/* Move each weight of a change's guess by `nudge`. */
INLINE void learn(Hunch *hunch, const Change *change, float nudge) {
    for (uint32_t i = 0; i < change->pairs; i++) {
        hunch->pairs[change->made[i]] += nudge;
        hunch->pairs[change->broken[i]] -= nudge;
    }
    for (uint32_t i = 0; i < change->squares; i++)
        hunch->squares[change->disturbed[i]] += 4 * nudge;
}
