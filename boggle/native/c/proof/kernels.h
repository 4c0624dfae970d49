/* Where the tiles go: the search of one rack's boards.
 *
 * Each tile has a turn to choose its column, and then, when all have, a turn to choose its row.
 * Partial boards wait in a queue for each depth. The deepest queue that can fill a batch goes
 * first, which keeps the queues short, and each queue stays in the order of the search.
 */
#include "bound.h"

enum { THINNED_DEPTH = 8, STEPS_PER_WORD = 25, STEPS_PER_BOARD = 2000 };

typedef struct {
    uint32_t head, end;
    uint64_t boards[BATCH * (MAX_SQUARES + 2)];
    uint16_t taken[BATCH * (MAX_SQUARES + 2)]; /* the squares of those that have had this turn */
} Queue;

typedef struct {
    uint64_t values[MAX_GATES * LANES64];
    uint8_t tile_of[MAX_SQUARES]; /* by turn */
    bool follows_twin[MAX_SQUARES];
    uint32_t column_of[MAX_SQUARES];   /* by square: all the squares of its column */
    uint32_t all, tops;                /* every square; the first of each column */
    uint32_t first_half[2], middle[2]; /* of the columns, and of the rows */
    Queue queues[2 * MAX_SQUARES + 1];
    Circuit circuit;
} Search;

static void measure_board(Search *search, uint32_t height, uint32_t width) {
    search->all = (1u << height * width) - 1;
    search->tops = 0;
    memset(search->first_half, 0, sizeof search->first_half);
    memset(search->middle, 0, sizeof search->middle);
    for (uint32_t c = 0, square = 0; c < width; c++) {
        search->tops |= 1u << square;
        for (uint32_t r = 0; r < height; r++, square++) {
            search->column_of[square] = ((1u << height) - 1) << c * height;
            if (2 * c < width) search->first_half[0] |= 1u << square;
            if (2 * r < height) search->first_half[1] |= 1u << square;
            if (2 * c + 1 == width) search->middle[0] |= 1u << square;
            if (2 * r + 1 == height) search->middle[1] |= 1u << square;
        }
    }
}

/* The tiles that most points depend on go first. Equal tiles stay together. */
static void order_turns(Search *search, const Job *job) {
    const Circuit *circuit = &search->circuit;
    const Letter *rack = job->at.rack;
    int64_t weight[MAX_SQUARES];
    for (uint32_t tile = 0; tile < job->squares; tile++)
        weight[tile] = circuit->weight[circuit->symbol_of[rack[tile]]] / circuit->copies[tile];
    for (uint32_t tile = 0; tile < job->squares; tile++) {
        uint32_t turn = 0;
        for (uint32_t other = 0; other < job->squares; other++)
            turn += weight[other] + (other < tile) > weight[tile];
        search->tile_of[turn] = (uint8_t)tile;
        search->follows_twin[turn] = tile && rack[tile] == rack[tile - 1];
    }
}

/* List the boards of a queue's next batch that may reach the target, and return how many. */
static uint32_t sift(Search *search, Job *job, uint32_t depth, uint32_t count, uint16_t *kept) {
    const Queue *queue = &search->queues[depth];
    uint32_t placed = depth < job->squares ? depth : job->squares;
    Lanes64 bits[64];
    transpose(queue->boards + queue->head, shift_of(placed - 1), bits);
    if (job->rows == 3 && job->columns == 4) /* known sizes unroll the loops */
        set_inputs(bits, search->tile_of, depth, 3, 4, search->values);
    else if (job->rows == 3 && job->columns == 3)
        set_inputs(bits, search->tile_of, depth, 3, 3, search->values);
    else if (job->rows == 4)
        set_inputs(bits, search->tile_of, depth, 4, 4, search->values);
    else
        set_inputs(bits, search->tile_of, depth, job->rows, job->columns, search->values);
    uint64_t reaching[LANES64];
    store64(reaching, may_reach(&search->circuit, job, search->values));
    job->budget -= search->circuit.steps;
    uint32_t survivors = 0;
    for (uint32_t i = 0; i < count; i++) {
        kept[survivors] = (uint16_t)i;
        survivors += has_board(reaching, i);
    }
    return survivors;
}

/* Whether it pays to bound a batch before its next turn. Whole boards always are. */
INLINE bool worth_sifting(const Job *job, uint32_t depth, uint32_t count) {
    if (depth == 2 * job->squares) return true;
    if (depth == job->squares) return false; /* the last tile had no choice */
    return count > BATCH / 3;
}

/* Make room in a queue that holds less than a batch. */
INLINE void rewind_queue(Queue *queue) {
    uint32_t count = queue->end - queue->head;
    memmove(queue->boards, queue->boards + queue->head, count * sizeof *queue->boards);
    memmove(queue->taken, queue->taken + queue->head, count * sizeof *queue->taken);
    queue->head = 0;
    queue->end = count;
}

/* Queue each outcome of the next turn, for some boards of a queue.
 *
 * Equal tiles take their squares in order. The first tile that leaves the middle line goes to the
 * first half, since the other choices are reflections. */
