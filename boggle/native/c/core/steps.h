/* The steps of the search of a small board, a vector of paths at a time. Two loops alternate:
 *
 *   visit   note the paths that are words, and make a fork of each that has options
 *   extend  step each fork onto its lowest option, and keep the forks that have more
 *
 * Neither loop branches on the data, so the processor has many paths in flight. Recursion takes
 * the same steps, but stalls on each of them.
 *
 * `halves` is 1 or 2, and a constant wherever these functions are inlined.
 */
#pragma once
#include "search_cells.h"

/* A set of cells in each lane. */
typedef struct {
    Lanes half[2];
} Sets;

/* For one half: the cells that show any of a mask's symbols. The mask is looked up a few bits at
 * a time, in windows that pass over the symbols which the half lacks. */
enum { WINDOW = 1 << WINDOW_BITS, MAX_WINDOWS = (SYMBOLS + WINDOW_BITS - 1) / WINDOW_BITS };
typedef struct {
    Lanes first_symbol[MAX_WINDOWS];
    uint32_t cells[MAX_WINDOWS][WINDOW];
    int windows;
} Showing;

typedef struct {
    const Node *nodes;
    const Cells *cells;
    Workspace *work;
    Showing showing[2];
    uint64_t tails; /* the cells that continue a tile */
    size_t paths, forks, hits;
    size_t all_paths; /* so far */
} Search;

INLINE uint32_t half_of(uint64_t set, int half) {
    return (uint32_t)(set >> 32 * half);
}

/* table[i] is the union of sets[b] for each bit b of i. */
INLINE void tabulate_unions(uint32_t *table, const uint32_t *sets) {
    Lanes first = broadcast(0);
    int bit = 0;
    for (; 1 << bit < LANES; bit++)
        first |= ~all_if_zero(lane_numbers() & (1u << bit)) & sets[bit];
    store(table, first);
    for (; bit < WINDOW_BITS; bit++)
        for (int i = 0; i < 1 << bit; i += LANES)
            store(table + (1 << bit) + i, load(table + i) | sets[bit]);
}

INLINE void tabulate_showing(Showing *showing, const Cells *cells, int half) {
    uint32_t where[SYMBOLS + WINDOW_BITS] = {0};
    uint64_t present = 0;
    for (uint32_t i = 0; i < 32 && 32 * half + i < cells->count; i++) {
        uint8_t symbol = cells->symbol[32 * half + i];
        where[symbol] |= 1u << i;
        present |= 1u << symbol;
    }
    where[WALL] = 0;
    present &= ~(1u << WALL);
    int windows = 0;
    for (; present; windows++) {
        uint32_t first = lowest_bit(present);
        showing->first_symbol[windows] = broadcast(first);
        tabulate_unions(showing->cells[windows], where + first);
        present &= ~((uint64_t)(WINDOW - 1) << first);
    }
    showing->windows = windows;
}

INLINE Lanes cells_showing(const Showing *showing, Lanes mask) {
    Lanes cells = broadcast(0);
    for (int i = 0; i < MAX_WINDOWS && i < showing->windows; i++)
        cells |= look_up_window(showing->cells[i], mask >> showing->first_symbol[i]);
    return cells;
}

/* Write the lanes that have options from forks[at] on, and return the new end. */
INLINE size_t add_forks(Forks *forks, size_t at, Lanes base, Sets used, Sets options, int halves) {
    Choice open = nonzero(options.half[0] | options.half[halves - 1]);
    store_chosen(forks->base + at, base, open);
    for (int h = 0; h < halves; h++) {
        store_chosen(forks->used[h] + at, used.half[h], open);
        store_chosen(forks->options[h] + at, options.half[h], open);
    }
    return at + count_chosen(open);
}

/* A search that has no paths yet. */
INLINE void prepare(Search *search, const Node *nodes, const Cells *cells, Workspace *work,
                    int halves) {
    uint32_t squares = square_count(cells);
    search->nodes = nodes;
    search->cells = cells;
    search->work = work;
    for (int h = 0; h < halves; h++)
        tabulate_showing(&search->showing[h], cells, h);
    search->tails = squares < MAX_CELLS ? UINT64_MAX << squares : 0;
    search->paths = search->forks = search->hits = search->all_paths = 0;
}

