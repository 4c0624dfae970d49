/* Memory for the large tables that a search reads at random. Include this header first. */
#pragma once
#ifdef __linux__
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <sys/mman.h>
#endif
#include <stdlib.h>

/* Like malloc. On Linux it asks for huge pages, which are quicker both to fill and to read. */
static inline void *allocate_table(size_t bytes) {
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 1 << 21 };
    if (bytes >= HUGE_PAGE / 2) {
        size_t rounded = (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
        void *table;
        if (posix_memalign(&table, HUGE_PAGE, rounded)) return NULL;
        madvise(table, rounded, MADV_HUGEPAGE); /* if this is refused, small pages serve */
        return table;
    }
#endif
    return malloc(bytes);
}
