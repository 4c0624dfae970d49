/* The search of a board of any size, which also finds a path for each word.
 *
 * It runs small.h's levels over a few starting squares at a time, so that they stay in cache.
 * A walk keeps no set of used squares, only its trail of directions, and is checked for crossing
 * itself when it spells a word. Found words are switched off in `live`, and so is each subtrie
 * that runs empty.
 *
 * The work per square is bounded. Where a level overflows or a trail grows too long, the subtries
 * concerned are switched off as undecided, and the caller settles their words another way.
 */
#pragma once
#include "index.h"
#include "vectors.h"

enum {
    STARTS = 32,
    MAX_LEVEL = 1 << 17, /* the most walks that are extended; each has at most 8 ways on */
    MAX_TILES = 22,      /* a trail holds 21 steps */
    LONG_TILE = 0x20,    /* beside a square's symbol: its tile has more */
    SLICE = 1 << 21      /* walks between chances to interrupt */
};

typedef struct {
    uint32_t node, square;
    uint64_t trail; /* three bits a step, the latest lowest */
} Walk;

typedef struct {
    uint32_t offset, tiles; /* the word's place in the text; tiles is 0 if it is undecided */
    Walk walk;
} Found;

/* One thread's working memory. */
typedef struct {
    uint32_t *live;     /* by node: its mask, less what is switched off; restored after a search */
    uint8_t *undecided; /* by node; NULL until there is one */
    uint8_t *grid;      /* symbols, framed by WALL */
    uint32_t *rest;     /* by square with a long tile: where its other symbols start in `tails` */
    uint8_t *tails;     /* each ends in WALL */
    size_t tails_used, tails_room, found_count, found_room;
    Found *found;
    uint32_t width, next_start, end;
    int32_t step[8]; /* direction 7 - d is the opposite of d */
    bool out_of_memory, pruned;
    Walk walks[2][8 * MAX_LEVEL + 68]; /* the odd size keeps the two off the same cache sets */
    uint8_t ways[8 * MAX_LEVEL + 8];   /* by walk: the directions that continue a word */
} Large;

/* Forget the board, and switch the words back on. */
static void large_clear(const Index *index, Large *large) {
    if (large->pruned || large->undecided || large->found_count > index->count / 64)
        for (uint32_t node = 0; node < index->count; node++)
            large->live[node] = index->nodes[node].mask;
    else
        for (size_t i = 0; i < large->found_count; i++)
            for (uint32_t node = large->found[i].walk.node; node; node = index->parent[node])
                large->live[node] = index->nodes[node].mask;
    large->live[0] = index->nodes[0].mask;
    free(large->undecided);
    free(large->grid);
    free(large->rest);
    free(large->tails);
    free(large->found);
    large->undecided = large->grid = large->tails = NULL;
    large->rest = NULL;
    large->found = NULL;
    large->tails_used = large->tails_room = large->found_count = large->found_room = 0;
    large->out_of_memory = large->pruned = false;
}

/* Free a search that is new or cleared. */
static void large_free(Large *large) {
    if (large) free(large->live);
    free(large);
}

static Large *large_new(const Index *index) {
    Large *large = malloc(sizeof *large);
    if (!large) return NULL;
    memset(large, 0, offsetof(Large, walks));
    large->live = malloc(index->count * sizeof(uint32_t));
    if (!large->live) {
        large_free(large);
        return NULL;
    }
    for (uint32_t node = 0; node < index->count; node++)
        large->live[node] = index->nodes[node].mask;
    return large;
}

/* Start a board of holes. False if it does not fit in memory. */
static bool large_start(Large *large, size_t rows, size_t columns) {
    if (rows > INT32_MAX || columns > INT32_MAX || (rows + 2ull) * (columns + 2) > INT32_MAX)
        return false;
    int32_t w = (int32_t)columns + 2;
    int32_t step[8] = {-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1};
    size_t size = (rows + 2) * w + 1; /* rows of neighbours are read four bytes at a time */
    memcpy(large->step, step, sizeof step);
    large->width = large->next_start = w;
    large->end = (uint32_t)(rows + 1) * w;
    large->rest = calloc(size, sizeof(uint32_t));
    large->grid = malloc(size);
    if (large->grid) memset(large->grid, WALL, size);
    return large->grid && large->rest;
}

/* Switch off the words that are too short, if the board is large enough to repay a pass over the
 * trie. Asking for long words alone then takes a fraction of the time. */
