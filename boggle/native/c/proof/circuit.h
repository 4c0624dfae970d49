/* A rack's words as a circuit. Its inputs say which tiles may touch, and it has an output for each
 * word: whether the word may still be spelled. It may err toward yes, and never toward no.
 *
 * Tiles are numbered as in the rack. A letter of a word is *pinned* if it names one tile, and
 * *loose* if any of several equal tiles would do. A stretch of loose letters, with the pinned ones
 * at its ends, is a *link*. Links recur in many words, so each is built once, and a word is the AND
 * of its links. That would let one tile serve a letter twice, so a letter that recurs is pinned in
 * every possible *way*, and the word is the OR of its ways.
 */
#pragma once
#include "proof.h"

/* A wire is an offset into the circuit's values, which are a vector each. */
typedef uint32_t Wire;

enum {
    YES = 0,
    NO = LANES64,
    INPUTS = 2 + MAX_SQUARES * (MAX_SQUARES - 1) / 2,
    /* Past these, letters stay loose and links count as whole. Both only raise the bound. */
    MAX_WAYS = 12,
    MAX_GATES = 1 << 16,
    MAX_STATES = 1 << 15,
    /* A symbol is a pinned tile; or LOOSE plus the first of some equal tiles; or END. */
    LOOSE = MAX_SQUARES,
    END = 2 * MAX_SQUARES,
    BLOCK = 8, /* words that are run side by side */
    SHAPES = 64,
    AHEAD = 8 /* words that are fetched before they are needed */
};

/* The input that says whether two tiles may touch. */
INLINE Wire touch(uint32_t a, uint32_t b) {
    uint32_t high = a > b ? a : b, low = a > b ? b : a;
    return a == b ? NO : (2 + high * (high - 1) / 2 + low) * LANES64;
}

typedef struct {
    Wire a, b, c, d; /* the gate's value is (a & b) | (c & d) */
} Gate;

/* A link so far. For each tile that it may end on, a wire says whether it can. */
typedef struct {
    /* By symbol: 0 if not built yet; else the next state in the high half, and in the low half the
     * number of the wire of the link that this symbol ends. */
    uint32_t after[END + 1];
    uint32_t first, count;
    Wire ends[MAX_SQUARES];
} State;

/* A word's links, for each of its ways. */
typedef struct Clause {
    struct Clause *next;
    uint32_t ways, width;
    Wire links[]; /* way after way */
} Clause;

/* The words that earn the same points. */
typedef struct {
    Clause *by_shape[SHAPES]; /* lists of those with like ways and width; all NULL between racks */
    uint64_t shapes;          /* the lists in use */
    uint32_t blocks;
} Grade;

typedef struct {
    uint8_t symbol_of[MAX_LETTERS + 1];
    uint8_t copies[MAX_SQUARES];     /* by tile: how many tiles equal it */
    int64_t weight[2 * MAX_SQUARES]; /* by symbol: the points of the words, for each use of it */
    int64_t total;
    uint32_t gate_count, state_count;
    Grade *grades;
    /* Grade after grade, a block is: ways, width, and then a wire for each way, link and word. */
    uint32_t *blocks;
    size_t steps; /* the cost of one run */
    Gate gates[MAX_GATES];
    State states[MAX_STATES];
} Circuit;

/* Links. */

/* State 1 + symbol is that of a link that starts with the symbol. */
static void start_links(Circuit *circuit, const Letter *rack, uint32_t tiles) {
    for (uint32_t first = 0, end = 0; first < tiles; first = end) {
        while (end < tiles && rack[end] == rack[first])
            end++;
        circuit->symbol_of[rack[first]] = (uint8_t)(end - first > 1 ? LOOSE + first : first);
        for (uint32_t tile = first; tile < end; tile++) {
            circuit->copies[tile] = (uint8_t)(end - first);
            circuit->states[1 + tile] = (State){.first = tile, .count = 1};
        }
        circuit->states[1 + LOOSE + first] = (State){.first = first, .count = end - first};
    }
    circuit->state_count = 1 + END;
    circuit->gate_count = 0;
}

INLINE Wire add_gate(Circuit *circuit, Wire a, Wire b, Wire c, Wire d) {
    circuit->gates[circuit->gate_count] = (Gate){a, b, c, d};
    return (INPUTS + circuit->gate_count++) * LANES64;
}

