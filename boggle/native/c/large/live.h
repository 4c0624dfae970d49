/* One thread's copy of the trie, from which words are switched off once they need no more search.
 *
 * Invariant: a child's bit is set just if a live word lies at it or below. So the search shrinks
 * as it goes. A word is named by its node.
 */
#pragma once
#include "index.h"

typedef struct {
    const Index *index;
    Node *nodes;
} Live;

/* Start with every word on. False if memory runs out. */
bool live_start(Live *live, const Index *index);
void live_free(Live *live);

/* Switch a word off, if it is on. */
void live_switch_off(Live *live, uint32_t word);
void live_switch_off_shorter(Live *live, uint8_t min_length);

/* The first live word at a node or below. The node's mask must not be empty. */
uint32_t live_first_word(const Live *live, uint32_t node);

/* Restore the nodes along a word. The invariant holds again once all that were off are restored. */
void live_restore(Live *live, uint32_t word);
void live_restore_all(Live *live);