static void large_prune(const Index *index, Large *large, uint8_t min_length) {
    if (min_length <= 4 || large->end < index->count / 16) return;
    large->pruned = true;
    for (uint32_t node = index->count; node--;) { /* children come after their parent */
        uint32_t mask = index->nodes[node].mask;
        uint32_t child = index->nodes[node].first;
        uint32_t live = index->length[node] >= min_length ? IS_WORD : 0;
        for (mask &= ~IS_WORD; mask; mask &= mask - 1)
            live |= (uint32_t)(large->live[child++] != 0) << lowest_bit(mask);
        large->live[node] = live;
    }
}

/* Put a tile of one or more symbols on a square. False if memory runs out. */
INLINE bool large_put(Large *large, size_t row, size_t column, const uint8_t *symbols, size_t n) {
    size_t square = (row + 1) * large->width + column + 1;
    if (n == 1) {
        large->grid[square] = *symbols;
        return true;
    }
    if (memchr(symbols, WALL, n)) return true;
    if (large->tails_used + n > large->tails_room) {
        size_t room = 2 * (large->tails_used + n);
        uint8_t *tails = room <= UINT32_MAX ? realloc(large->tails, room) : NULL;
        if (!tails) return false;
        large->tails = tails;
        large->tails_room = room;
    }
    large->grid[square] = *symbols | LONG_TILE;
    large->rest[square] = (uint32_t)large->tails_used;
    memcpy(large->tails + large->tails_used, symbols + 1, n - 1);
    large->tails_used += n;
    large->tails[large->tails_used - 1] = WALL;
    return true;
}

/* The squares of a walk, first to last. */
static void retrace(const Large *large, Walk walk, uint32_t tiles, uint32_t *squares) {
    for (; tiles--; walk.trail >>= 3) {
        squares[tiles] = walk.square;
        walk.square -= large->step[walk.trail & 7];
    }
}

/* Hide a node from its parent, and so on up while parents run empty. */
static void switch_off(const Index *index, Large *large, uint32_t node) {
    while (node) {
        uint32_t parent = index->parent[node];
        uint32_t symbols = index->nodes[parent].mask;
        for (uint32_t child = index->nodes[parent].first; child < node; child++)
            symbols &= symbols - 1;
        large->live[parent] &= ~(1u << lowest_bit(symbols));
        if (large->live[parent]) return;
        node = parent;
    }
}

static bool record_word(const Index *index, Large *large, Walk walk, uint32_t tiles) {
    if (large->found_count == large->found_room) {
        size_t room = 2 * large->found_room + 256;
        Found *found = realloc(large->found, room * sizeof *found);
        if (!found) {
            large->out_of_memory = true;
            return false;
        }
        large->found = found;
        large->found_room = room;
    }
    large->found[large->found_count++] = (Found){index->offset[walk.node], tiles, walk};
    return true;
}

/* A walk spells a live word: keep it, unless it crosses itself. */
static void confirm(const Index *index, Large *large, Walk walk, uint32_t tiles) {
    uint32_t squares[MAX_TILES];
    retrace(large, walk, tiles, squares);
    for (uint32_t i = 3; i < tiles; i++) /* no walk steps straight back */
        for (uint32_t j = 0; j + 2 < i; j++)
            if (squares[i] == squares[j]) return;
    if (!record_word(index, large, walk, tiles)) return;
    large->live[walk.node] &= ~IS_WORD;
    if (!large->live[walk.node]) switch_off(index, large, walk.node);
}

static void give_up(const Index *index, Large *large, const Walk *walks, uint32_t level) {
    if (!large->undecided) large->undecided = calloc(index->count, 1);
    if (!large->undecided) {
        large->out_of_memory = true;
        return;
    }
    for (uint32_t i = 0; i < level; i++) {
        if (!large->ways[i]) continue;
        large->undecided[walks[i].node] = true;
        switch_off(index, large, walks[i].node);
    }
}

/* The node that the tile on a square leads to, or 0. Its first symbol must be a child's. */
INLINE uint32_t enter(const Index *index, const Large *large, uint32_t node, uint32_t square) {
    uint8_t symbol = large->grid[square];
    node = child_of(index->nodes[node], symbol & WALL);
    if (RARELY(symbol & LONG_TILE))
        for (const uint8_t *s = large->tails + large->rest[square]; *s != WALL; s++) {
            if (!(large->live[node] >> *s & 1)) return 0;
            node = child_of(index->nodes[node], *s);
        }
    return node;
}

/* The directions from a square in which a tile starts with one of some symbols. */
typedef uint32_t Directions(const uint8_t *square, ptrdiff_t width, uint32_t symbols);

