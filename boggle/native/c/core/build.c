/* The index is built in one pass over the sorted words.
 *
 * The nodes along the latest word are open: more children may come. A new word closes those that
 * it does not share. Closing a node gives its children their places, all at once.
 */
#include "tables.h"

#include "build.h"

/* Reading the lines. */

typedef struct {
    size_t start, length;
    size_t shared; /* the letters at its start that the line before has too */
} Line;

INLINE size_t length_of_line(Text text, size_t start) {
    if (text.kind == 1) {
        const char *line = (const char *)text.data + start;
        return (size_t)((const char *)memchr(line, '\n', text.length - start) - line);
    }
    size_t end = start;
    while (char_at(text, end) != '\n')
        end++;
    return end - start;
}

/* How many letters match from two places, `first` before `second`, up to `most`. */
INLINE size_t count_matching(Text text, size_t first, size_t second, size_t most) {
    const uint8_t *bytes = text.data;
    size_t count = 0;
    while (text.kind == 1 && count < most && second + count + 8 <= text.length) {
        uint64_t differ =
            little_endian(bytes + first + count) ^ little_endian(bytes + second + count);
        count += differ ? lowest_bit(differ) / 8 : 8;
        if (differ) return count < most ? count : most;
    }
    while (count < most && char_at(text, first + count) == char_at(text, second + count))
        count++;
    return count < most ? count : most;
}

/* The line at `start`, which follows `before`. */
INLINE Line read_line(Text text, size_t start, Line before) {
    size_t shared = count_matching(text, before.start, start, before.length);
    return (Line){start, length_of_line(text, start), shared};
}

INLINE bool sorts_after(Text text, Line line, Line before) {
    if (line.start == 0) return true;
    if (line.shared == line.length) return false;
    bool extends = line.shared == before.length;
    return extends |
           (char_at(text, line.start + line.shared) > char_at(text, before.start + line.shared));
}

static bool ends_in_newline(Text text) {
    return !text.length || char_at(text, text.length - 1) == '\n';
}

bool lines_ascend(Text text) {
    if (!ends_in_newline(text)) return false;
    Line before = {0, 0, 0};
    for (size_t start = 0; start < text.length; start += before.length + 1) {
        Line line = read_line(text, start, before);
        if (!sorts_after(text, line, before)) return false;
        before = line;
    }
    return true;
}

static bool rank_letters(Index *index) {
    Text text = index->text;
    index->characters = text.kind == 1 ? 0x100 : text.kind == 2 ? 0x10000 : 0x110000;
    uint32_t *rank = index->rank = calloc(index->characters, sizeof *rank);
    if (!rank) return false;
    for (size_t i = 0; i < text.length; i++)
        rank[char_at(text, i)] = 1;
    rank['\n'] = 0;
    uint32_t letters = 0;
    for (uint32_t c = 0; c < index->characters; c++)
        if (rank[c]) rank[c] = ++letters;
    for (uint32_t room = 1; ESCAPE + room < letters; room *= SYMBOLS)
        index->digits++;
    return true;
}

/* Finding places for nodes. Each depth fills blocks of its own, so that the shallow nodes, which
 * every search visits, lie together in the cache. */

enum {
    DEPTHS = 9,
    FIRST_BLOCK = 512,
    BYTES_PER_NODE = sizeof(Node) + sizeof(uint32_t) + sizeof(uint8_t)
};

typedef struct {
    uint32_t next, end; /* the first free place, and the end of the block */
    uint64_t taken;     /* bit i is the place next + i */
} Block;

/* A node that has no place yet. */
typedef struct {
    Node node;
    uint32_t offset;
    uint32_t parent; /* on the stack */
    uint8_t length, symbol;
} Pending;

typedef struct {
    Index *index;
    size_t index_room;
    Block blocks[DEPTHS];
    Pending *stack; /* each open node, followed by its closed children and then its open one */
    size_t stack_room;
    uint32_t top;
    uint32_t deepest, depth; /* the last open node: where it is on the stack, and in the trie */
} Builder;

/* Move the index's three arrays, which are one allocation, to a larger one. */
static bool grow_index(Builder *builder, size_t room) {
    Index *index = builder->index;
    if (room > INT32_MAX || room > SIZE_MAX / BYTES_PER_NODE) return false;
    Node *nodes = allocate_table(room * BYTES_PER_NODE);
    if (!nodes) return false;
    uint32_t *offset = (uint32_t *)(nodes + room);
    uint8_t *length = (uint8_t *)(offset + room);
    if (index->count) {
        memcpy(nodes, index->nodes, index->count * sizeof *nodes);
        memcpy(offset, index->offset, index->count * sizeof *offset);
        memcpy(length, index->length, index->count * sizeof *length);
    }
    free(index->nodes);
    index->nodes = nodes;
    index->offset = offset;
    index->length = length;
    builder->index_room = room;
    return true;
}

static bool start_block(Builder *builder, Block *block) {
    Index *index = builder->index;
    uint32_t start = index->count;
    uint32_t size = FIRST_BLOCK + start / 64; /* the end of each block is wasted */
    if (start + size > builder->index_room && !grow_index(builder, start + start / 2 + size))
        return false;
    memset(index->nodes + start, 0, size * sizeof *index->nodes);
    memset(index->offset + start, 0, size * sizeof *index->offset);
    memset(index->length + start, 0, size * sizeof *index->length);
    index->count += size;
    *block = (Block){start ? start : DEAD_NODE + 1, index->count, 0};
    return true;
}