INLINE Wire onward(const State *from, uint32_t end, uint32_t tile) {
    return tile == END ? YES : touch(from->first + end, tile);
}

/* Whether a link can go on to a tile, or just end. */
static Wire reach(Circuit *circuit, const State *from, uint32_t tile) {
    Wire first = onward(from, 0, tile);
    if (from->count == 1) return first; /* a pinned tile starts a new link */
    Wire any = add_gate(circuit, from->ends[0], first, from->ends[1], onward(from, 1, tile));
    for (uint32_t i = 2; i < from->count; i++)
        any = add_gate(circuit, any, YES, from->ends[i], onward(from, i, tile));
    return any;
}

static uint32_t build_step(Circuit *circuit, State *from, uint32_t symbol) {
    uint32_t state = 1 + symbol;
    Wire link = YES;
    bool room = circuit->state_count < MAX_STATES &&
                INPUTS + circuit->gate_count + MAX_SQUARES * MAX_SQUARES < MAX_GATES;
    if (room && (symbol < LOOSE || symbol == END)) {
        link = reach(circuit, from, symbol);
    } else if (room) {
        state = circuit->state_count++;
        State *to = &circuit->states[state];
        memset(to->after, 0, sizeof to->after);
        to->first = symbol - LOOSE;
        to->count = circuit->copies[to->first];
        for (uint32_t i = 0; i < to->count; i++)
            to->ends[i] = reach(circuit, from, to->first + i);
    }
    from->after[symbol] = state << 16 | link / LANES64;
    return from->after[symbol];
}

INLINE uint32_t step(Circuit *circuit, uint32_t state, uint32_t symbol) {
    State *from = &circuit->states[state];
    uint32_t after = from->after[symbol];
    return RARELY(!after) ? build_step(circuit, from, symbol) : after;
}

/* Write the links of a word in one way, and return how many they are: one at least. */
INLINE uint32_t write_links(Circuit *circuit, const uint8_t *symbols, uint32_t length, Wire *out) {
    uint32_t state = 1 + symbols[0], count = 0;
    for (uint32_t i = 1; i < length; i++) {
        uint32_t after = step(circuit, state, symbols[i]);
        state = after >> 16;
        out[count] = (after & 0xffff) * LANES64;
        count += symbols[i] < LOOSE;
    }
    out[count] = (step(circuit, state, END) & 0xffff) * LANES64;
    return count + ((symbols[length - 1] >= LOOSE) | (length == 1));
}

/* Words. */

typedef struct {
    uint8_t symbols[MAX_SQUARES];
    uint32_t pinned; /* the tiles that its recurring letters have taken */
} Way;

/* From ways[0], the ways to pin the letters at some places. Returns how many they are. */
INLINE uint32_t pin(const Circuit *circuit, Way *ways, uint32_t places) {
    uint32_t count = 1;
    for (; places; places &= places - 1) {
        uint32_t place = lowest_bit(places);
        uint32_t first = ways[0].symbols[place] - LOOSE;
        uint32_t equals = ((1u << circuit->copies[first]) - 1) << first;
        if (count * count_bits(equals & ~ways[0].pinned) > MAX_WAYS) continue;
        for (uint32_t i = 0, before = count; i < before; i++) {
            uint32_t tiles = equals & ~ways[i].pinned;
            for (; tiles & (tiles - 1); tiles &= tiles - 1) {
                ways[count] = ways[i];
                ways[count].symbols[place] = (uint8_t)lowest_bit(tiles);
                ways[count++].pinned |= 1u << lowest_bit(tiles);
            }
            ways[i].symbols[place] = (uint8_t)lowest_bit(tiles);
            ways[i].pinned |= tiles;
        }
    }
    return count;
}