/* Add the path of one square. */
INLINE void start_path(Search *search, uint32_t square, int halves) {
    Paths *paths = &search->work->paths;
    Node root = search->nodes[ROOT_NODE];
    uint32_t symbol = search->cells->symbol[square];
    size_t at = search->paths++;
    paths->node[at] = has_child(root, symbol) ? child_of(root, symbol) : DEAD_NODE;
    paths->cell[at] = square;
    for (int h = 0; h < halves; h++)
        paths->used[h][at] = half_of(1ull << square, h);
}

/* Read the paths' nodes. In a loop of its own, many cache misses overlap. */
INLINE void fetch(Search *search) {
    Paths *paths = &search->work->paths;
    size_t count = search->paths;
    search->all_paths += count;
    store(paths->node + count, broadcast(DEAD_NODE)); /* spare lanes lead nowhere */
    store(paths->cell + count, broadcast(0));
    for (size_t i = 0; i < count; i += LANES) {
        Lanes mask, base;
        gather_pairs(search->nodes, paths->node + i, &mask, &base);
        store(paths->mask + i, mask);
        store(paths->base + i, base);
    }
}

INLINE void visit(Search *search, int halves) {
    Workspace *work = search->work;
    const Paths *paths = &work->paths;
    size_t count = search->paths, forks = search->forks, hits = search->hits;
    for (size_t i = 0; i < count; i += LANES) {
        Lanes mask = load(paths->mask + i);
        Lanes rest_of_tile = broadcast(0);
        Sets next, used, options;
        look_up_halves(search->cells->next, 32 * halves, paths->cell + i, next.half);
        for (int h = 0; h < halves; h++) {
            Lanes wanted = cells_showing(&search->showing[h], mask);
            used.half[h] = load(paths->used[h] + i);
            options.half[h] = next.half[h] & ~used.half[h] & wanted;
            rest_of_tile |= next.half[h] & half_of(search->tails, h);
        }
        Choice words = top_bit_set(mask & all_if_zero(rest_of_tile)); /* that bit is IS_WORD */
        store_chosen(work->hits + hits, load(paths->node + i), words);
        hits += count_chosen(words);
        forks = add_forks(&work->forks, forks, load(paths->base + i), used, options, halves);
    }
    search->forks = forks;
    search->hits = hits;
}

/* Move each lane's lowest cell from `options` to `taken`, and return its number. */
INLINE Lanes take_lowest(Sets *options, Sets *taken, int halves) {
    Lanes low = options->half[0];
    taken->half[0] = low & (0 - low);
    options->half[0] ^= taken->half[0];
    if (halves == 1) return bit_number(taken->half[0]);

    Lanes high = options->half[1];
    Lanes in_high = all_if_zero(low);
    taken->half[1] = high & (0 - high) & in_high;
    options->half[1] ^= taken->half[1];
    return bit_number(taken->half[0] | taken->half[1]) + (in_high & 32);
}

INLINE void extend(Search *search, int halves) {
    Paths *paths = &search->work->paths;
    Forks *forks = &search->work->forks;
    size_t count = search->forks, kept = 0;
    for (int h = 0; h < halves; h++)
        store(forks->options[h] + count, broadcast(0)); /* spare lanes are not kept */
    for (size_t i = 0; i < count; i += LANES) {
        Lanes base = load(forks->base + i);
        Sets used, options, taken;
        for (int h = 0; h < halves; h++) {
            used.half[h] = load(forks->used[h] + i);
            options.half[h] = load(forks->options[h] + i);
        }
        Lanes cell = take_lowest(&options, &taken, halves);
        store(paths->node + i, base + look_up_byte(search->cells->symbol, 32 * halves, cell));
        store(paths->cell + i, cell);
        for (int h = 0; h < halves; h++)
            store(paths->used[h] + i, used.half[h] | taken.half[h]);
        if (halves == 2 && i) /* boards this large go deep, to nodes that the cache lacks */
            for (size_t earlier = i - LANES; earlier < i; earlier++)
                prefetch(search->nodes + paths->node[earlier]);
        kept = add_forks(forks, kept, base, used, options, halves);
    }
    search->paths = count;
    search->forks = kept;
}

INLINE bool is_too_repetitive(const Search *search) {
    return search->forks > MAX_FORKS || search->hits >= MAX_HITS || search->all_paths > MAX_PATHS;
}