INLINE void take_turn(Search *search, const Job *job, uint32_t depth, bool by_row,
                      const uint16_t *kept, uint32_t count) {
    const Queue *from = &search->queues[depth];
    Queue *to = &search->queues[depth + 1];
    uint32_t turn = by_row ? depth - job->squares : depth;
    uint32_t shift = shift_of(turn), choices = by_row ? job->rows : job->columns;
    uint32_t middle = search->middle[by_row], first_half = search->first_half[by_row];
    uint32_t end = to->end;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t board = from->boards[from->head + kept[i]];
        uint32_t taken = turn ? from->taken[from->head + kept[i]] : 0;
        uint32_t options = by_row ? search->column_of[board >> shift & 15]
                                  : (taken << 1 | search->tops) & search->all;
        options &= ~taken;
        if (search->follows_twin[turn]) options &= ~0u << (board >> (shift + 4) & 15);
        if (!(taken & ~middle)) options &= first_half;
        board &= ~(15ull << shift);
        for (uint32_t n = 0; n < choices; n++) { /* a fixed count spares a missed branch */
            uint32_t square = lowest_bit(options | 1u << MAX_SQUARES);
            to->boards[end] = board | (uint64_t)square << shift;
            to->taken[end] = (uint16_t)(taken | 1u << square);
            end += options != 0;
            options &= options - 1;
        }
    }
    to->end = end;
}

/* Drop the boards from `start` on that come before job->at, or that thinning leaves out. */
static void skip(Queue *queue, const Job *job, uint32_t depth, uint32_t start) {
    uint32_t shift = shift_of(depth - 1), end = start;
    bool thinned = depth == (job->squares < THINNED_DEPTH ? job->squares : THINNED_DEPTH);
    for (uint32_t i = start; i < queue->end; i++) {
        uint64_t board = queue->boards[i];
        uint64_t hash = ((board >> shift) + job->salt) * 0x9e3779b97f4a7c15;
        hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
        if (board >> shift < job->at.board >> shift) continue;
        if (thinned && hash >> 32 >> (32 - job->thinning)) continue;
        queue->boards[end] = board;
        queue->taken[end++] = queue->taken[i];
    }
    queue->end = end;
}

static bool write_boards(const Search *search, Job *job, const uint16_t *kept, uint32_t count) {
    const Queue *queue = &search->queues[2 * job->squares];
    if (!reserve(&job->boards, (job->board_count + count) * MAX_SQUARES * sizeof(Letter)))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t board = queue->boards[queue->head + kept[i]];
        Letter *out = (Letter *)job->boards.data + job->board_count++ * MAX_SQUARES;
        for (uint32_t turn = 0; turn < job->squares; turn++)
            out[board >> shift_of(turn) & 15] = job->at.rack[search->tile_of[turn]];
    }
    job->budget -= (int64_t)count * STEPS_PER_BOARD;
    return true;
}

/* Deal with the next batch of a queue. False if memory runs out. */
static bool advance(Search *search, Job *job, uint32_t depth) {
    Queue *queue = &search->queues[depth];
    uint32_t batch = queue->end - queue->head < BATCH ? queue->end - queue->head : BATCH;
    uint32_t count = batch;
    uint16_t kept[BATCH];
    if (worth_sifting(job, depth, batch))
        count = sift(search, job, depth, batch, kept);
    else
        for (uint32_t i = 0; i < batch; i++)
            kept[i] = (uint16_t)i;
    if (depth == 2 * job->squares) {
        if (!write_boards(search, job, kept, count)) return false;
    } else {
        Queue *next = queue + 1;
        rewind_queue(next);
        uint32_t start = next->end;
        if (depth >= job->squares) {
            take_turn(search, job, depth, true, kept, count);
        } else {
            take_turn(search, job, depth, false, kept, count);
            if (job->at.board || job->thinning) skip(next, job, depth + 1, start);
        }
    }
    queue->head += batch;
    return true;
}

/* The deepest queue that fills a batch; or else the shallowest that is not empty; or -1. */
INLINE int next_depth(const Search *search, const Job *job) {
    int shallowest = -1;
    for (int depth = 2 * (int)job->squares; depth >= 0; depth--) {
        uint32_t count = search->queues[depth].end - search->queues[depth].head;
        if (count >= BATCH) return depth;
        if (count) shallowest = depth;
    }
    return shallowest;
}

/* The first board that still waits, as it was before it chose any row. */
static uint64_t first_waiting(const Search *search, const Job *job) {
    uint32_t depth = 2 * job->squares;
    while (search->queues[depth].head == search->queues[depth].end)
        depth--;
    uint64_t board = search->queues[depth].boards[search->queues[depth].head];
    if (depth <= job->squares) return board;
    uint64_t by_columns = 0;
    for (uint32_t turn = 0, taken = 0; turn < job->squares; turn++) {
        uint32_t square = lowest_bit(search->column_of[board >> shift_of(turn) & 15] & ~taken);
        by_columns |= (uint64_t)square << shift_of(turn);
        taken |= 1u << square;
    }
    return by_columns;
}

Outcome KERNEL(place)(Job *job) {
    if (!reserve(&job->fixed, sizeof(Search) + 64)) return OUT_OF_MEMORY;
    Search *search = (Search *)(((uintptr_t)job->fixed.data + 63) & ~(uintptr_t)63);
    if (!build_circuit(&search->circuit, job)) return OUT_OF_MEMORY;
    job->budget -= (int64_t)job->spelled_count * STEPS_PER_WORD;
    measure_board(search, job->rows, job->columns);
    order_turns(search, job);
    for (uint32_t depth = 0; depth <= 2 * job->squares; depth++)
        search->queues[depth].head = search->queues[depth].end = 0;
    search->queues[0].boards[search->queues[0].end++] = 0;
    for (int depth; (depth = next_depth(search, job)) >= 0;) {
        if (job->budget < 0 && first_waiting(search, job) > job->at.board) {
            job->at.board = first_waiting(search, job);
            return PAUSED;
        }
        if (!advance(search, job, depth)) return OUT_OF_MEMORY;
    }
    return FINISHED;
}
