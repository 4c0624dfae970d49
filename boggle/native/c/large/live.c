#include "tables.h"

#include "live.h"

bool live_start(Live *live, const Index *index) {
    *live = (Live){index, allocate_table(index->count * sizeof(Node))};
    if (live->nodes) live_restore_all(live);
    return live->nodes;
}

void live_free(Live *live) {
    free(live->nodes);
}

void live_restore_all(Live *live) {
    memcpy(live->nodes, live->index->nodes, live->index->count * sizeof(Node));
}

/* Reads a word's symbols from the text, since a node does not know its parent. */
typedef struct {
    const Index *index;
    size_t next_letter;
    uint8_t symbols[MAX_SPELLING];
    int read, count;
} Speller;

INLINE Speller speller_of(const Index *index, uint32_t word) {
    return (Speller){.index = index, .next_letter = index->offset[word]};
}

INLINE uint32_t next_symbol(Speller *speller) {
    if (speller->read == speller->count) {
        uint32_t letter = char_at(speller->index->text, speller->next_letter++);
        speller->count = spell(speller->index, letter, speller->symbols);
        speller->read = 0;
    }
    return speller->symbols[speller->read++];
}

void live_restore(Live *live, uint32_t word) {
    const Node *original = live->index->nodes;
    Speller speller = speller_of(live->index, word);
    for (uint32_t node = ROOT_NODE; node != word;
         node = child_of(original[node], next_symbol(&speller)))
        live->nodes[node] = original[node];
    live->nodes[word] = original[word];
}

void live_switch_off(Live *live, uint32_t word) {
    Node *nodes = live->nodes;
    if (!(nodes[word].mask & IS_WORD)) return;
    nodes[word].mask &= ~IS_WORD;
    if (nodes[word].mask) return;

    /* Find the last node on the way down that has another use, and cut the branch there. */
    Speller speller = speller_of(live->index, word);
    uint32_t last_fork = ROOT_NODE, branch = 0;
    for (uint32_t node = ROOT_NODE; node != word;) {
        uint32_t symbol = next_symbol(&speller);
        if (node == ROOT_NODE || nodes[node].mask != 1u << symbol) {
            last_fork = node;
            branch = symbol;
        }
        node = child_of(nodes[node], symbol);
    }
    nodes[last_fork].mask &= ~(1u << branch);
    for (uint32_t node = child_of(nodes[last_fork], branch); node != word;) {
        uint32_t only_child = child_of(nodes[node], lowest_bit(nodes[node].mask));
        nodes[node].mask = 0;
        node = only_child;
    }
}

/* Returns whether anything stays on. No word is short past `depth` more symbols. */
static bool keep_long_words(Live *live, uint32_t at, uint8_t min_length, uint32_t depth) {
    if (!depth) return true;
    Node node = live->nodes[at];
    uint32_t kept = live->index->length[at] >= min_length ? node.mask & IS_WORD : 0;
    for (uint32_t rest = node.mask & ~IS_WORD; rest; rest &= rest - 1) {
        uint32_t symbol = lowest_bit(rest);
        if (keep_long_words(live, child_of(node, symbol), min_length, depth - 1))
            kept |= 1u << symbol;
    }
    live->nodes[at].mask = kept;
    return kept;
}

void live_switch_off_shorter(Live *live, uint8_t min_length) {
    keep_long_words(live, ROOT_NODE, min_length, min_length * (live->index->digits + 1));
}

uint32_t live_first_word(const Live *live, uint32_t node) {
    while (!(live->nodes[node].mask & IS_WORD))
        node = child_of(live->nodes[node], lowest_bit(live->nodes[node].mask));
    return node;
}
