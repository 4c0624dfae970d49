#include "small.h"
#include "search_cells.h"

struct Small {
    Workspace *workspace;
    const Index *index;
    uint64_t effort;
    uint8_t *seen; /* by node: the stamp of the last board that had this word */
    uint8_t stamp;
};

Small *small_new(const Index *index) {
    Small *small = malloc(sizeof *small);
    if (!small) return NULL;
    *small = (Small){.workspace = workspace_new(), .index = index, .seen = calloc(index->count, 1)};
    if (small->workspace && small->seen) return small;
    small_free(small);
    return NULL;
}

void small_free(Small *small) {
    if (!small) return;
    workspace_free(small->workspace);
    free(small->seen);
    free(small);
}

uint64_t small_effort(const Small *small) {
    return small->effort;
}

/* Fill the workspace's hits, and take a stamp above any that a word bears. */
static Searched search(Small *small, Target target, const Cells *cells) {
    small->stamp++;
    if (!small->stamp) {
        memset(small->seen, 0, small->index->count);
        small->stamp = 1;
    }
    SearchCells *kernel = KERNEL_FOR(target, search_cells);
    Searched searched = kernel(small->index->nodes, cells, small->workspace);
    small->effort += searched.paths;
    return searched;
}

/* Stamp a word, and say whether that is the first time. */
INLINE bool is_first_hit(uint8_t *seen, uint8_t stamp, uint32_t node) {
    bool first = seen[node] < stamp;
    seen[node] = stamp;
    return first;
}

const uint32_t *small_words(Small *small, Target target, const Cells *cells, size_t *count) {
    Searched searched = search(small, target, cells);
    uint32_t *hits = small->workspace->hits;
    size_t distinct = 0;
    for (size_t i = 0; i < searched.hits; i++)
        if (is_first_hit(small->seen, small->stamp, hits[i])) hits[distinct++] = hits[i];
    *count = distinct;
    return searched.finished ? hits : NULL;
}

bool small_score(Small *small, Target target, const Cells *cells, const Award *awards,
                 Totals *totals) {
    Searched searched = search(small, target, cells);
    const uint32_t *hits = small->workspace->hits;
    const uint8_t *length = small->index->length;
    uint8_t *seen = small->seen;
    uint8_t stamp = small->stamp;
    Award sum = 0;
    for (size_t i = 0; i < searched.hits; i++)
        sum += award_if(is_first_hit(seen, stamp, hits[i]), awards[length[hits[i]]]);
    *totals = as_totals(sum);
    return searched.finished;
}
