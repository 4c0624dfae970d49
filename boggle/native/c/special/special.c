#include "special.h"

enum { LOOKS_BETWEEN_PAUSES = 1 << 24 };
#define MOST_VALUE 9007199254740992.0 /* 2^53, below which a double is exact */

/* A cell where a prefix may end, with the fewest blanks that it takes to end there. */
typedef struct {
    uint32_t cell, letter, blanks;
} End;

/* A run of the search's stack of ends. */
typedef struct {
    size_t start, stop;
} Ends;

/* What some letters of a word are worth: the sum of their values, and their word bonuses.
 * These are whole numbers, but a bound on a product of bonuses can be too large for any integer. */
typedef struct {
    double value, factor;
} Worth;

typedef struct {
    const Index *index;
    Layout board;
    Request request;
    Outcome outcome;
    uint64_t looks, next_pause;
    int32_t steps[8]; /* from a square to those that touch it */
    Worth whole;      /* of all the board's cells, which no path exceeds */

    /* The walk down the trie. */
    uint32_t *entries; /* by square: the symbols with which a path may enter it */
    End *stack;
    size_t height, room;
    size_t *slot;   /* by cell: where it last went on the stack */
    uint8_t *trail; /* by place in the word, and cell: 1 + its end's blanks, or 0 */
    Worth ceilings[MOST_LETTERS + 1]; /* by place: the most that the letters before are worth */

    /* The way back through the trail, for one word. */
    uint32_t length;
    uint8_t *used; /* by square */
    uint32_t chosen[MOST_LETTERS];
    uint32_t best_path[MOST_LETTERS];
    uint32_t best_tiles; /* 0 until there is a path */
    double best_value;
} Search;

/* Count some work. False if the search is over. */
INLINE bool charge(Search *s, size_t looks) {
    s->looks += looks;
    if (RARELY(s->looks > s->request.most_looks)) s->outcome = OVER_LIMIT;
    if (RARELY(s->looks > s->next_pause) && s->outcome == FINISHED) {
        s->next_pause = s->looks + LOOKS_BETWEEN_PAUSES;
        if (!s->request.may_go_on(s->request.listener)) s->outcome = STOPPED;
    }
    return s->outcome == FINISHED;
}

INLINE double least(double a, double b) {
    return a < b ? a : b;
}

INLINE uint8_t *trail_at(const Search *s, uint32_t place) {
    return s->trail + (size_t)place * s->board.cell_count;
}

/* The best path of one word: branch and bound, from its last letter to its first. */

static void keep_path(Search *s, double value) {
    if (value >= MOST_VALUE) s->outcome = TOO_BIG;
    s->best_value = value;
    s->best_tiles = 0;
    for (uint32_t place = 0; place < s->length; place++) {
        const Cell *cell = &s->board.cells[s->chosen[place]];
        if (cell->flags & IS_FIRST) s->best_path[s->best_tiles++] = cell->square;
    }
}

/* Try cell `number` for the letter at `place`. `tail` and `blanks` are of the letters after it. */
static void go_back(Search *s, uint32_t place, uint32_t number, Worth tail, uint32_t blanks) {
    const Cell *cells = s->board.cells, *cell = &cells[number];
    if (blanks + trail_at(s, place)[number] - 1 > s->board.blanks) return;
    tail.value += cell->value;
    tail.factor *= cell->factor;
    Worth head = s->ceilings[place];
    double ceiling = least(tail.value + head.value, s->whole.value) *
                     least(tail.factor * head.factor, s->whole.factor);
    if (s->best_tiles && ceiling <= s->best_value) return;
    s->chosen[place] = number;
    if (place == 0) {
        keep_path(s, ceiling);
        return;
    }
    if (!(cell->flags & IS_FIRST)) {
        go_back(s, place - 1, number - 1, tail, blanks);
        return;
    }
    if (!charge(s, 8)) return;
    if (cell->letter == BLANK_LETTER) blanks++;
    const uint8_t *earlier = trail_at(s, place - 1);
    s->used[cell->square] = true;
    for (int i = 0; i < 8; i++) {
        uint32_t square = cell->square + s->steps[i];
        if (s->used[square]) continue;
        for (uint32_t n = s->board.starts[square]; n < s->board.starts[square + 1]; n++)
            if (earlier[n] && cells[n].flags & IS_EXIT) go_back(s, place - 1, n, tail, blanks);
    }
    s->used[cell->square] = false;
}

