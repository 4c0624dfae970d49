/* The compiled proof: optimize/proof/plain.py states the method, and this is its fast form.
 *
 *   racks.c    which letters: walks through the racks whose words could reach the target
 *   circuit.h  turns a rack's words into a circuit, whose inputs say which tiles may touch
 *   bound.h    runs that circuit on a batch of partial boards, one to each bit of a vector
 *   kernels.h  where they go: the search of one rack's boards, a batch at a time
 *
 * Letters are numbered from 1, commonest first. A rack lists its letters rarest first. A board has
 * no more rows than columns, and its squares are numbered column after column.
 */
#pragma once
#include "bits.h"
#include "targets.h"

enum { MAX_SQUARES = 16, MAX_LETTERS = 50000 };

typedef uint16_t Letter;

typedef struct {
    Letter letters[MAX_SQUARES];
    uint32_t grade;   /* words of one grade earn the same points */
    uint16_t repeats; /* the places of letters that recur, other than as one double letter */
    uint8_t length;
} Word;

/* A place in the order of the search: a rack, or its start and then zeros; and a partial board. */
typedef struct {
    Letter rack[MAX_SQUARES];
    uint64_t board;
} Position;

typedef enum { FINISHED, PAUSED, OUT_OF_MEMORY } Outcome;

typedef struct {
    void *data;
    size_t size; /* in bytes */
} Buffer;

/* Make a buffer hold `size` bytes at least, keeping its contents. */
static inline bool reserve(Buffer *buffer, size_t size) {
    if (size <= buffer->size) return true;
    void *data = realloc(buffer->data, 2 * size);
    if (data) *buffer = (Buffer){data, 2 * size};
    return data != NULL;
}

/* What the walk and the search of a rack share. */
typedef struct {
    uint32_t rows, columns, squares;
    const Word *words;
    const int64_t *points; /* by grade */
    uint32_t grades;

    int64_t target;
    int64_t budget; /* the work left before a pause, in steps of about a nanosecond */
    Position at;    /* all before it is done */

    /* For estimates: search just one in 2^thinning of a rack's boards, chosen by `salt`. */
    uint32_t thinning;
    uint64_t salt;

    const uint32_t *spelled; /* the words of the rack `at` */
    uint32_t spelled_count;

    Buffer boards; /* those that may reach the target: MAX_SQUARES letters each */
    size_t board_count;

    Buffer fixed, by_grade, by_word; /* the search's working memory */
} Job;

/* Search the rack `job->at`, from its partial board on. A pause moves that forward. */
typedef Outcome Place(Job *job);
DECLARE_KERNEL(Place, place);

/* A multiset of letters that is still needed, and the words that need just that. */
typedef struct {
    uint64_t high, low; /* from the top: its letters, rarest first, and then zeros */
    int64_t points;
    uint32_t length;
    uint32_t words; /* a word's number, or `word_count` plus the number of a Pair */
} Term;

typedef struct {
    uint32_t first, second; /* as in Term.words */
} Pair;

/* The terms once some letters are chosen, in order. */
typedef struct {
    Buffer terms;
    size_t count;
    uint32_t pairs; /* how many are in use */
} Level;

typedef struct {
    Job job;
    Target instructions;
    Letter stop[MAX_SQUARES];
    uint32_t letters, word_count;
    uint32_t letter_bits; /* in a term */
    Word *words;
    int64_t *points;
    Pair *pairs;
    uint32_t *spelled, *unopened;
    Level levels[MAX_SQUARES + 1];
} Prover;

/* The most letters that fit the terms of a board. */
static inline uint32_t most_letters(uint32_t squares) {
    return squares > 8 ? (1u << 128 / squares) - 1 : MAX_LETTERS;
}

/* Fill a zeroed prover. Each word of `text` ends in a zero, and has its entry of `points`. A word
 * with a letter past `letters` is left out. */
bool prover_build(Prover *prover, uint32_t rows, uint32_t columns, uint32_t letters,
                  const Letter *text, const int64_t *points, size_t count);
void prover_free(Prover *prover);

/* Search from job.at up to the rack `stop`, until the budget is spent. */
Outcome prover_walk(Prover *prover);

/* Go straight to the rack job.at, ready for `prover_place`. Returns how many of its letters were
 * chosen before the bound refused one, or -1 if memory ran out. */
int prover_descend(Prover *prover);

/* `place`, on the prover's instruction set. */
Outcome prover_place(Prover *prover);
