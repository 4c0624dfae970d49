/* Which letters: the racks whose words could reach the target, in order. */
#include "proof.h"

enum { STEPS_PER_TERM = 4 };

/* Terms. */

INLINE uint32_t first_letter(const Term *term, uint32_t bits) {
    return (uint32_t)(term->high >> (64 - bits));
}

INLINE Term without_first_letter(Term term, uint32_t bits) {
    term.high = term.high << bits | term.low >> (64 - bits);
    term.low <<= bits;
    term.length--;
    return term;
}

INLINE Term with_first_letter(Term term, uint64_t letter, uint32_t bits) {
    term.low = term.low >> bits | term.high << (64 - bits);
    term.high = term.high >> bits | letter << (64 - bits);
    term.length++;
    return term;
}

INLINE bool before(const Term *a, const Term *b) {
    return a->high != b->high ? a->high < b->high : a->low < b->low;
}

INLINE bool alike(const Term *a, const Term *b) {
    return a->high == b->high && a->low == b->low;
}

/* Add the points and words of a term that needs the same letters. */
INLINE void absorb(Prover *prover, Level *level, Term *term, const Term *other) {
    prover->pairs[level->pairs] = (Pair){term->words, other->words};
    term->words = prover->word_count + level->pairs++;
    term->points += other->points;
}

/* The bound. */

/* Some terms' points, by their length. */
typedef struct {
    int64_t sum[MAX_SQUARES + 1], most[MAX_SQUARES + 1];
} Summary;

/* Summarise the terms from `at` on that start with a letter, and return where they end. */
INLINE size_t summarise(const Level *level, uint32_t bits, size_t at, uint32_t letter,
                        Summary *summary) {
    const Term *terms = level->terms.data;
    for (size_t count = level->count; at < count && first_letter(terms + at, bits) == letter;
         at++) {
        int64_t points = terms[at].points;
        int64_t *most = &summary->most[terms[at].length];
        summary->sum[terms[at].length] += points;
        *most = points > *most ? points : *most;
    }
    return at;
}

/* Move one summary's terms into another. */
INLINE void transfer(Summary *from, Summary *to, uint32_t longest) {
    for (uint32_t length = 0; length <= longest; length++) {
        to->sum[length] += from->sum[length];
        if (from->most[length] > to->most[length]) to->most[length] = from->most[length];
        from->sum[length] = from->most[length] = 0;
    }
}

static const uint16_t CHOICES[MAX_SQUARES][MAX_SQUARES] = {
    /* Pascal's triangle */
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
    {1, 9, 36, 84, 126, 126, 84, 36, 9, 1},
    {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1},
    {1, 11, 55, 165, 330, 462, 462, 330, 165, 55, 11, 1},
    {1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1},
    {1, 13, 78, 286, 715, 1287, 1716, 1716, 1287, 715, 286, 78, 13, 1},
    {1, 14, 91, 364, 1001, 2002, 3003, 3432, 3003, 2002, 1001, 364, 91, 14, 1},
    {1, 15, 105, 455, 1365, 3003, 5005, 6435, 6435, 5005, 3003, 1365, 455, 105, 15, 1}};

/* The most that a rack can earn if it takes the letter that the terms `with` start with, and then
 * `left` more. Those spell at most CHOICES[left][n] terms of n letters. */
INLINE int64_t bound(const Summary *without, const Summary *with, uint32_t left) {
    int64_t total = 0;
    for (uint32_t n = 0; n <= left; n++) {
        int64_t all = without->sum[n] + with->sum[n + 1];
        int64_t best = CHOICES[left][n] * (without->most[n] + with->most[n + 1]);
        total += all < best ? all : best;
    }
    return total;
}

/* The walk. */

/* Fill the next level. The terms from `split` to `end` start with the letter chosen, and lose it.
 * Those before them have commoner letters only, and stay if they fit the squares left. */
