/* The words that a search has met, each with the walk that spells it. */
#pragma once
#include "grid.h"

enum { MAX_TILES = 22 }; /* a trail holds 21 steps */

/* Squares that touch in turn. Unlike a path, a walk may cross itself. */
typedef struct {
    uint32_t node;   /* what it spells */
    uint32_t square; /* where it ends */
    uint64_t trail;  /* its directions, three bits a step, the latest lowest */
} Walk;

typedef struct {
    Walk walk;
    uint32_t tiles;  /* 0 if the word is undecided, when the walk has only its node */
    uint32_t offset; /* of the word in the index's text */
} Find;

/* Zeroed, this is an empty list. */
typedef struct {
    Find *items;
    size_t count, room;
    size_t undecided;
    bool out_of_memory; /* so some are missing */
} Finds;

void finds_add(Finds *finds, Find find);
void finds_free(Finds *finds);

/* Put the words in alphabetical order, keeping the first find of each. */
void finds_sort(Finds *finds);

/* The squares of a walk, first to last. */
INLINE void retrace(const Grid *grid, Walk walk, uint32_t tiles, uint32_t *squares) {
    for (; tiles--; walk.trail >>= 3) {
        squares[tiles] = walk.square;
        walk.square -= grid->step[walk.trail & 7];
    }
}
