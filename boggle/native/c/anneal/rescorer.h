/* Scoring boards that differ little from one board, whose paths are kept.
 *
 * Such a board loses the words whose every path uses a changed square, and gains those that are
 * found through one. Its totals are exactly those of a full search.
 */
#pragma once
#include "awards.h"
#include "cells.h"
#include "targets.h"

/* For boards of one size, by one thread at a time. At first no board is kept. */
typedef struct Rescorer Rescorer;

/* A word earns awards[its length]. NULL if memory runs out. */
Rescorer *rescorer_new(const Index *index, const Award *awards, uint32_t squares);
void rescorer_free(Rescorer *rescorer);

/* A board comes as its cells, and as a number for each square that is equal for equal tiles. */

/* False if the board is too repetitive. */
bool rescorer_score(Rescorer *, Target, const Cells *cells, const uint32_t *tiles, Totals *totals);

/* Make this the kept board. If it is too repetitive, none is kept. */
void rescorer_keep(Rescorer *, Target, const Cells *cells, const uint32_t *tiles);
