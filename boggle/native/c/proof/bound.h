/* Which boards of a batch may still reach the target.
 *
 * A vector here holds one fact about each board of the batch, a bit each. A number is a vector for
 * each of its binary digits. So the whole batch takes the same steps, with no branch on its data.
 */
#pragma once
#include "circuit.h"

enum { BATCH = 64 * LANES64, MAX_ROWS = 4, DIGITS = 64 };

/* A partial board has four bits for each tile, in the order of their turns and from the top: its
 * square. The first `squares` turns choose the tiles' columns, and put each on the first free
 * square there. The next choose their rows. */
INLINE uint32_t shift_of(uint32_t turn) {
    return 60 - 4 * turn;
}

/* Turn a batch of boards into a vector for each of their bits, from `lowest` up. */
INLINE void transpose(const uint64_t *boards, uint32_t lowest, Lanes64 *bits) {
    for (uint32_t i = 0; i < 64; i++)
        bits[i] = load64(boards + i * LANES64);
    uint64_t low = 0xffffffff;
    for (uint32_t half = 32; half; half /= 2) {
        for (uint32_t start = lowest / (2 * half) * (2 * half); start < 64; start += 2 * half)
            for (uint32_t i = start; i < start + half; i++) {
                Lanes64 change = ((bits[i] >> half) ^ bits[i + half]) & low;
                bits[i] ^= change << half;
                bits[i + half] ^= change;
            }
        low ^= low << half / 2;
    }
}

/* Whether board i of the batch has its bit set in a stored vector. */
INLINE bool has_board(const uint64_t *vector, uint32_t i) {
    return vector[i % LANES64] >> i / LANES64 & 1;
}

/* The inputs. */

/* The columns, or the rows, where a tile may yet lie. */
typedef Lanes64 Lines[MAX_SQUARES];

/* From a tile's four bits: whether it is on each square. */
INLINE void decode(const Lanes64 *bits, uint32_t squares, Lanes64 *on) {
    Lanes64 low[4] = {~bits[1] & ~bits[0], ~bits[1] & bits[0], bits[1] & ~bits[0],
                      bits[1] & bits[0]};
    Lanes64 high[4] = {~bits[3] & ~bits[2], ~bits[3] & bits[2], bits[3] & ~bits[2],
                       bits[3] & bits[2]};
    for (uint32_t square = 0; square < squares; square++)
        on[square] = high[square / 4] & low[square % 4];
}

/* Fill each turn's columns and rows. A tile whose turn is to come may lie wherever there is room.
 */
INLINE void locate(const Lanes64 *bits, uint32_t depth, uint32_t height, uint32_t width,
                   Lines *columns, Lines *rows) {
    uint32_t squares = height * width;
    Lanes64 on[MAX_SQUARES], taken[MAX_SQUARES], none = broadcast64(0);
    for (uint32_t square = 0; square < squares; square++)
        taken[square] = none;
    for (uint32_t turn = 0; turn < squares; turn++) {
        if (turn >= depth) {
            for (uint32_t c = 0; c < width; c++)
                columns[turn][c] = ~taken[c * height + height - 1];
            continue;
        }
        bool settled = depth <= squares || squares + turn < depth;
        decode(bits + shift_of(turn), squares, on);
        for (uint32_t r = 0; r < height; r++)
            rows[turn][r] = none;
        for (uint32_t c = 0; c < width; c++) {
            Lanes64 here = none;
            for (uint32_t r = 0; r < height; r++)
                here |= on[c * height + r];
            columns[turn][c] = here;
            for (uint32_t r = 0, square = c * height; r < height; r++, square++) {
                rows[turn][r] |= settled ? on[square] : here & ~taken[square];
                if (settled) taken[square] |= on[square];
            }
        }
    }
}

/* The lines in or beside some lines. */
INLINE void widen(const Lanes64 *lines, uint32_t count, Lanes64 *wider) {
    for (uint32_t i = 0; i < count; i++)
        wider[i] = lines[i ? i - 1 : i] | lines[i] | lines[i + 1 < count ? i + 1 : i];
}

INLINE Lanes64 meet(const Lanes64 *a, const Lanes64 *b, uint32_t count) {
    Lanes64 any = a[0] & b[0];
    for (uint32_t i = 1; i < count; i++)
        any |= a[i] & b[i];
    return any;
}

/* Set the circuit's inputs for boards that have had `depth` turns. */
INLINE void set_inputs(const Lanes64 *bits, const uint8_t *tile_of, uint32_t depth, uint32_t height,
                       uint32_t width, uint64_t *values) {
    Lines columns[MAX_SQUARES], rows[MAX_SQUARES], near_columns, near_rows;
    uint32_t squares = height * width;
    locate(bits, depth, height, width, columns, rows);
    for (uint32_t turn = 1; turn < squares; turn++) {
        widen(columns[turn], width, near_columns);
        if (depth > squares) widen(rows[turn], height, near_rows);
        for (uint32_t other = 0; other < turn; other++) {
            Lanes64 may = meet(near_columns, columns[other], width);
            if (depth > squares) may &= meet(near_rows, rows[other], height);
            store64(values + touch(tile_of[turn], tile_of[other]), may);
        }
    }
    store64(values + YES, ~broadcast64(0));
    store64(values + NO, broadcast64(0));
}

