#include "probe.h"

enum {
    STEPS_PER_SYMBOL = 64, /* from each starting square */
    MAX_STARTS = 32,
    ALLOWANCE = 1 << 26 /* steps */
};

/* A tile of the path so far. */
typedef struct {
    size_t spelled; /* the word's symbols, up to this tile's last */
    uint8_t next_direction;
} Stage;

struct Prober {
    const Grid *grid;
    uint32_t symbols; /* a bit for each that the board has */
    uint64_t wasted;  /* steps of the probes that failed */
    bool *used;       /* by square; all false between probes */
    Stage *stages;
};

typedef struct {
    const uint8_t *symbols;
    size_t length;
} Word;

Prober *prober_new(const Grid *grid, size_t longest) {
    Prober *prober = malloc(sizeof *prober);
    if (!prober) return NULL;
    *prober = (Prober){grid, grid_symbols(grid), 0, calloc(grid->size, sizeof(bool)),
                       calloc(longest + 1, sizeof(Stage))};
    if (prober->used && prober->stages) return prober;
    prober_free(prober);
    return NULL;
}

void prober_free(Prober *prober) {
    if (!prober) return;
    free(prober->used);
    free(prober->stages);
    free(prober);
}

/* How much of a word is spelled after a square's tile, or 0 if that tile does not come next. */
static size_t spelled_after(const Grid *grid, uint32_t square, Word word, size_t spelled) {
    if (first_symbol(grid, square) != word.symbols[spelled++]) return 0;
    for (const uint8_t *symbol = other_symbols(grid, square); *symbol != WALL; symbol++)
        if (spelled == word.length || *symbol != word.symbols[spelled++]) return 0;
    return spelled;
}

/* Backtrack from squares[0], whose stage is set. Returns the path's length, or 0 for none. */
static uint32_t backtrack(Prober *prober, Word word, uint32_t *squares, uint64_t *steps) {
    const Grid *grid = prober->grid;
    Stage *stages = prober->stages;
    uint64_t most_steps = *steps + STEPS_PER_SYMBOL * (uint64_t)word.length;
    uint32_t tiles = 1;
    prober->used[squares[0]] = true;
    for (; tiles && stages[tiles - 1].spelled < word.length && *steps < most_steps; ++*steps) {
        Stage *last = stages + tiles - 1;
        if (last->next_direction == 8) {
            prober->used[squares[--tiles]] = false;
            continue;
        }
        uint32_t square = squares[tiles - 1] + grid->step[last->next_direction++];
        size_t spelled =
            prober->used[square] ? 0 : spelled_after(grid, square, word, last->spelled);
        if (!spelled) continue;
        prober->used[square] = true;
        squares[tiles] = square;
        stages[tiles++] = (Stage){spelled, 0};
    }
    for (uint32_t i = 0; i < tiles; i++)
        prober->used[squares[i]] = false;
    return tiles && stages[tiles - 1].spelled == word.length ? tiles : 0;
}

Probed probe(Prober *prober, const uint8_t *symbols, size_t length, uint32_t *squares,
             uint32_t *tiles) {
    for (size_t i = 0; i < length; i++)
        if (!(prober->symbols >> symbols[i] & 1)) return PROBE_ABSENT;
    if (prober->wasted > ALLOWANCE) return PROBE_UNSURE;
    const Grid *grid = prober->grid;
    Word word = {symbols, length};
    uint64_t steps = 0;
    uint64_t most_steps = MAX_STARTS * STEPS_PER_SYMBOL * (uint64_t)length;
    for (uint32_t square = grid->first; square < grid->end && steps < most_steps;
         square++, steps++) {
        size_t spelled = spelled_after(grid, square, word, 0);
        if (!spelled) continue;
        squares[0] = square;
        prober->stages[0] = (Stage){spelled, 0};
        *tiles = backtrack(prober, word, squares, &steps);
        if (*tiles) return PROBE_FOUND;
    }
    prober->wasted += steps;
    return PROBE_UNSURE;
}
