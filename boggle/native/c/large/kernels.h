/* The search of a large board, level by level. Two loops alternate:
 *
 *   visit   note the walks that are words, and find each one's ways on
 *   extend  make a longer walk for each of those ways
 *
 * A walk keeps no set of used squares. It is checked for crossing itself when it spells a word.
 * The work is bounded: where a level overflows or a trail is full, the words ahead are undecided.
 */
#include "walk_batch.h"

typedef struct {
    const Grid *grid;
    Live *live;
    Finds *finds;
    uint8_t *ways;
    Walk *walks;
    uint32_t count, tiles; /* how many the walks are, and how long */
} Level;

static bool crosses_itself(const Grid *grid, Walk walk, uint32_t tiles) {
    uint32_t squares[MAX_TILES];
    retrace(grid, walk, tiles, squares);
    for (uint32_t i = 3; i < tiles; i++) /* no walk steps straight back */
        for (uint32_t j = 0; j + 2 < i; j++)
            if (squares[i] == squares[j]) return true;
    return false;
}

static void record_word(Live *live, Finds *finds, Walk walk, uint32_t tiles) {
    finds_add(finds, (Find){walk, tiles, live->index->offset[walk.node]});
    live_switch_off(live, walk.node);
}

/* The node after the rest of a square's tile, given the node after its first symbol. */
static uint32_t finish_tile(const Grid *grid, const Node *nodes, uint32_t node, uint32_t square) {
    for (const uint8_t *symbol = other_symbols(grid, square); *symbol != WALL; symbol++) {
        if (!has_child(nodes[node], *symbol)) return DEAD_NODE;
        node = child_of(nodes[node], *symbol);
    }
    return node;
}

/* The node after a square's tile, whose first symbol must be a child's. */
INLINE uint32_t enter(const Grid *grid, const Node *nodes, uint32_t node, uint32_t square) {
    uint8_t symbol = grid->symbols[square];
    uint32_t child = child_of(nodes[node], symbol & WALL);
    return RARELY(symbol & LONG_TILE) ? finish_tile(grid, nodes, child, square) : child;
}

INLINE void start(Level *level, uint32_t batch) {
    const Grid *grid = level->grid;
    const Node *nodes = level->live->nodes;
    for (uint32_t square = batch; square < batch + BATCH && square < grid->end; square++)
        if (has_child(nodes[ROOT_NODE], first_symbol(grid, square)))
            level->walks[level->count++] = (Walk){enter(grid, nodes, ROOT_NODE, square), square, 0};
}

static void record_words(Level level) {
    const Node *nodes = level.live->nodes;
    for (const Walk *walk = level.walks; walk < level.walks + level.count; walk++)
        if (nodes[walk->node].mask & IS_WORD && !crosses_itself(level.grid, *walk, level.tiles))
            record_word(level.live, level.finds, *walk, level.tiles);
}

INLINE void visit(Level level) {
    const Node *nodes = level.live->nodes;
    const uint8_t *symbols = level.grid->symbols;
    ptrdiff_t width = level.grid->width;
    uint32_t back = level.tiles > 1 ? 0x80 : 0; /* shifted by the last step, this is its opposite */
    uint32_t masks = 0;
    for (size_t i = 0; i < level.count; i++) {
        const Walk *walk = level.walks + i;
        uint32_t mask = nodes[walk->node].mask;
        uint32_t ways = neighbours_in_set(symbols + walk->square, width, mask & ~IS_WORD);
        level.ways[i] = (uint8_t)(ways & ~(back >> (walk->trail & 7)));
        masks |= mask;
    }
    if (masks & IS_WORD) record_words(level); /* seldom, once the common words are off */
}

INLINE void extend(Level *level, Walk *longer) {
    const Grid grid = *level->grid; /* a copy, which the compiler can see never changes */
    const Node *nodes = level->live->nodes;
    Walk *end = longer;
    memset(level->ways + level->count, 0, 8);
    for (size_t i = 0; i < level->count; i += 8) /* eight walks' ways are one number */
        for (uint64_t ways = little_endian(level->ways + i); ways; ways &= ways - 1) {
            size_t bit = lowest_bit(ways);
            size_t direction = bit % 8;
            const Walk *walk = level->walks + i + bit / 8;
            uint32_t square = walk->square + grid.step[direction];
            uint32_t child = enter(&grid, nodes, walk->node, square);
            prefetch(nodes + child);
            *end++ = (Walk){child, square, walk->trail << 3 | direction};
        }
    level->walks = longer;
    level->count = (uint32_t)(end - longer);
    level->tiles++;
}

/* Leave undecided each live word that a walk of this level might still become. */
static void give_up(Level level) {
    for (size_t i = 0; i < level.count; i++) {
        uint32_t node = level.walks[i].node;
        while (level.ways[i] && level.live->nodes[node].mask)
            record_word(level.live, level.finds, (Walk){live_first_word(level.live, node), 0, 0}, 0);
    }
}

Walked KERNEL(walk_batch)(const Grid *grid, uint32_t batch, Live *live, Finds *finds,
                          Levels *levels) {
    Level level = {grid, live, finds, levels->ways, levels->walks[0], 0, 1};
    Walked walked = {BATCH, 0};
    for (start(&level, batch); level.count; extend(&level, levels->walks[level.tiles % 2])) {
        visit(level);
        walked.walks += level.count;
        walked.reach = level.tiles;
        if (level.count > MAX_LEVEL || level.tiles == MAX_TILES) {
            give_up(level);
            break;
        }
    }
    return walked;
}