/* Counting. */

/* Add two digits to one, and return the carry. */
INLINE Lanes64 add_digits(Lanes64 *sum, Lanes64 a, Lanes64 b) {
    Lanes64 odd = a ^ b;
    Lanes64 carry = (a & b) | (odd & *sum);
    *sum ^= odd;
    return carry;
}

/* Add a number of `length` digits to one of `room` digits. */
INLINE void add_number(Lanes64 *sum, uint32_t room, const Lanes64 *number, uint32_t length) {
    Lanes64 carry = broadcast64(0);
    for (uint32_t i = 0; i < room; i++)
        carry = add_digits(sum + i, i < length ? number[i] : broadcast64(0), carry);
}

INLINE uint32_t digits_of(uint64_t number) {
    uint32_t digits = 0;
    while (number >> digits)
        digits++;
    return digits;
}

/* Whether each word of a block is alive. Returns the next block. */
INLINE const uint32_t *run_block(const uint32_t *block, const uint64_t *values, Lanes64 *alive) {
    uint32_t ways = *block++;
    uint32_t width = *block++;
    for (uint32_t i = 0; i < BLOCK; i++)
        alive[i] = broadcast64(0);
    for (uint32_t way = 0; way < ways; way++) {
        Lanes64 whole[BLOCK];
        for (uint32_t i = 0; i < BLOCK; i++)
            whole[i] = load64(values + *block++);
        for (uint32_t link = 1; link < width; link++)
            for (uint32_t i = 0; i < BLOCK; i++)
                whole[i] &= load64(values + *block++);
        for (uint32_t i = 0; i < BLOCK; i++)
            alive[i] |= whole[i];
    }
    return block;
}

/* Count the live words of some blocks, in `length` digits. Returns the next block. */
INLINE const uint32_t *count_alive(const uint32_t *block, uint32_t blocks, const uint64_t *values,
                                   Lanes64 *count, uint32_t length) {
    Lanes64 none = broadcast64(0), ones = none, twos = none, fours = none;
    Lanes64 waiting[DIGITS]; /* as in a binary counter, a carry waits here for a second one */
    for (uint32_t i = 0; i < length; i++)
        count[i] = none;
    for (uint32_t n = 0; n < blocks; n++) {
        Lanes64 alive[BLOCK];
        block = run_block(block, values, alive);
        Lanes64 two_a = add_digits(&ones, alive[0], alive[1]);
        Lanes64 two_b = add_digits(&ones, alive[2], alive[3]);
        Lanes64 four_a = add_digits(&twos, two_a, two_b);
        Lanes64 two_c = add_digits(&ones, alive[4], alive[5]);
        Lanes64 two_d = add_digits(&ones, alive[6], alive[7]);
        Lanes64 four_b = add_digits(&twos, two_c, two_d);
        Lanes64 carry = add_digits(&fours, four_a, four_b);
        uint32_t digit = 0;
        for (; n >> digit & 1; digit++)
            carry = add_digits(count + 3 + digit, waiting[digit], carry);
        waiting[digit] = carry;
    }
    Lanes64 carry = none;
    for (uint32_t digit = 0; 3 + digit < length; digit++)
        carry = add_digits(count + 3 + digit, blocks >> digit & 1 ? waiting[digit] : none, carry);
    count[0] = ones;
    count[1] = twos;
    count[2] = fours;
    return block;
}

/* Run the circuit, whose inputs are set: whether the live words' points reach the target. */
static Lanes64 may_reach(const Circuit *circuit, const Job *job, uint64_t *values) {
    for (uint32_t i = 0, count = circuit->gate_count; i < count; i++) {
        Gate gate = circuit->gates[i];
        Lanes64 first = load64(values + gate.a) & load64(values + gate.b);
        Lanes64 second = load64(values + gate.c) & load64(values + gate.d);
        store64(values + (INPUTS + i) * LANES64, first | second);
    }
    /* The sum starts `target` short of 2^top, so digit `top` tells whether it was reached. */
    uint32_t top = digits_of(circuit->total > job->target ? circuit->total : job->target);
    uint64_t start = (1ull << top) - job->target;
    Lanes64 sum[DIGITS], count[DIGITS];
    for (uint32_t i = 0; i <= top; i++)
        sum[i] = broadcast64(0 - (start >> i & 1));
    const uint32_t *block = circuit->blocks;
    for (uint32_t grade = 0; grade < job->grades; grade++) {
        uint32_t blocks = circuit->grades[grade].blocks;
        if (!blocks) continue;
        uint32_t length = digits_of(blocks * BLOCK);
        block = count_alive(block, blocks, values, count, length);
        for (uint64_t points = job->points[grade]; points; points &= points - 1)
            add_number(sum + lowest_bit(points), top + 1 - lowest_bit(points), count, length);
    }
    return sum[top];
}