static void report_best_path(Search *s, uint32_t node, uint32_t length, Ends ends) {
    s->length = length;
    s->best_tiles = 0;
    for (size_t i = ends.start; i < ends.stop; i++) {
        uint32_t number = s->stack[i].cell;
        if (s->board.cells[number].flags & IS_LAST)
            go_back(s, length - 1, number, (Worth){0, 1}, 0);
    }
    if (s->outcome != FINISHED || !s->best_tiles) return;
    if (!s->request.found(s->request.listener, node, (uint64_t)s->best_value, s->best_path,
                          s->best_tiles))
        s->outcome = STOPPED;
}

/* The walk down the trie. */

/* The symbols with which a cell's letter may start, as in a node's mask. */
INLINE uint32_t symbols_of(uint32_t letter) {
    if (letter == BLANK_LETTER) return ~IS_WORD;
    return letter ? 1u << (letter <= ESCAPE ? letter - 1 : ESCAPE) : 0;
}

/* Make room on the stack for a run of every cell. */
static bool reserve(Search *s) {
    if (s->height + s->board.cell_count <= s->room) return true;
    size_t room = 2 * (s->height + s->board.cell_count);
    End *stack = realloc(s->stack, room * sizeof *stack);
    if (!stack) {
        s->outcome = OUT_OF_MEMORY;
        return false;
    }
    s->stack = stack;
    s->room = room;
    return true;
}

/* Put a cell in the run at the top of the stack, which begins at `start`, unless it is there. */
INLINE void reach_cell(Search *s, size_t start, uint32_t number, uint32_t blanks) {
    uint32_t letter = s->board.cells[number].letter;
    if (letter == BLANK_LETTER) blanks++;
    if (blanks > s->board.blanks) return;
    size_t slot = s->slot[number];
    if (slot < start || slot >= s->height || s->stack[slot].cell != number) {
        s->slot[number] = s->height;
        s->stack[s->height++] = (End){number, letter, blanks};
    } else if (blanks < s->stack[slot].blanks) {
        s->stack[slot].blanks = blanks;
    }
}

/* Push the cells that may come after any of these ends, less squares with no wanted symbol. */
static Ends push_reach(Search *s, Ends ends, uint32_t wanted) {
    const Cell *cells = s->board.cells;
    size_t start = s->height;
    for (size_t i = ends.start; i < ends.stop; i++) {
        End end = s->stack[i];
        const Cell *cell = &cells[end.cell];
        if (!(cell->flags & IS_LAST)) reach_cell(s, start, end.cell + 1, end.blanks);
        if (!(cell->flags & IS_EXIT)) continue;
        for (int j = 0; j < 8; j++) {
            uint32_t square = cell->square + s->steps[j];
            if (!(s->entries[square] & wanted)) continue;
            for (uint32_t n = s->board.starts[square]; n < s->board.starts[square + 1]; n++)
                if (cells[n].flags & IS_ENTRY) reach_cell(s, start, n, end.blanks);
        }
    }
    return (Ends){start, s->height};
}

/* Push the part of `reach` that can show a letter. */
static Ends push_showing(Search *s, Ends reach, uint32_t letter) {
    size_t start = s->height;
    for (size_t i = reach.start; i < reach.stop; i++) {
        uint32_t shown = s->stack[i].letter;
        if (shown == letter || shown == BLANK_LETTER) s->stack[s->height++] = s->stack[i];
    }
    return (Ends){start, s->height};
}

/* Record where the letter at `place` may lie, and the most that it is worth. */
static void extend_trail(Search *s, uint32_t place, Ends ends) {
    Worth most = {0, 1};
    for (size_t i = ends.start; i < ends.stop; i++) {
        End end = s->stack[i];
        const Cell *cell = &s->board.cells[end.cell];
        trail_at(s, place)[end.cell] = (uint8_t)(1 + end.blanks);
        if (cell->value > most.value) most.value = cell->value;
        if (cell->factor > most.factor) most.factor = cell->factor;
    }
    Worth before = s->ceilings[place];
    s->ceilings[place + 1] = (Worth){before.value + most.value, before.factor * most.factor};
}

static void visit_children(Search *s, uint32_t node, uint32_t place, Ends reach);

