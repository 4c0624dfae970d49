/* The search for each word's best path, on a board with special tiles or bonus squares.
 *
 * engine/best_paths/plain.py is its specification, and cells.py there says what a cell is.
 */
#pragma once
#include "index.h"

enum { MOST_LETTERS = 64 };

/* Letters are their ranks in the index, where 0 is one that no word has. */
#define BLANK_LETTER UINT32_MAX

enum { IS_FIRST = 1, IS_LAST = 2, IS_ENTRY = 4, IS_EXIT = 8 };

typedef struct {
    uint32_t letter;
    uint32_t square;
    uint32_t value;
    uint8_t factor;
    uint8_t flags;
} Cell;

/* Squares are numbered row after row, inside a frame of squares that have no cells. */
typedef struct {
    const Cell *cells;
    const uint32_t *starts; /* square s has the cells from starts[s] up to starts[s + 1] */
    uint32_t cell_count, square_count, stride, blanks;
} Layout;

typedef struct {
    size_t shortest, longest; /* the words that are wanted */
    uint64_t most_looks;      /* the work limit, in looks at a cell */
    void *listener;
    /* Each of these returns false to stop the search. Words come in alphabetical order. */
    bool (*found)(void *listener, uint32_t node, uint64_t value, const uint32_t *squares,
                  uint32_t count);
    bool (*may_go_on)(void *listener);
} Request;

typedef enum {
    FINISHED,
    STOPPED,
    OVER_LIMIT,
    OUT_OF_MEMORY,
    TOO_BIG /* a word is longer than MOST_LETTERS, or is worth 2^53 or more */
} Outcome;

Outcome special_search(const Index *index, const Layout *layout, const Request *request);