static bool choose(Prover *prover, uint32_t depth, size_t split, size_t end) {
    const Level *level = &prover->levels[depth];
    Level *next = &prover->levels[depth + 1];
    if (!reserve(&next->terms, (end + 1) * sizeof(Term))) return false;
    uint32_t left = prover->job.squares - depth - 1;
    const Term *terms = level->terms.data;
    Term *out = next->terms.data;
    uint32_t bits = prover->letter_bits;
    size_t kept = 0;
    next->pairs = level->pairs;
    for (size_t i = split; i < end; i++) {
        Term term = without_first_letter(terms[i], bits);
        for (; kept < split && before(terms + kept, &term); kept++) {
            *out = terms[kept];
            out += terms[kept].length <= left;
        }
        if (kept < split && alike(terms + kept, &term)) absorb(prover, next, &term, terms + kept++);
        *out++ = term;
    }
    for (; kept < split; kept++) {
        *out = terms[kept];
        out += terms[kept].length <= left;
    }
    next->count = out - (Term *)next->terms.data;
    prover->job.budget -= STEPS_PER_TERM * end;
    return true;
}

/* List the words of a whole rack. Its one term needs nothing more. */
static void list_words(Prover *prover) {
    const Level *level = &prover->levels[prover->job.squares];
    uint32_t *words = prover->spelled, *unopened = prover->unopened;
    uint32_t count = 0, waiting = 0;
    if (level->count) unopened[waiting++] = ((const Term *)level->terms.data)->words;
    for (uint32_t i = 0; i < waiting; i++) {
        bool is_pair = unopened[i] >= prover->word_count;
        Pair pair = prover->pairs[is_pair ? unopened[i] - prover->word_count : 0];
        words[count] = unopened[i];
        unopened[waiting] = pair.first;
        unopened[waiting + 1] = pair.second;
        count += !is_pair;
        waiting += 2 * is_pair;
    }
    prover->job.spelled_count = count;
}

Outcome prover_place(Prover *prover) {
    return KERNEL_FOR(prover->instructions, place)(&prover->job);
}

/* Move job.at to the start of the racks that have its first `depth` letters and then `letter`. */
INLINE void move_to(Position *at, uint32_t depth, uint32_t letter) {
    if (at->rack[depth]) memset(at->rack + depth, 0, (MAX_SQUARES - depth) * sizeof(Letter));
    at->rack[depth] = (Letter)letter;
    at->board = 0;
}

INLINE bool comes_before(const Letter *rack, const Letter *other) {
    for (uint32_t i = 0; i < MAX_SQUARES; i++)
        if (rack[i] != other[i]) return rack[i] < other[i];
    return false;
}

/* Walk through the racks that start with `depth` letters of job.at, from job.at on. */
static Outcome walk(Prover *prover, uint32_t depth) {
    Job *job = &prover->job;
    if (depth == job->squares) {
        list_words(prover);
        return prover_place(prover);
    }
    const Level *level = &prover->levels[depth];
    uint32_t left = job->squares - depth - 1;
    uint32_t first = job->at.rack[depth];
    uint32_t last = depth ? job->at.rack[depth - 1] : prover->letters;
    Summary without = {{0}, {0}}, with = {{0}, {0}};
    size_t end = summarise(level, prover->letter_bits, 0, 0, &without);
    for (uint32_t letter = 1; letter <= last; letter++) {
        size_t split = end;
        end = summarise(level, prover->letter_bits, split, letter, &with);
        if (letter >= first && bound(&without, &with, left) >= job->target) {
            if (letter > first) move_to(&job->at, depth, letter);
            if (!comes_before(job->at.rack, prover->stop)) return FINISHED;
            if (letter > first && job->budget < 0) return PAUSED;
            if (!choose(prover, depth, split, end)) return OUT_OF_MEMORY;
            Outcome outcome = walk(prover, depth + 1);
            if (outcome != FINISHED) return outcome;
        }
        transfer(&with, &without, left + 1);
    }
    return FINISHED;
}

Outcome prover_walk(Prover *prover) {
    return walk(prover, 0);
}

int prover_descend(Prover *prover) {
    Job *job = &prover->job;
    for (uint32_t depth = 0; depth < job->squares; depth++) {
        const Level *level = &prover->levels[depth];
        Summary without = {{0}, {0}}, with = {{0}, {0}};
        size_t split = 0;
        for (uint32_t letter = 0; letter < job->at.rack[depth]; letter++)
            split = summarise(level, prover->letter_bits, split, letter, &without);
        size_t end = summarise(level, prover->letter_bits, split, job->at.rack[depth], &with);
        if (bound(&without, &with, job->squares - depth - 1) < job->target) return (int)depth;
        if (!choose(prover, depth, split, end)) return -1;
    }
    list_words(prover);
    return (int)job->squares;
}