/* Take the first places of a block that fit a pattern, whose bit 0 is set. Returns the lowest. */
INLINE uint32_t take_places(Block *block, uint32_t pattern) {
    uint64_t clashes = block->taken;
    for (uint32_t rest = pattern & (pattern - 1); rest; rest &= rest - 1)
        clashes |= block->taken >> lowest_bit(rest);
    uint32_t shift = lowest_bit(~clashes);
    uint32_t place = block->next + shift;
    uint32_t abandoned = shift > 32 ? shift - 32 : 0; /* so that bit 63 is never taken */
    uint64_t taken = block->taken >> abandoned | (uint64_t)pattern << (shift - abandoned);
    uint32_t filled = lowest_bit(~taken);
    block->taken = taken >> filled;
    block->next += abandoned + filled;
    return place;
}

INLINE void put_node(Index *index, uint32_t place, const Pending *pending) {
    index->nodes[place] = pending->node;
    index->offset[place] = pending->offset;
    index->length[place] = pending->length;
}

/* Give the deepest open node's children their places. */
INLINE bool place_children(Builder *builder) {
    Pending *parent = builder->stack + builder->deepest;
    uint32_t symbols = parent->node.mask & ~IS_WORD;
    if (!symbols) return true;
    Block *block = builder->blocks + (builder->depth < DEPTHS ? builder->depth : DEPTHS - 1);
    if (RARELY(block->next + 64 + SYMBOLS > block->end) && !start_block(builder, block))
        return false;
    uint32_t first = lowest_bit(symbols);
    uint32_t base = take_places(block, symbols >> first) - first;
    for (const Pending *child = parent + 1; child < builder->stack + builder->top; child++)
        put_node(builder->index, base + child->symbol, child);
    parent->node.base = base;
    builder->top = builder->deepest + 1;
    return true;
}

INLINE bool close_nodes_below(Builder *builder, size_t depth) {
    for (; builder->depth > depth; builder->depth--) {
        if (!place_children(builder)) return false;
        builder->deepest = builder->stack[builder->deepest].parent;
    }
    return true;
}

INLINE void open_node(Builder *builder, uint8_t symbol) {
    builder->stack[builder->deepest].node.mask |= 1u << symbol;
    builder->stack[builder->top] = (Pending){.parent = builder->deepest, .symbol = symbol};
    builder->deepest = builder->top++;
    builder->depth++;
}

static bool grow_stack(Builder *builder, uint64_t room) {
    if (room > UINT32_MAX || room > SIZE_MAX / sizeof(Pending)) return false;
    Pending *stack = realloc(builder->stack, (size_t)room * sizeof(Pending));
    if (!stack) return false;
    builder->stack = stack;
    builder->stack_room = (size_t)room;
    return true;
}

/* The symbols that spell the shared letters of a line. */
INLINE size_t symbols_of_shared_letters(const Index *index, Line line) {
    if (!index->digits) return line.shared;
    uint8_t symbols[MAX_SPELLING];
    size_t count = 0;
    for (size_t i = 0; i < line.shared; i++)
        count += spell(index, char_at(index->text, line.start + i), symbols);
    return count;
}

/* The symbols that a line's first new letter shares with the letter above it, such as ESCAPE. */
INLINE int symbols_shared_within_letter(const Index *index, Line line, Line before) {
    if (!index->digits || line.shared == before.length) return 0;
    uint8_t ours[MAX_SPELLING], theirs[MAX_SPELLING];
    spell(index, char_at(index->text, line.start + line.shared), ours);
    spell(index, char_at(index->text, before.start + line.shared), theirs);
    int count = 0;
    while (ours[count] == theirs[count])
        count++;
    return count;
}

INLINE bool add_word(Builder *builder, const Index *index, Line line, Line before) {
    uint64_t room = builder->top + (uint64_t)line.length * (index->digits + 1);
    if (RARELY(room > builder->stack_room) && !grow_stack(builder, room + room / 2)) return false;
    int known = symbols_shared_within_letter(index, line, before);
    if (!close_nodes_below(builder, symbols_of_shared_letters(index, line) + known)) return false;
    for (size_t i = line.shared; i < line.length; i++) {
        uint8_t symbols[MAX_SPELLING];
        int count = spell(index, char_at(index->text, line.start + i), symbols);
        for (int s = known; s < count; s++)
            open_node(builder, symbols[s]);
        known = 0;
    }
    Pending *word = builder->stack + builder->deepest;
    word->node.mask |= IS_WORD;
    word->offset = (uint32_t)line.start;
    word->length = (uint8_t)(line.length < 255 ? line.length : 255);
    return true;
}

INLINE Built add_words(Builder *builder) {
    const Index alphabet = *builder->index; /* a copy, which the compiler can see never changes */
    Text text = alphabet.text;
    Line before = {0, 0, 0};
    for (size_t start = 0; start < text.length; start += before.length + 1) {
        Line line = read_line(text, start, before);
        if (!sorts_after(text, line, before)) return NOT_ASCENDING;
        if (!add_word(builder, &alphabet, line, before)) return NO_MEMORY;
        before = line;
    }
    if (!close_nodes_below(builder, 0) || !place_children(builder)) return NO_MEMORY;
    put_node(builder->index, ROOT_NODE, builder->stack);
    return BUILT;
}

Built index_build(Index *index, Text text) {
    if (!ends_in_newline(text)) return NOT_ASCENDING;
    if (text.length > INT32_MAX) return NO_MEMORY;
    index->text = text;
    Builder builder = {.index = index, .top = 1};
    size_t likely_nodes = text.length / 3 + DEPTHS * FIRST_BLOCK;
    Built built = NO_MEMORY;
    if (rank_letters(index) && grow_index(&builder, likely_nodes) &&
        start_block(&builder, builder.blocks) && grow_stack(&builder, 256)) {
        builder.stack[0] = (Pending){0};
        built = add_words(&builder);
    }
    free(builder.stack);
    return built;
}

void index_free(Index *index) {
    free(index->nodes);
    free(index->rank);
}
