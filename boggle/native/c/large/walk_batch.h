/* The kernel that searches from a few squares of a large board, and the memory that it works in. */
#pragma once
#include "finds.h"
#include "live.h"
#include "targets.h"

enum {
    BATCH = 32,         /* starting squares: few enough for their walks to stay in the cache */
    MAX_LEVEL = 1 << 17 /* the most walks that are extended; each has at most 8 ways on */
};

/* Pages that no board needs are never touched. */
typedef struct {
    Walk walks[2][8 * MAX_LEVEL + 68]; /* the odd size keeps the two off the same cache sets */
    uint8_t ways[8 * MAX_LEVEL + 8];   /* by walk: the directions that continue a word */
} Levels;

typedef struct {
    size_t walks;
    uint32_t reach; /* no square further than this from the batch had any bearing */
} Walked;

/* Move the live words that start in a batch from `live` to `finds`. */
typedef Walked WalkBatch(const Grid *grid, uint32_t batch, Live *live, Finds *finds,
                         Levels *levels);
DECLARE_KERNEL(WalkBatch, walk_batch);
