#include "walker.h"
#include "repeats.h"
#include "walk_batch.h"

enum { SLICE = 1 << 21 }; /* walks between chances to interrupt */

struct Walker {
    const Grid *grid;
    Live live;
    bool lacks_short_words;
    Repeats repeats;
    Levels levels;
};

Walker *walker_new(const Index *index) {
    Walker *walker = malloc(sizeof *walker);
    if (walker && live_start(&walker->live, index)) return walker;
    free(walker);
    return NULL;
}

void walker_free(Walker *walker) {
    if (walker) live_free(&walker->live);
    free(walker);
}

void walker_begin(Walker *walker, const Grid *grid, uint8_t min_length) {
    walker->grid = grid;
    memset(&walker->repeats, 0, sizeof walker->repeats);
    /* A pass over the trie saves time on a large board: long words alone take far less search. */
    walker->lacks_short_words = min_length > 4 && grid->size > walker->live.index->count / 16;
    if (walker->lacks_short_words) live_switch_off_shorter(&walker->live, min_length);
}

uint32_t walker_search(Walker *walker, Target target, uint32_t start, uint32_t end, Finds *finds) {
    WalkBatch *walk_batch = KERNEL_FOR(target, walk_batch);
    const Grid *grid = walker->grid;
    uint32_t batch = start;
    for (size_t walks = 0; batch < end && walks < SLICE; batch += BATCH) {
        Searched *like = repeats_entry(&walker->repeats, grid, batch);
        if (is_repeat(grid, *like, batch, BATCH)) continue;
        Walked walked = walk_batch(grid, batch, &walker->live, finds, &walker->levels);
        *like = (Searched){batch, walked.reach};
        walks += walked.walks;
    }
    return batch;
}

void walker_learn(Walker *walker, const Finds *finds) {
    for (size_t i = 0; i < finds->count; i++)
        live_switch_off(&walker->live, finds->items[i].walk.node);
}

void walker_end(Walker *walker, const Finds *finds) {
    Live *live = &walker->live;
    if (walker->lacks_short_words || finds->count > live->index->count / 256) {
        live_restore_all(live);
        return;
    }
    for (size_t i = 0; i < finds->count; i++)
        live_restore(live, finds->items[i].walk.node);
}
