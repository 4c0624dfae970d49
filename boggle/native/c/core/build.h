/* Building the index. */
#pragma once
#include "index.h"

typedef enum { BUILT, NOT_ASCENDING, NO_MEMORY } Built;

/* Whether every line ends in a newline and sorts after the one before it. */
bool lines_ascend(Text text);

/* Fill a zeroed index from lines that ascend. Free it afterwards, whatever the outcome. */
Built index_build(Index *index, Text text);
void index_free(Index *index);
