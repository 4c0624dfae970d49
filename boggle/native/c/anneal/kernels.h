/* The search of what a change touches. It takes the steps of core/steps.h, from another start.
 *
 * A path that uses a changed square has a first such square. What comes before that is empty, or
 * is a kept prefix. So the search starts from those, each extended onto a changed square.
 */
#include "core/steps.h"
#include "kept.h"

/* All bits in the lanes whose paths use no changed square. */
INLINE Lanes is_untouched(Sets used, Change change, int halves) {
    Lanes changed = broadcast(0);
    for (int h = 0; h < halves; h++)
        changed |= used.half[h] & half_of(change.squares, h);
    return all_if_zero(changed);
}

/* The top bit in the lanes, from `i` on, that are within a list of `count`. */
INLINE Lanes is_within(size_t i, size_t count) {
    return lane_numbers() + (uint32_t)(i - count);
}

/* Starting the search. */

/* Extend some prefixes onto a changed square, where its symbol continues a word. */
INLINE void step_onto(Search *search, const Prefixes *from, uint32_t square, Change change,
                      int halves) {
    Paths *paths = &search->work->paths;
    uint32_t symbol = change.cells->symbol[square];
    size_t count = from->count, at = search->paths;
    for (size_t i = 0; i < count; i += LANES) {
        Sets used = {{load(from->used[0] + i), load(from->used[1] + i)}};
        Lanes continues = load(from->mask + i) << (31 - symbol);
        Choice go =
            top_bit_set(continues & is_untouched(used, change, halves) & is_within(i, count));
        store_chosen(paths->node + at, load(from->base + i) + symbol, go);
        store(paths->cell + at, broadcast(square));
        for (int h = 0; h < halves; h++) {
            Lanes squares = used.half[h] & ~half_of(search->tails, h);
            store_chosen(paths->used[h] + at, squares | half_of(1ull << square, h), go);
        }
        at += count_chosen(go);
    }
    search->paths = at;
}

/* False if there are too many paths. */
INLINE bool start(Search *search, const Kept *kept, Change change, int halves) {
    for (uint64_t squares = change.squares; squares; squares &= squares - 1) {
        uint32_t square = lowest_bit(squares);
        if (change.cells->symbol[square] == WALL) continue;
        start_path(search, square, halves);
        uint64_t unchanged = change.cells->neighbours[square] & ~change.squares;
        for (; unchanged; unchanged &= unchanged - 1) {
            step_onto(search, &kept->prefixes[lowest_bit(unchanged)], square, change, halves);
            if (search->paths > MAX_FORKS) return false;
        }
    }
    return true;
}

/* Changing the kept board. */

INLINE void drop_touched_prefixes(Prefixes *list, Change change, int halves) {
    size_t count = list->count, at = 0;
    for (size_t i = 0; i < count; i += LANES) {
        Sets used = {{load(list->used[0] + i), load(list->used[1] + i)}};
        Choice stay = top_bit_set(is_untouched(used, change, halves) & is_within(i, count));
        store_chosen(list->mask + at, load(list->mask + i), stay);
        store_chosen(list->base + at, load(list->base + i), stay);
        for (int h = 0; h < halves; h++)
            store_chosen(list->used[h] + at, used.half[h], stay);
        at += count_chosen(stay);
    }
    list->count = at;
}

INLINE void drop_touched_words(WordPaths *list, Change change, int halves) {
    size_t count = list->count, at = 0;
    for (size_t i = 0; i < count; i += LANES) {
        Sets used = {{load(list->used[0] + i), load(list->used[1] + i)}};
        Choice stay = top_bit_set(is_untouched(used, change, halves) & is_within(i, count));
        store_chosen(list->node + at, load(list->node + i), stay);
        for (int h = 0; h < halves; h++)
            store_chosen(list->used[h] + at, used.half[h], stay);
        at += count_chosen(stay);
    }
    list->count = at;
}

/* Write each path at the end of both lists. It stays where it belongs. False if a list is full. */
INLINE bool keep_paths(const Search *search, Kept *kept, int halves) {
    const Paths *paths = &search->work->paths;
    WordPaths *words = &kept->words;
    for (size_t i = 0; i < search->paths; i++) {
        if (search->cells->next[paths->cell[i]] & search->tails) continue; /* its tile goes on */
        Prefixes *prefixes = &kept->prefixes[square_of(search->cells, paths->cell[i])];
        if (prefixes->count == MAX_PREFIXES || words->count == MAX_WORD_PATHS) return false;
        prefixes->mask[prefixes->count] = paths->mask[i];
        prefixes->base[prefixes->count] = paths->base[i];
        words->node[words->count] = paths->node[i];
        for (int h = 0; h < halves; h++)
            prefixes->used[h][prefixes->count] = words->used[h][words->count] = paths->used[h][i];
        prefixes->count += (paths->mask[i] & ~IS_WORD) != 0;
        words->count += (paths->mask[i] & IS_WORD) != 0;
    }
    return true;
}

/* The kernels. */

INLINE Searched search_halves(const Node *nodes, Kept *kept, Change change, bool keep,
                              Workspace *work, int halves) {
    const Searched given_up = {false, 0, 0};
    if (keep) {
        drop_touched_words(&kept->words, change, halves);
        for (uint32_t square = 0; square < square_count(change.cells); square++)
            drop_touched_prefixes(&kept->prefixes[square], change, halves);
    }
    Search search;
    prepare(&search, nodes, change.cells, work, halves);
    if (!start(&search, kept, change, halves)) return given_up;
    for (; search.paths; extend(&search, halves)) {
        fetch(&search);
        if (keep && !keep_paths(&search, kept, halves)) return given_up;
        visit(&search, halves);
        if (is_too_repetitive(&search)) return given_up;
    }
    return (Searched){true, search.hits, search.all_paths};
}

Searched KERNEL(search_change)(const Node *nodes, Kept *kept, Change change, bool keep,
                               Workspace *work) {
    if (change.cells->count <= 32) return search_halves(nodes, kept, change, keep, work, 1);
    return search_halves(nodes, kept, change, keep, work, 2);
}

size_t KERNEL(list_lost)(const WordPaths *paths, Change change, uint32_t *words) {
    int halves = square_count(change.cells) <= 32 ? 1 : 2;
    size_t count = paths->count, at = 0;
    for (size_t i = 0; i < count; i += LANES) {
        Sets used = {{load(paths->used[0] + i), load(paths->used[1] + i)}};
        Choice lost = top_bit_set(~is_untouched(used, change, halves) & is_within(i, count));
        store_chosen(words + at, load(paths->word + i), lost);
        at += count_chosen(lost);
    }
    return at;
}
