/* A quick look for one word, by backtracking that soon gives up.
 *
 * Words are left undecided where walks abound, and there most of them have a path close at hand.
 */
#pragma once
#include "grid.h"

typedef enum { PROBE_FOUND, PROBE_ABSENT, PROBE_UNSURE } Probed;

typedef struct Prober Prober;

/* For words of up to `longest` symbols. NULL if memory runs out. */
Prober *prober_new(const Grid *grid, size_t longest);
void prober_free(Prober *prober);

/* If it is found, `squares` gets its path, and `tiles` that path's length. All the probes that fail
 * share one allowance of about half a second, after which they fail at once. */
Probed probe(Prober *prober, const uint8_t *word, size_t length, uint32_t *squares,
             uint32_t *tiles);
