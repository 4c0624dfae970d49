/* A small board as a graph of at most 64 cells, each showing one symbol.
 *
 * Cell i is square i. A tile of several symbols is a chain of cells: it is entered at its
 * square's cell, and left, or a word ended, at the last. So the search knows nothing of Qu.
 */
#pragma once
#include "index.h"

enum { MAX_CELLS = 64 };

/* Zero it before its first board. */
typedef struct {
    uint32_t count, rows, columns;
    uint8_t symbol[MAX_CELLS];      /* WALL past `count` */
    uint8_t owner[MAX_CELLS];       /* of a cell that continues a tile: the tile's square */
    uint64_t next[MAX_CELLS];       /* the cells that may follow each cell */
    uint64_t neighbours[MAX_CELLS]; /* of each square; kept while the shape stays the same */
} Cells;

static inline void find_neighbours(Cells *cells, int squares, int width) {
    for (int i = 0; i < squares; i++) {
        cells->neighbours[i] = 0;
        for (int j = 0; j < squares; j++) {
            bool touch = abs(i / width - j / width) < 2 && abs(i % width - j % width) < 2;
            if (touch && i != j) cells->neighbours[i] |= 1ull << j;
        }
    }
}

/* Start a board of holes. False if it is not small. */
static inline bool cells_start(Cells *cells, size_t rows, size_t columns) {
    if (rows > MAX_CELLS || columns > MAX_CELLS || rows * columns > MAX_CELLS) return false;
    int width = (int)columns;
    int squares = (int)rows * width;
    if (rows != cells->rows || columns != cells->columns) find_neighbours(cells, squares, width);
    cells->rows = (uint32_t)rows;
    cells->columns = width;
    cells->count = squares;
    memset(cells->symbol, WALL, sizeof cells->symbol);
    memcpy(cells->next, cells->neighbours, squares * sizeof(uint64_t));
    return true;
}

INLINE uint32_t square_count(const Cells *cells) {
    return cells->rows * cells->columns;
}

INLINE uint32_t square_of(const Cells *cells, uint32_t cell) {
    return cell < square_count(cells) ? cell : cells->owner[cell];
}

/* Put a tile of one or more symbols on a square. False if the cells run out. */
INLINE bool cells_put(Cells *cells, uint32_t square, const uint8_t *symbols, size_t length) {
    cells->symbol[square] = symbols[0];
    uint32_t last = square;
    for (uint32_t i = 1; i < length; i++) {
        if (cells->count == MAX_CELLS) return false;
        uint32_t cell = cells->count++;
        cells->symbol[cell] = symbols[i];
        cells->owner[cell] = (uint8_t)square;
        cells->next[cell] = cells->next[last];
        cells->next[last] = 1ull << cell;
        last = cell;
    }
    return true;
}
