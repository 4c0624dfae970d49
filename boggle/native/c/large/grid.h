/* A board of any size, as symbols in a frame of WALL. A square is a place in that array.
 * Once filled it is read-only, so threads share it.
 */
#pragma once
#include "index.h"

enum {
    LONG_TILE = 0x20, /* beside a square's first symbol: its tile has more */
    GRID_MARGIN = 64  /* bytes that may be read before the array and after it */
};

typedef struct {
    uint8_t *symbols;
    uint32_t size, width; /* with the frame */
    uint32_t first, end;  /* the squares between the frame's top and bottom */
    int32_t step[8];      /* by direction; 7 - d is the opposite of d */
    uint32_t *tail_at;    /* by square with a long tile: where its other symbols are in `tails` */
    uint8_t *tails;       /* each ends in WALL */
    size_t tails_used, tails_room;
} Grid;

/* Make a zeroed grid a board of holes. False if memory runs out. Free it in either case. */
bool grid_start(Grid *grid, size_t rows, size_t columns);
void grid_free(Grid *grid);

/* A tile as the grid holds it. */
typedef struct {
    uint8_t symbol;
    uint32_t tail_at;
} Tile;

/* Make a tile of some symbols, for any number of squares. False if memory runs out. */
bool grid_make_tile(Grid *grid, const uint8_t *symbols, size_t count, Tile *tile);

INLINE void grid_put(Grid *grid, size_t row, size_t column, Tile tile) {
    size_t square = (row + 1) * grid->width + column + 1;
    grid->symbols[square] = tile.symbol;
    if (tile.symbol & LONG_TILE) grid->tail_at[square] = tile.tail_at;
}

INLINE uint32_t first_symbol(const Grid *grid, uint32_t square) {
    return grid->symbols[square] & WALL;
}

/* The other symbols of a square's tile, ended by WALL. */
INLINE const uint8_t *other_symbols(const Grid *grid, uint32_t square) {
    static const uint8_t none[] = {WALL};
    return grid->symbols[square] & LONG_TILE ? grid->tails + grid->tail_at[square] : none;
}

/* A bit for each symbol that the board has. */
uint32_t grid_symbols(const Grid *grid);
