/* Scoring boards straight from text, so that a stream of them makes no Python objects.
 *
 * This reads only the plain one-line forms: `so/il`, `so il`, `soil`, `[th]e/n.`. Any other line,
 * and so every error, is left to the Python reader, which these rules must never contradict.
 */
#pragma once
#include "small.h"

enum { TWO_BYTES = 0x800 }; /* the characters that UTF-8 writes in one or two bytes */

typedef struct {
    const Index *index;
    const Award *awards;
    const uint8_t *is_tile; /* by character below TWO_BYTES: whether it is a tile as it stands */
    uint32_t rows, columns; /* the size that every board must have, or 0 */
    bool plain_q;
} LineRules;

typedef struct {
    size_t read, written; /* bytes */
    bool refused;         /* the next line is for the Python reader */
    bool saw_bare_q;      /* a q was read as Qu */
} Scanned;

/* Score lines of UTF-8 into `out`, until one is refused, room runs out or some 10 ms have passed.
 */
Scanned score_lines(Small *small, Target target, const LineRules *rules, const uint8_t *text,
                    size_t length, char *out, size_t room);
