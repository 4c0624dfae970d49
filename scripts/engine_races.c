/* Shares an index and a grid among threads as the engine's Python does, for ThreadSanitizer.
 *
 * That tool cannot see an interpreter's locks unless it was built into it, so this is C.
 * check_platforms.py builds and runs it.
 */
#include "build.h"
#include "lines.h"
#include "walker.h"
#include <assert.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, SIDE = 62, BAND = 64, BANDS = SIDE }; /* a band is a row, with its frame */

static const char WORDS[] = "ants\neat\neats\nnest\nsea\nseat\nsenate\nstate\ntea\ntenant\nzoo\n";
static const char LINE[] = "se/ta\n";
static const char SCORED[] = "se/ta\t5\t5\n"; /* eat, eats, sea, seat, tea */

static Target target;
static Index words;
static Grid grid;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for the next three */
static uint32_t bands_taken, bands_done;
static Finds done[BANDS];

static void score_a_line(void) {
    static const uint8_t is_tile[TWO_BYTES];
    Award awards[MAX_CELLS + 1];
    for (int length = 0; length <= MAX_CELLS; length++)
        awards[length] = award_of(1, true);
    LineRules rules = {.index = &words, .awards = awards, .is_tile = is_tile};
    Small *small = small_new(&words);
    char out[4096] = {0};
    score_lines(small, target, &rules, (const uint8_t *)LINE, strlen(LINE), out, sizeof out);
    assert(!strcmp(out, SCORED));
    small_free(small);
}

static void search_bands(void) {
    Walker *walker = walker_new(&words);
    walker_begin(walker, &grid, 5);
    for (uint32_t known = 0;;) {
        pthread_mutex_lock(&lock);
        uint32_t band = bands_taken++;
        uint32_t news = bands_done;
        pthread_mutex_unlock(&lock);
        if (band >= BANDS) break;
        for (; known < news; known++)
            walker_learn(walker, done + known);
        Finds finds = {0};
        uint32_t start = grid.first + band * BAND;
        walker_search(walker, target, start, start + BAND, &finds);
        pthread_mutex_lock(&lock);
        done[bands_done++] = finds;
        pthread_mutex_unlock(&lock);
        sched_yield();
    }
    walker_free(walker);
}

static void *work(void *unused) {
    score_a_line();
    search_bands();
    return unused;
}

static void fill_grid(void) {
    grid_start(&grid, SIDE, SIDE);
    for (int square = 0; square < SIDE * SIDE; square++) {
        const char *tiles[] = {"a", "e", "n", "s", "t", "st"};
        const char *letters = tiles[rand() % 6];
        uint8_t symbols[2 * MAX_SPELLING];
        size_t count = spell_all(&words, (Text){letters, strlen(letters), 1}, symbols);
        Tile tile;
        grid_make_tile(&grid, symbols, count, &tile);
        grid_put(&grid, square / SIDE, square % SIDE, tile);
    }
}

int main(void) {
    index_build(&words, (Text){WORDS, strlen(WORDS), 1});
    fill_grid();
    for (target = TARGET_PLAIN; target <= TARGET_AVX512; target++) {
        if (!target_runs(target)) continue;
        bands_taken = bands_done = 0;
        pthread_t threads[THREADS];
        for (int i = 0; i < THREADS; i++)
            pthread_create(threads + i, NULL, work, NULL);
        for (int i = 0; i < THREADS; i++)
            pthread_join(threads[i], NULL);

        Finds all = {0};
        for (int band = 0; band < BANDS; band++)
            for (size_t i = 0; i < done[band].count; i++)
                finds_add(&all, done[band].items[i]);
        finds_sort(&all);
        assert(all.count == 3); /* senate, state, tenant */
        printf("instruction set %d: no race\n", target);
    }
    return 0;
}
