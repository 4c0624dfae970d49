/* The search of a whole small board. steps.h has its loops. */
#include "steps.h"

/* A path for each square. */
INLINE void start(Search *search, int halves) {
    uint32_t squares = square_count(search->cells);
    for (uint32_t square = 0; square < squares; square++)
        start_path(search, square, halves);
}

INLINE Searched search_halves(const Node *nodes, const Cells *cells, Workspace *work, int halves) {
    Search search;
    prepare(&search, nodes, cells, work, halves);
    for (start(&search, halves); search.paths; extend(&search, halves)) {
        fetch(&search);
        visit(&search, halves);
        if (is_too_repetitive(&search)) return (Searched){false, 0, search.all_paths};
    }
    return (Searched){true, search.hits, search.all_paths};
}

Searched KERNEL(search_cells)(const Node *nodes, const Cells *cells, Workspace *workspace) {
    if (cells->count <= 32) return search_halves(nodes, cells, workspace, 1);
    return search_halves(nodes, cells, workspace, 2);
}
