/* The index: a word list as a packed trie. Once built it is read-only, so threads share it.
 *
 * The trie branches on 31 symbols. In a larger alphabet the first 30 letters are a symbol each,
 * and the rest are ESCAPE and then a fixed number of digits. That code keeps the letters' order,
 * so words sorted by letter are sorted by symbol too.
 */
#pragma once
#include "bits.h"

enum {
    SYMBOLS = 31,
    ESCAPE = 30,
    WALL = 31,       /* no symbol: a hole, the border, or a letter that no word has */
    MAX_SPELLING = 6 /* ESCAPE and five digits cover Unicode */
};
#define IS_WORD 0x80000000u

/* Nodes lie in breadth-first order, so a node's children are adjacent. Node 0 is the root. */
typedef struct {
    uint32_t mask;  /* a bit for each child's symbol, and IS_WORD */
    uint32_t first; /* the first child */
} Node;

/* A Python string's characters, of 1, 2 or 4 bytes each. */
typedef struct {
    const void *data;
    size_t length;
    int kind;
} Text;

typedef struct {
    Node *nodes;
    uint32_t *parent;
    uint32_t *offset; /* where a word node's word starts in the text */
    uint8_t *length;  /* a word node's letters, up to 255 */
    uint32_t count;
    uint32_t *rank; /* by character: its place in the alphabet from 1, or 0 if it is not there */
    uint32_t characters, digits;
} Index;

INLINE uint32_t char_at(Text text, size_t i) {
    return text.kind == 1   ? ((const uint8_t *)text.data)[i]
           : text.kind == 2 ? ((const uint16_t *)text.data)[i]
                            : ((const uint32_t *)text.data)[i];
}

INLINE uint32_t child_of(Node node, uint32_t symbol) {
    return node.first + count_bits(node.mask & ((1u << symbol) - 1));
}

/* Write a letter's symbols, and return how many they are. */
INLINE int spell(const Index *index, uint32_t letter, uint8_t *out) {
    uint32_t rank = letter < index->characters ? index->rank[letter] : 0;
    if (rank <= ESCAPE || !index->digits) {
        *out = rank ? rank - 1 : WALL;
        return 1;
    }
    *out = ESCAPE;
    rank -= ESCAPE + 1;
    for (uint32_t i = index->digits; i; i--) {
        out[i] = rank % SYMBOLS;
        rank /= SYMBOLS;
    }
    return index->digits + 1;
}

/* Whether every line ends in a newline and sorts after the one before it. */
static bool lines_ascend(Text text) {
    if (text.length && char_at(text, text.length - 1) != '\n') return false;
    size_t previous = 0; /* where the line before starts */
    for (size_t i = 0; i < text.length; i++) {
        size_t start = i;
        if (start) {
            size_t j = previous;
            while (char_at(text, j) == char_at(text, i) && char_at(text, i) != '\n') {
                i++;
                j++;
            }
            uint32_t before = char_at(text, j), after = char_at(text, i);
            if (after == '\n' || (before != '\n' && before > after)) return false;
        }
        while (char_at(text, i) != '\n')
            i++;
        previous = start;
    }
    return true;
}

static bool rank_letters(Index *index, Text text) {
    index->characters = text.kind == 1 ? 0x100 : text.kind == 2 ? 0x10000 : 0x110000;
    uint32_t *rank = calloc(index->characters, sizeof *rank);
    uint32_t letters = 0;
    index->rank = rank;
    if (!rank) return false;
    for (size_t i = 0; i < text.length; i++)
        rank[char_at(text, i)] = 1;
    rank['\n'] = 0;
    for (uint32_t c = 0; c < index->characters; c++)
        if (rank[c]) rank[c] = ++letters;
    for (uint32_t room = 1; ESCAPE + room < letters; room *= SYMBOLS)
        index->digits++;
    return true;
}

/* One pass over the words. A word needs new nodes from where it leaves the word before it, and
 * next[d] numbers the nodes at depth d. The first pass only counts; the second one fills. */
INLINE void add_words(const Index *index, Text text, uint32_t *__restrict next,
                      uint8_t *__restrict path, bool fill) {
    size_t known = 0; /* path[0..known) spells the word before */
    for (size_t i = 0, previous = 0; i < text.length; i++) {
        size_t start = i, depth = 0;
        if (!index->digits) /* a letter is a symbol, so the shared start needs no spelling */
            while (depth < known && char_at(text, previous + depth) == char_at(text, i)) {
                depth++;
                i++;
            }
        previous = start;
        for (uint32_t letter; (letter = char_at(text, i)) != '\n'; i++) {
            uint8_t symbols[MAX_SPELLING];
            for (int s = 0, n = spell(index, letter, symbols); s < n; s++, depth++) {
                if (depth < known && path[depth] == symbols[s]) continue;
                known = 0;
                path[depth] = symbols[s];
                uint32_t parent = next[depth] - 1;
                uint32_t child = next[depth + 1]++;
                if (!fill) continue;
                Node *node = &index->nodes[parent];
                node->first = node->first ? node->first : child;
                node->mask |= 1u << symbols[s];
                index->parent[child] = parent;
            }
        }
        known = depth;
        if (!fill) continue;
        uint32_t node = next[depth] - 1;
        index->nodes[node].mask |= IS_WORD;
        index->offset[node] = (uint32_t)start;
        index->length[node] = (uint8_t)(i - start < 255 ? i - start : 255);
    }
}

/* Fill a zeroed index from lines that ascend. False if memory runs out. */
static bool index_build(Index *index, Text text) {
    if (!rank_letters(index, text)) return false;
    size_t deepest = text.length * (index->digits + 1) + 1; /* only the depths in use are touched */
    if (deepest > INT32_MAX) return false;
    uint32_t *next = calloc(deepest + 1, sizeof *next);
    uint8_t *path = malloc(deepest);
    bool built = next && path;
    if (built) {
        add_words(index, text, next, path, false);
        next[0] = index->count = 1;
        for (size_t depth = 1; next[depth]; depth++) {
            uint32_t nodes = next[depth];
            next[depth] = index->count;
            index->count += nodes;
        }
        index->nodes = calloc(index->count, sizeof(Node));
        index->parent = calloc(index->count, sizeof(uint32_t));
        index->offset = calloc(index->count, sizeof(uint32_t));
        index->length = calloc(index->count, 1);
        built = index->nodes && index->parent && index->offset && index->length;
    }
    if (built) add_words(index, text, next, path, true);
    free(next);
    free(path);
    return built;
}

static void index_free(Index *index) {
    free(index->nodes);
    free(index->parent);
    free(index->offset);
    free(index->length);
    free(index->rank);
}
