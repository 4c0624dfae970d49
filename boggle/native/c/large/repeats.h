/* The batches searched lately, so that a board which repeats a pattern has it searched once.
 *
 * If the squares within a batch's reach recur around a later batch, then each walk from the later
 * one has a twin that was tried already, and it has nothing new to find.
 */
#pragma once
#include "grid.h"

typedef struct {
    uint32_t batch; /* 0 for none */
    uint32_t reach;
} Searched;

enum { REPEAT_BITS = 12 };
typedef struct {
    Searched by_hash[1 << REPEAT_BITS];
} Repeats;

/* The entry that a batch shares with its likes. */
Searched *repeats_entry(Repeats *repeats, const Grid *grid, uint32_t batch);

/* Whether a batch of `count` squares has the same surroundings as an earlier one. */
bool is_repeat(const Grid *grid, Searched earlier, uint32_t batch, uint32_t count);
