#include "finds.h"

void finds_add(Finds *finds, Find find) {
    if (finds->count == finds->room) {
        size_t room = 2 * finds->room + 256;
        Find *items = realloc(finds->items, room * sizeof *items);
        if (!items) {
            finds->out_of_memory = true;
            return;
        }
        finds->items = items;
        finds->room = room;
    }
    finds->items[finds->count++] = find;
    finds->undecided += !find.tiles;
}

void finds_free(Finds *finds) {
    free(finds->items);
}

/* One pass of a radix sort, which is stable, and ten times as fast as qsort on a large board. */
static void sort_by_byte(const Find *from, Find *to, size_t count, int shift) {
    size_t place[256 + 1] = {0};
    for (size_t i = 0; i < count; i++)
        place[(from[i].offset >> shift & 255) + 1]++;
    for (int byte = 1; byte < 256; byte++)
        place[byte] += place[byte - 1];
    for (size_t i = 0; i < count; i++)
        to[place[from[i].offset >> shift & 255]++] = from[i];
}

void finds_sort(Finds *finds) {
    if (!finds->count) return;
    Find *items = finds->items;
    Find *spare = malloc(finds->count * sizeof *spare);
    if (!spare) {
        finds->out_of_memory = true;
        return;
    }
    for (int shift = 0; shift < 32; shift += 16) {
        sort_by_byte(items, spare, finds->count, shift);
        sort_by_byte(spare, items, finds->count, shift + 8);
    }
    free(spare);
    size_t kept = 1;
    for (size_t i = 1; i < finds->count; i++)
        if (items[i].offset != items[kept - 1].offset) items[kept++] = items[i];
    finds->count = kept;
}