/* Visit the prefix that `node` spells, whose last letter is `letter`, at `place`. */
static void visit(Search *s, uint32_t node, uint32_t letter, uint32_t place, Ends reach) {
    if (!charge(s, reach.stop - reach.start) || !reserve(s)) return;
    Ends ends = push_showing(s, reach, letter);
    if (ends.start == ends.stop) return;
    if (place == MOST_LETTERS) {
        s->outcome = TOO_BIG;
        return;
    }
    extend_trail(s, place, ends);
    uint32_t mask = s->index->nodes[node].mask, length = place + 1;
    if (mask & IS_WORD && length >= s->request.shortest) report_best_path(s, node, length, ends);
    bool goes_on = mask & ~IS_WORD && length < s->request.longest;
    if (goes_on && charge(s, 8 * (ends.stop - ends.start)) && reserve(s))
        visit_children(s, node, length, push_reach(s, ends, mask));
    for (size_t i = ends.start; i < ends.stop; i++)
        trail_at(s, place)[s->stack[i].cell] = 0;
    s->height = ends.start;
}

/* Visit the letters that are spelt with ESCAPE, of which `digits` more are still to be read. */
static void visit_escaped(Search *s, uint32_t node, uint32_t number, uint32_t digits,
                          uint32_t place, Ends reach) {
    if (!digits) {
        visit(s, node, ESCAPE + 1 + number, place, reach);
        return;
    }
    Node parent = s->index->nodes[node];
    for (uint32_t left = parent.mask & ~IS_WORD; left; left &= left - 1) {
        uint32_t digit = lowest_bit(left);
        uint32_t child = child_of(parent, digit);
        visit_escaped(s, child, number * SYMBOLS + digit, digits - 1, place, reach);
    }
}

/* The symbols with which the letters of some cells start. */
static uint32_t symbols_in(const Search *s, Ends reach) {
    uint32_t symbols = 0;
    for (size_t i = reach.start; i < reach.stop; i++)
        symbols |= symbols_of(s->stack[i].letter);
    return symbols;
}

static void visit_children(Search *s, uint32_t node, uint32_t place, Ends reach) {
    Node parent = s->index->nodes[node];
    for (uint32_t left = parent.mask & symbols_in(s, reach); left; left &= left - 1) {
        uint32_t symbol = lowest_bit(left);
        uint32_t child = child_of(parent, symbol);
        if (symbol == ESCAPE)
            visit_escaped(s, child, 0, s->index->digits, place, reach);
        else
            visit(s, child, symbol + 1, place, reach);
    }
}

static Worth worth_of_all(const Layout *board) {
    Worth whole = {0, 1};
    for (uint32_t number = 0; number < board->cell_count; number++) {
        whole.value += board->cells[number].value;
        whole.factor = least(whole.factor * board->cells[number].factor, MOST_VALUE);
    }
    return whole;
}

Outcome special_search(const Index *index, const Layout *layout, const Request *request) {
    int32_t down = (int32_t)layout->stride;
    Search s = {
        .index = index,
        .board = *layout,
        .request = *request,
        .outcome = FINISHED,
        .next_pause = LOOKS_BETWEEN_PAUSES,
        .steps = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1},
        .whole = worth_of_all(layout),
        .ceilings = {{0, 1}},
        .slot = calloc(layout->cell_count + 1, sizeof(size_t)),
        .trail =
            calloc(layout->cell_count + 1, MOST_LETTERS), /* only the places in use are touched */
        .entries = calloc(layout->square_count, sizeof(uint32_t)),
        .used = calloc(layout->square_count, 1),
    };
    if (!s.slot || !s.trail || !s.used || !s.entries) s.outcome = OUT_OF_MEMORY;
    if (s.outcome == FINISHED && reserve(&s)) {
        for (uint32_t number = 0; number < layout->cell_count; number++) {
            const Cell *cell = &layout->cells[number];
            if (cell->flags & IS_FIRST) reach_cell(&s, 0, number, 0);
            if (cell->flags & IS_ENTRY) s.entries[cell->square] |= symbols_of(cell->letter);
        }
        visit_children(&s, 0, 0, (Ends){0, s.height});
    }
    free(s.stack);
    free(s.slot);
    free(s.trail);
    free(s.entries);
    free(s.used);
    return s.outcome;
}
