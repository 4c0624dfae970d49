#include "grid.h"

bool grid_start(Grid *grid, size_t rows, size_t columns) {
    if (rows > INT32_MAX || columns > INT32_MAX || (rows + 2ull) * (columns + 2ull) > INT32_MAX)
        return false;
    int32_t w = (int32_t)columns + 2;
    int32_t step[8] = {-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1};
    memcpy(grid->step, step, sizeof step);
    grid->width = grid->first = (uint32_t)w;
    grid->size = (uint32_t)(rows + 2) * grid->width;
    grid->end = grid->size - grid->width;
    size_t bytes = (size_t)grid->size + 2 * GRID_MARGIN;
    uint8_t *symbols = malloc(bytes);
    if (!symbols) return false;
    memset(symbols, WALL, bytes);
    grid->symbols = symbols + GRID_MARGIN;
    return true;
}

void grid_free(Grid *grid) {
    if (grid->symbols) free(grid->symbols - GRID_MARGIN);
    free(grid->tail_at);
    free(grid->tails);
}

static bool make_room_for_tail(Grid *grid, size_t count) {
    if (!grid->tail_at) grid->tail_at = calloc(grid->size, sizeof *grid->tail_at);
    if (!grid->tail_at) return false;
    if (grid->tails_used + count <= grid->tails_room) return true;
    uint64_t room = 2 * ((uint64_t)grid->tails_used + count);
    uint8_t *tails = room <= UINT32_MAX ? realloc(grid->tails, (size_t)room) : NULL;
    if (!tails) return false;
    grid->tails = tails;
    grid->tails_room = (size_t)room;
    return true;
}

bool grid_make_tile(Grid *grid, const uint8_t *symbols, size_t count, Tile *tile) {
    bool in_no_word = memchr(symbols, WALL, count);
    if (in_no_word || count == 1) {
        *tile = (Tile){in_no_word ? WALL : symbols[0], 0};
        return true;
    }
    if (!make_room_for_tail(grid, count)) return false;
    *tile = (Tile){symbols[0] | LONG_TILE, (uint32_t)grid->tails_used};
    memcpy(grid->tails + grid->tails_used, symbols + 1, count - 1);
    grid->tails_used += count;
    grid->tails[grid->tails_used - 1] = WALL;
    return true;
}

uint32_t grid_symbols(const Grid *grid) {
    uint32_t symbols = 0;
    for (uint32_t square = grid->first; square < grid->end; square++)
        symbols |= 1u << first_symbol(grid, square);
    for (size_t i = 0; i < grid->tails_used; i++)
        symbols |= 1u << grid->tails[i];
    return symbols & ~(1u << WALL);
}
