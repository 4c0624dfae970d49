/* The index: a word list as a packed trie. Once built it is read-only, so threads share it.
 *
 * The trie branches on 31 symbols. In a larger alphabet the first 30 letters are a symbol each,
 * and the rest are ESCAPE and then a fixed number of digits. That code keeps the letters' order,
 * so words sorted by letter are sorted by symbol too.
 *
 * It is a double array: a node's child is its base plus the symbol. The children of different
 * nodes interleave, each filling the others' gaps.
 */
#pragma once
#include "bits.h"

enum {
    SYMBOLS = 31,
    ESCAPE = 30,
    WALL = 31,       /* no symbol: a hole, the border, or a letter that no word has */
    MAX_SPELLING = 6 /* ESCAPE and five digits cover Unicode */
};
enum { ROOT_NODE = 0, DEAD_NODE = 1 }; /* the second is no word and has no children */
#define IS_WORD 0x80000000u

typedef struct {
    uint32_t mask; /* a bit for each child's symbol, and IS_WORD */
    uint32_t base;
} Node;

/* A Python string's characters, of 1, 2 or 4 bytes each. */
typedef struct {
    const void *data;
    size_t length;
    int kind;
} Text;

typedef struct {
    Text text;        /* the words, each ended by a newline; borrowed */
    Node *nodes;      /* a gap that nothing filled has no bits in its mask */
    uint32_t *offset; /* by node: where its word starts in the text */
    uint8_t *length;  /* by node: its word's letters, up to 255 */
    uint32_t count;   /* of nodes and gaps */
    uint32_t *rank;   /* by character: its place in the alphabet from 1, or 0 if it is not there */
    uint32_t characters;
    uint32_t digits; /* after ESCAPE; 0 if every letter is one symbol */
} Index;

INLINE uint32_t char_at(Text text, size_t i) {
    return text.kind == 1   ? ((const uint8_t *)text.data)[i]
           : text.kind == 2 ? ((const uint16_t *)text.data)[i]
                            : ((const uint32_t *)text.data)[i];
}

/* Whether a node has a child for a symbol, which may be WALL. */
INLINE bool has_child(Node node, uint32_t symbol) {
    return (node.mask & ~IS_WORD) >> symbol & 1;
}

/* That child, which must exist. */
INLINE uint32_t child_of(Node node, uint32_t symbol) {
    return node.base + symbol;
}

/* Write a letter's symbols, and return how many they are. */
INLINE int spell(const Index *index, uint32_t letter, uint8_t *out) {
    uint32_t rank = letter < index->characters ? index->rank[letter] : 0;
    if (rank <= ESCAPE || !index->digits) {
        *out = (uint8_t)(rank ? rank - 1 : WALL);
        return 1;
    }
    *out = ESCAPE;
    rank -= ESCAPE + 1;
    for (uint32_t i = index->digits; i; i--) {
        out[i] = (uint8_t)(rank % SYMBOLS);
        rank /= SYMBOLS;
    }
    return (int)index->digits + 1;
}

/* The same for a tile or a word. `out` needs room for MAX_SPELLING a letter. */
INLINE size_t spell_all(const Index *index, Text letters, uint8_t *out) {
    size_t count = 0;
    for (size_t i = 0; i < letters.length; i++)
        count += (size_t)spell(index, char_at(letters, i), out + count);
    return count;
}