/* Write a word's clause, file it by its shape, and return where the next one goes. */
INLINE Clause *add_word(Circuit *circuit, const Word *word, int64_t points, Clause *clause) {
    Way ways[MAX_WAYS];
    ways[0].pinned = 0;
    for (uint32_t i = 0; i < word->length; i++) {
        uint8_t symbol = circuit->symbol_of[word->letters[i]];
        ways[0].symbols[i] = symbol;
        circuit->weight[symbol] += 2 * points;
    }
    circuit->weight[ways[0].symbols[0]] -= points; /* the ends have one neighbour each */
    circuit->weight[ways[0].symbols[word->length - 1]] -= points;
    circuit->total += points;

    uint32_t count = pin(circuit, ways, word->repeats), width = 0;
    for (uint32_t i = 0; i < count; i++)
        width = write_links(circuit, ways[i].symbols, word->length, clause->links + i * width);
    clause->ways = count;
    clause->width = width;

    Grade *grade = &circuit->grades[word->grade];
    uint32_t shape = 16 * ((count > 1) + (count > 2) + (count > 6)) + width % 16;
    clause->next = grade->by_shape[shape];
    grade->by_shape[shape] = clause;
    grade->shapes |= 1ull << shape;
    return (Clause *)(clause->links + (count * width + 1) / 2 * 2);
}

/* Write a block of up to BLOCK clauses, padded to the largest, and return its end. */
static uint32_t *write_block(uint32_t *out, Clause *const *clauses, uint32_t count) {
    uint32_t ways = 1, width = 1;
    for (uint32_t i = 0; i < count; i++) {
        if (clauses[i]->ways > ways) ways = clauses[i]->ways;
        if (clauses[i]->width > width) width = clauses[i]->width;
    }
    *out++ = ways;
    *out++ = width;
    for (uint32_t way = 0; way < ways; way++) {
        for (uint32_t i = 0; i < BLOCK; i++) {
            uint32_t links = i < count && way < clauses[i]->ways ? clauses[i]->width : 0;
            for (uint32_t link = 0; link < links; link++)
                out[link * BLOCK + i] = clauses[i]->links[way * links + link];
            for (uint32_t link = links; link < width; link++)
                out[link * BLOCK + i] = links ? YES : NO;
        }
        out += width * BLOCK;
    }
    return out;
}

/* Empty a grade's lists into blocks, and return their end. */
static uint32_t *write_grade(uint32_t *out, Grade *grade) {
    Clause *block[BLOCK];
    uint32_t count = 0;
    grade->blocks = 0;
    for (; grade->shapes; grade->shapes &= grade->shapes - 1) {
        Clause **list = &grade->by_shape[lowest_bit(grade->shapes)];
        bool last_list = !(grade->shapes & (grade->shapes - 1));
        for (; *list; *list = (*list)->next) {
            block[count++] = *list;
            if (count < BLOCK && !(last_list && !(*list)->next)) continue;
            out = write_block(out, block, count);
            grade->blocks++;
            count = 0;
        }
    }
    return out;
}

/* Build the circuit of the rack job->at. False if memory runs out. */
static bool build_circuit(Circuit *circuit, Job *job) {
    size_t per_word = sizeof(Clause) + (MAX_WAYS * MAX_SQUARES + 2) * sizeof(Wire);
    size_t clauses_size = job->spelled_count * per_word;
    size_t blocks_size = (job->spelled_count + BLOCK * job->grades) * per_word;
    if (!reserve(&job->by_word, clauses_size + blocks_size)) return false;
    if (!job->by_grade.data) job->by_grade.data = calloc(job->grades + 1, sizeof(Grade));
    if (!job->by_grade.data) return false;
    circuit->grades = job->by_grade.data;
    circuit->blocks = (uint32_t *)((char *)job->by_word.data + clauses_size);
    circuit->total = 0;
    memset(circuit->weight, 0, sizeof circuit->weight);
    start_links(circuit, job->at.rack, job->squares);

    Clause *clause = job->by_word.data;
    for (uint32_t i = 0; i < job->spelled_count; i++) {
        if (i + AHEAD < job->spelled_count) prefetch(&job->words[job->spelled[i + AHEAD]]);
        const Word *word = &job->words[job->spelled[i]];
        clause = add_word(circuit, word, job->points[word->grade], clause);
    }
    uint32_t *end = circuit->blocks;
    for (uint32_t grade = 0; grade < job->grades; grade++)
        end = write_grade(end, &circuit->grades[grade]);
    circuit->steps = 1000 + circuit->gate_count + (end - circuit->blocks) / 3;
    return true;
}
