/* The kernel that searches a small board, and the memory that it works in. */
#pragma once
#include "awards.h"
#include "cells.h"
#include "targets.h"

enum {
    /* Real boards stay far below these. One that passes them is given up as too repetitive. */
    MAX_FORKS = 1 << 17,
    MAX_HITS = MAX_WORDS,
    MAX_PATHS = 1 << 23,
    /* What may gather between two checks. The odd size keeps arrays off the same cache sets. */
    ROOM = 2 * MAX_FORKS + 80
};

/* Records are stored field by field, so that a vector holds one field of several. A set of cells
 * is two halves of 32 bits, and a board of up to 32 cells uses the first alone. */

/* Paths that have just been extended. */
typedef struct {
    uint32_t node[ROOM]; /* what the path spells */
    uint32_t cell[ROOM]; /* where it ends */
    uint32_t used[2][ROOM];
    uint32_t mask[ROOM], base[ROOM]; /* of the node, once fetched */
} Paths;

/* Paths that have options left: unused neighbours that continue a word. */
typedef struct {
    uint32_t base[ROOM];
    uint32_t used[2][ROOM];
    uint32_t options[2][ROOM];
} Forks;

/* Pages that no board needs are never touched. */
typedef struct {
    Paths paths;
    Forks forks;
    uint32_t hits[MAX_HITS + ROOM]; /* the node of each path that spells a word */
    void *allocation;               /* in which this struct is aligned for vectors */
} Workspace;

/* NULL if memory runs out. */
static inline Workspace *workspace_new(void) {
    enum { ALIGNMENT = 64 };
    char *allocation = malloc(sizeof(Workspace) + ALIGNMENT);
    if (!allocation) return NULL;
    Workspace *work = (Workspace *)(allocation + ALIGNMENT - (uintptr_t)allocation % ALIGNMENT);
    work->allocation = allocation;
    return work;
}

static inline void workspace_free(Workspace *work) {
    if (work) free(work->allocation);
}

typedef struct {
    bool finished; /* false if the board is too repetitive */
    size_t hits, paths;
} Searched;

typedef Searched SearchCells(const Node *nodes, const Cells *cells, Workspace *workspace);
DECLARE_KERNEL(SearchCells, search_cells);
