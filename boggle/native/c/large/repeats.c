#include "repeats.h"

Searched *repeats_entry(Repeats *repeats, const Grid *grid, uint32_t batch) {
    const uint8_t *row = grid->symbols + batch;
    uint64_t hash = 0;
    for (int i = -24; i < 56; i += 8) /* wide enough to tell the batches near an edge apart */
        hash = (hash ^ hash >> 32 ^ little_endian(row + i)) * 0x9e3779b97f4a7c15;
    return repeats->by_hash + (hash >> (64 - REPEAT_BITS));
}

static bool same_tiles(const Grid *grid, size_t first, size_t second, size_t count) {
    if (memcmp(grid->symbols + first, grid->symbols + second, count)) return false;
    const uint32_t *tail_at = grid->tail_at;
    return !tail_at || !memcmp(tail_at + first, tail_at + second, count * sizeof *tail_at);
}

bool is_repeat(const Grid *grid, Searched earlier, uint32_t batch, uint32_t count) {
    if (!earlier.batch) return false;
    int64_t reach = earlier.reach;
    int64_t apart = batch - earlier.batch;
    for (int64_t row = -reach; row <= reach; row++) {
        int64_t start = earlier.batch + row * grid->width - reach;
        int64_t end = start + count + 2 * reach;
        /* Twin walks meet the frame together, so what lies beyond it has no bearing. */
        if (start < 0) start = 0;
        if (end > grid->size - apart) end = grid->size - apart;
        if (start < end &&
            !same_tiles(grid, (size_t)start, (size_t)(start + apart), (size_t)(end - start)))
            return false;
    }
    return true;
}