/* Building. */

static uint16_t repeats_of(const Word *word) {
    uint32_t repeats = 0;
    for (uint32_t i = 0; i < word->length; i++)
        for (uint32_t j = i + 2; j < word->length; j++)
            if (word->letters[i] == word->letters[j]) repeats |= 1u << i | 1u << j;
    return (uint16_t)repeats;
}

static Term term_of(const Word *word, uint32_t number, int64_t points, uint32_t bits) {
    Letter ascending[MAX_SQUARES];
    for (uint32_t i = 0; i < word->length; i++) {
        uint32_t place = 0;
        for (uint32_t j = 0; j < word->length; j++)
            place += word->letters[j] < word->letters[i] + (j < i);
        ascending[place] = word->letters[i];
    }
    Term term = {.points = points, .words = number};
    for (uint32_t i = 0; i < word->length; i++)
        term = with_first_letter(term, ascending[i], bits);
    return term;
}

static uint32_t grade_of(Prover *prover, int64_t points) {
    uint32_t grade = 0;
    while (grade < prover->job.grades && prover->points[grade] != points)
        grade++;
    if (grade == prover->job.grades) prover->points[prover->job.grades++] = points;
    return grade;
}

static int compare_terms(const void *a, const void *b) {
    return before(b, a) - before(a, b);
}

static void merge_anagrams(Prover *prover) {
    Level *root = &prover->levels[0];
    Term *terms = root->terms.data;
    qsort(terms, prover->word_count, sizeof(Term), compare_terms);
    for (size_t i = 0; i < prover->word_count; i++) {
        if (root->count && alike(terms + root->count - 1, terms + i))
            absorb(prover, root, terms + root->count - 1, terms + i);
        else
            terms[root->count++] = terms[i];
    }
}

bool prover_build(Prover *prover, uint32_t rows, uint32_t columns, uint32_t letters,
                  const Letter *text, const int64_t *points, size_t count) {
    /* Each pair joins two sets of words, so there are fewer pairs than words. */
    prover->words = calloc(count + 1, sizeof(Word));
    prover->points = calloc(count + 1, sizeof(int64_t));
    prover->pairs = calloc(count + 1, sizeof(Pair));
    prover->spelled = calloc(count + 1, sizeof(uint32_t));
    prover->unopened = calloc(2 * count + 2, sizeof(uint32_t));
    if (!prover->words || !prover->points || !prover->pairs || !prover->spelled ||
        !prover->unopened || !reserve(&prover->levels[0].terms, (count + 1) * sizeof(Term)))
        return false;
    prover->letters = letters;
    prover->letter_bits = rows * columns > 8 ? 128 / (rows * columns) : 16;
    prover->job = (Job){.rows = rows,
                        .columns = columns,
                        .squares = rows * columns,
                        .words = prover->words,
                        .points = prover->points,
                        .spelled = prover->spelled};
    Term *terms = prover->levels[0].terms.data;
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        bool on_tiles = true;
        for (; text[length]; length++)
            on_tiles &= text[length] <= letters;
        if (on_tiles && length && length <= rows * columns && points[i] > 0) {
            uint32_t number = prover->word_count++;
            Word *word = &prover->words[number];
            memcpy(word->letters, text, length * sizeof(Letter));
            word->length = (uint8_t)length;
            word->repeats = repeats_of(word);
            word->grade = grade_of(prover, points[i]);
            terms[number] = term_of(word, number, points[i], prover->letter_bits);
        }
        text += length + 1;
    }
    merge_anagrams(prover);
    return true;
}

void prover_free(Prover *prover) {
    for (int depth = 0; depth <= MAX_SQUARES; depth++)
        free(prover->levels[depth].terms.data);
    free(prover->job.boards.data);
    free(prover->job.fixed.data);
    free(prover->job.by_grade.data);
    free(prover->job.by_word.data);
    free(prover->words);
    free(prover->points);
    free(prover->pairs);
    free(prover->spelled);
    free(prover->unopened);
}
