/* One thread's part in searching a board of any size. A walker serves one index, board after board.
 */
#pragma once
#include "finds.h"
#include "targets.h"

typedef struct Walker Walker;

Walker *walker_new(const Index *index); /* NULL if memory runs out */
void walker_free(Walker *walker);

/* Turn to a board. Words under `min_length` may be passed over. */
void walker_begin(Walker *walker, const Grid *grid, uint8_t min_length);

/* Search for some 20 ms from the squares [start, end), and return where to go on from. Add each
 * word that the walker had not met to `finds`. A walker must take a board's squares in order,
 * in ranges that are a multiple of 32 long unless they end the board. */
uint32_t walker_search(Walker *walker, Target target, uint32_t start, uint32_t end, Finds *finds);

/* Stop looking for the words that another walker found. */
void walker_learn(Walker *walker, const Finds *finds);

/* Leave the board, given all that the walker found or learnt. */
void walker_end(Walker *walker, const Finds *finds);
