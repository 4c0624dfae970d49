/* The kept paths of a board, and the kernels that work on them.
 *
 * Paths are stored as in `Paths`, but only the squares among their used cells mean anything. Each
 * ends at the end of a tile. The spare room is for a vector that passes the end of a list.
 */
#pragma once
#include "core/search_cells.h"

enum { MAX_PREFIXES = 1 << 14, MAX_WORD_PATHS = UINT16_MAX, SPARE = 80 };

/* The paths that end on one square, and that start a longer word. */
typedef struct {
    size_t count;
    uint32_t mask[MAX_PREFIXES + SPARE], base[MAX_PREFIXES + SPARE];
    uint32_t used[2][MAX_PREFIXES + SPARE];
} Prefixes;

/* The paths that spell a word. */
typedef struct {
    size_t count;
    uint32_t node[MAX_WORD_PATHS + SPARE];
    uint32_t word[MAX_WORD_PATHS + SPARE]; /* its number among the board's words */
    uint32_t used[2][MAX_WORD_PATHS + SPARE];
} WordPaths;

typedef struct {
    WordPaths words;
    Prefixes prefixes[]; /* by square */
} Kept;

/* A board that differs from the kept one on some squares. */
typedef struct {
    const Cells *cells;
    uint64_t squares;
} Change;

/* Search only the new board's paths that use a changed square. With `keep`, they take the place of
 * the kept paths that use one, and the words need numbering again. */
typedef Searched SearchChange(const Node *nodes, Kept *kept, Change, bool keep, Workspace *);
DECLARE_KERNEL(SearchChange, search_change);

/* Write the `word` of each path that uses a changed square. Returns how many they are. */
typedef size_t ListLost(const WordPaths *paths, Change, uint32_t *words);
DECLARE_KERNEL(ListLost, list_lost);
