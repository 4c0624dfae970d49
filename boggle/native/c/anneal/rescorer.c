#include "tables.h"

#include "kept.h"
#include "rescorer.h"

#define NO_TILE UINT32_MAX
enum { NOT_KEPT = 0 }; /* the number of every word that the kept board lacks. It has no paths. */

/* All that is needed of a node's word, together so that it costs one cache miss. */
typedef struct {
    uint16_t number; /* among the kept board's words */
    uint8_t length;
    bool is_counted; /* false between scores */
} Mark;

struct Rescorer {
    const Index *index;
    const Award *awards;
    uint32_t squares;
    Workspace *workspace;
    Mark *marks; /* by node */

    /* The kept board. Its words are numbered from 1, so that these arrays fit in the cache. */
    Kept *kept;
    uint32_t tiles[MAX_CELLS];
    Award sum;
    uint32_t words;
    uint8_t length[MAX_WORD_PATHS + 1];
    uint16_t paths[MAX_WORD_PATHS + 1];

    uint16_t paths_left[MAX_WORD_PATHS + 1]; /* those of them that a change leaves */
};

/* Keep no board, so that every square of the next one counts as changed. */
static void forget_paths(Rescorer *r) {
    r->kept->words.count = 0;
    for (uint32_t square = 0; square < r->squares; square++) {
        r->kept->prefixes[square].count = 0;
        r->tiles[square] = NO_TILE;
    }
}

Rescorer *rescorer_new(const Index *index, const Award *awards, uint32_t squares) {
    Rescorer *r = calloc(1, sizeof *r); /* here and below, only the pages in use are touched */
    if (!r) return NULL;
    r->index = index;
    r->awards = awards;
    r->squares = squares;
    r->workspace = workspace_new();
    r->marks = allocate_table((size_t)index->count * sizeof(Mark));
    r->kept = calloc(1, sizeof(Kept) + squares * sizeof(Prefixes));
    if (!r->workspace || !r->marks || !r->kept) {
        rescorer_free(r);
        return NULL;
    }
    for (uint32_t node = 0; node < index->count; node++)
        r->marks[node] = (Mark){NOT_KEPT, index->length[node], false};
    forget_paths(r);
    return r;
}

void rescorer_free(Rescorer *r) {
    if (!r) return;
    workspace_free(r->workspace);
    free(r->marks);
    free(r->kept);
    free(r);
}

static Change change_to(const Rescorer *r, const Cells *cells, const uint32_t *tiles) {
    uint64_t squares = 0;
    for (uint32_t square = 0; square < r->squares; square++)
        squares |= (uint64_t)(tiles[square] != r->tiles[square]) << square;
    return (Change){cells, squares};
}

/* Scoring another board. */

/* Fill `paths_left`, and add up the words that have none. */
static Award lost_by(Rescorer *r, Target target, Change change) {
    uint32_t *lost = r->workspace->hits;
    size_t count = KERNEL_FOR(target, list_lost)(&r->kept->words, change, lost);
    memcpy(r->paths_left, r->paths, (r->words + 1) * sizeof *r->paths);
    Award sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += award_if(--r->paths_left[lost[i]] == 0, r->awards[r->length[lost[i]]]);
    return sum;
}

/* Add up the words that a search found, each once, less those that have a kept path left. */
static Award gained_by(Rescorer *r, Searched searched) {
    const uint32_t *hits = r->workspace->hits;
    Award sum = 0;
    for (size_t i = 0; i < searched.hits; i++) {
        Mark *mark = r->marks + hits[i];
        bool is_new = !mark->is_counted & (r->paths_left[mark->number] == 0);
        mark->is_counted = true;
        sum += award_if(is_new, r->awards[mark->length]);
    }
    for (size_t i = 0; i < searched.hits; i++)
        r->marks[hits[i]].is_counted = false;
    return sum;
}

bool rescorer_score(Rescorer *r, Target target, const Cells *cells, const uint32_t *tiles,
                    Totals *totals) {
    Change change = change_to(r, cells, tiles);
    Award left = r->sum - lost_by(r, target, change);
    SearchChange *search = KERNEL_FOR(target, search_change);
    Searched searched = search(r->index->nodes, r->kept, change, false, r->workspace);
    if (!searched.finished || r->words + searched.hits >= MAX_WORDS) return false;
    *totals = as_totals(left + gained_by(r, searched));
    return true;
}

/* Keeping it. */

static void clear_numbers(Rescorer *r) {
    const WordPaths *kept = &r->kept->words;
    for (size_t i = 0; i < kept->count; i++)
        r->marks[kept->node[i]].number = NOT_KEPT;
    memset(r->paths, 0, (r->words + 1) * sizeof *r->paths);
}

static void number_words(Rescorer *r) {
    WordPaths *kept = &r->kept->words;
    uint32_t words = 0;
    Award sum = 0;
    for (size_t i = 0; i < kept->count; i++) {
        Mark *mark = r->marks + kept->node[i];
        bool is_first = mark->number == NOT_KEPT;
        words += is_first;
        uint32_t word = mark->number + is_first * words; /* the next number, with no branch */
        kept->word[i] = mark->number = (uint16_t)word;
        r->length[word] = mark->length;
        r->paths[word]++;
        sum += award_if(is_first, r->awards[mark->length]);
    }
    r->words = words;
    r->sum = sum;
}

void rescorer_keep(Rescorer *r, Target target, const Cells *cells, const uint32_t *tiles) {
    Change change = change_to(r, cells, tiles);
    if (!change.squares) return;
    clear_numbers(r);
    memcpy(r->tiles, tiles, r->squares * sizeof *tiles);
    SearchChange *search = KERNEL_FOR(target, search_change);
    if (!search(r->index->nodes, r->kept, change, true, r->workspace).finished) forget_paths(r);
    number_words(r);
}