INLINE uint32_t directions(const uint8_t *square, ptrdiff_t w, uint32_t symbols) {
    const ptrdiff_t step[8] = {-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1};
    uint32_t result = 0;
    for (int d = 0; d < 8; d++)
        result |= (symbols >> (square[step[d]] & WALL) & 1) << d;
    return result;
}

/* Search from the next few squares. Returns the number of walks. */
INLINE size_t search_starts(const Index *index, Large *large, Directions *directions_from) {
    const uint8_t *grid = large->grid;
    const uint32_t *live = large->live;
    const ptrdiff_t width = large->width;
    uint8_t *__restrict ways = large->ways;
    uint32_t level = 0;
    Walk *walks = large->walks[0];
    size_t total = STARTS;
    for (int i = 0; i < STARTS && large->next_start < large->end; i++) {
        uint32_t square = large->next_start++;
        if (!((live[0] & ~IS_WORD) >> (grid[square] & WALL) & 1)) continue;
        walks[level] = (Walk){enter(index, large, 0, square), square, 0};
        level += walks[level].node != 0;
    }
    for (uint32_t tiles = 1; level; tiles++) {
        uint32_t back = tiles > 1 ? 0x80 : 0;
        for (uint32_t i = 0; i < level; i++) { /* visit */
            uint32_t symbols = live[walks[i].node];
            if (RARELY(symbols & IS_WORD)) confirm(index, large, walks[i], tiles);
            ways[i] = directions_from(grid + walks[i].square, width, symbols & ~IS_WORD) &
                      ~(back >> (walks[i].trail & 7));
        }
        total += level;
        if (level > MAX_LEVEL || tiles == MAX_TILES) {
            give_up(index, large, walks, level);
            break;
        }
        memset(ways + level, 0, 8);
        Walk *longer = large->walks[tiles & 1];
        Walk *end = longer;
        for (uint32_t i = 0; i < level; i += 8) /* extend; eight walks' ways are one word */
            for (uint64_t bits = little_endian(ways + i); bits; bits &= bits - 1) {
                uint32_t bit = lowest_bit(bits);
                uint32_t direction = bit & 7;
                Walk walk = walks[i + bit / 8];
                uint32_t square = walk.square + large->step[direction];
                uint32_t child = enter(index, large, walk.node, square);
                prefetch(live + child);
                prefetch(index->nodes + child);
                if (child) *end++ = (Walk){child, square, walk.trail << 3 | direction};
            }
        walks = longer;
        level = (uint32_t)(end - longer);
    }
    return total;
}

#ifdef AVX2
AVX2 INLINE uint32_t directions_avx2(const uint8_t *square, ptrdiff_t width, uint32_t symbols) {
    int32_t above, beside, below;
    memcpy(&above, square - 1 - width, 4);
    memcpy(&beside, square - 1, 4);
    memcpy(&below, square - 1 + width, 4);
    __m128i around = _mm_shuffle_epi8(_mm_setr_epi32(above, beside, below, 0),
                                      _mm_cvtsi64_si128(0x0a09080604020100));
    __m256i to_sign = _mm256_cvtepu8_epi32(_mm_andnot_si128(around, _mm_set1_epi8(31)));
    return _mm256_movemask_ps((__m256)_mm256_sllv_epi32(_mm256_set1_epi32(symbols), to_sign));
}

AVX2 static size_t search_starts_avx2(const Index *index, Large *large) {
    return search_starts(index, large, directions_avx2);
}
#endif

/* Search for a few milliseconds. Returns whether there is more to do. */
static bool large_continue(const Index *index, Large *large) {
    for (size_t walks = 0; walks < SLICE;) {
        if (large->next_start >= large->end || large->out_of_memory) return false;
#ifdef AVX2
        if (use_avx2) {
            walks += search_starts_avx2(index, large);
            continue;
        }
#endif
        walks += search_starts(index, large, directions);
    }
    return true;
}

static int by_offset(const void *a, const void *b) {
    uint32_t x = ((const Found *)a)->offset;
    uint32_t y = ((const Found *)b)->offset;
    return (x > y) - (x < y);
}

/* Add the undecided words to `found`, and sort it. False if memory ran out at any point. */
static bool large_finish(const Index *index, Large *large) {
    for (uint32_t node = 1; large->undecided && node < index->count; node++) {
        large->undecided[node] |= large->undecided[index->parent[node]];
        if (large->undecided[node] && large->live[node] & IS_WORD)
            record_word(index, large, (Walk){node, 0, 0}, 0);
    }
    if (large->found_count) qsort(large->found, large->found_count, sizeof(Found), by_offset);
    return !large->out_of_memory;
}
