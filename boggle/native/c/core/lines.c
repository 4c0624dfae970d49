#include "lines.h"
#include "numbers.h"

enum {
    MAX_LINE = 512,
    MAX_RESULT = 2 * MAX_LINE, /* a line, with its brackets, slashes and totals */
    SLICE = 1 << 22            /* paths between chances to interrupt */
};

typedef struct {
    uint32_t count, rows, columns;
    bool bare_q;
    uint16_t start[MAX_CELLS + 1]; /* tile i is letters[start[i]..start[i + 1]) */
    uint16_t letters[2 * MAX_LINE];
} Tiles;

/* The letter at *at, in lower case, or 0 if there is none that this reader takes. */
INLINE uint32_t read_letter(const LineRules *rules, const uint8_t **at, const uint8_t *end) {
    uint32_t c = *(*at)++;
    if (c < 0x80) return (c | 0x20) - 'a' < 26 ? c | 0x20 : 0;
    if (c < 0xc2 || c > 0xdf || *at == end || (**at & 0xc0) != 0x80) return 0;
    c = (c & 0x1f) << 6 | (*(*at)++ & 0x3f);
    return rules->is_tile[c] ? c : 0;
}

/* Read a line's tiles and shape, taking `qu` as one tile if `join_qu`. */
static bool read_tiles(const LineRules *rules, const uint8_t *at, const uint8_t *end, bool join_qu,
                       Tiles *tiles) {
    uint32_t count = 0, used = 0, rows = 1, columns = 0, separator = 0;
    tiles->bare_q = false;
    while (at < end) {
        if (*at == '/' || *at == ' ') {
            if (rows == 1) {
                separator = *at;
                columns = count;
            }
            if (*at != separator || count != rows * columns) return false;
            at++;
            rows++;
            continue;
        }
        if (count == MAX_CELLS) return false;
        tiles->start[count++] = used;
        if (*at == '.') {
            tiles->letters[used++] = *at++;
        } else if (*at == '[') {
            at++;
            while (at < end && *at != ']') {
                uint32_t letter = read_letter(rules, &at, end);
                if (!letter) return false;
                tiles->letters[used++] = letter;
            }
            if (at == end || used == tiles->start[count - 1]) return false;
            at++;
        } else {
            uint32_t letter = read_letter(rules, &at, end);
            if (!letter) return false;
            tiles->letters[used++] = letter;
            if (letter != 'q') continue;
            bool joined = join_qu && at < end && (*at | 0x20) == 'u';
            if (joined || !rules->plain_q) tiles->letters[used++] = 'u';
            tiles->bare_q |= !joined && !rules->plain_q;
            at += joined;
        }
    }
    if (rows == 1 && rules->rows) {
        rows = rules->rows;
        columns = rules->columns;
    } else if (rows == 1) { /* one run is a square */
        while (rows * rows < count)
            rows++;
        columns = rows;
    }
    tiles->start[count] = used;
    tiles->count = count;
    tiles->rows = rows;
    tiles->columns = columns;
    if (separator == ' ' && (columns < 3 || join_qu)) return false; /* may be tiles, not rows */
    return count && count == (uint64_t)rows * columns && (!rules->rows || rows == rules->rows) &&
           (!rules->rows || columns == rules->columns);
}

static bool lay_out(const Index *index, const Tiles *tiles, Cells *cells) {
    if (!cells_start(cells, tiles->rows, tiles->columns)) return false;
    for (uint32_t i = 0; i < tiles->count; i++) {
        uint8_t symbols[MAX_CELLS + MAX_SPELLING];
        size_t n = spell(index, tiles->letters[tiles->start[i]], symbols);
        for (uint32_t at = tiles->start[i] + 1; at < tiles->start[i + 1]; at++) {
            if (n >= MAX_CELLS) return false;
            n += spell(index, tiles->letters[at], symbols + n);
        }
        if (tiles->letters[tiles->start[i]] != '.' && !cells_put(cells, i, symbols, n))
            return false;
    }
    return true;
}

INLINE char *write_letter(char *out, uint32_t letter) {
    if (letter < 0x80) {
        *out++ = (char)letter;
    } else {
        *out++ = (char)(0xc0 | letter >> 6);
        *out++ = (char)(0x80 | (letter & 0x3f));
    }
    return out;
}

/* The board as `as_line` writes it. */
static char *write_board(char *out, const Tiles *tiles, bool plain_q) {
    for (uint32_t i = 0, column = 0; i < tiles->count; i++, column++) {
        const uint16_t *at = tiles->letters + tiles->start[i];
        const uint16_t *end = tiles->letters + tiles->start[i + 1];
        bool qu = at[0] == 'q' && end == at + 2 && at[1] == 'u';
        bool bare_q = qu && !plain_q;
        bool brackets = !bare_q && (at[0] == 'q' || end > at + 1);
        if (column == tiles->columns) {
            *out++ = '/';
            column = 0;
        }
        if (brackets) *out++ = '[';
        if (bare_q) end--;
        for (; at < end; at++)
            out = write_letter(out, *at);
        if (brackets) *out++ = ']';
    }
    if (tiles->rows == 1) *out++ = '/';
    return out;
}

/* `qu` is two squares if the line makes a board that way, and else one. */
static bool read_board(const LineRules *rules, const uint8_t *line, const uint8_t *end,
                       Tiles *tiles) {
    if (end - line > MAX_LINE) return false;
    if (read_tiles(rules, line, end, false, tiles)) return true;
    return end - line <= MAX_CELLS && read_tiles(rules, line, end, true, tiles);
}

Scanned score_lines(Small *small, Target target, const LineRules *rules, const uint8_t *text,
                    size_t length, char *out, size_t room) {
    Scanned scanned = {0, 0, false, false};
    Cells cells = {0};
    uint64_t most_effort = small_effort(small) + SLICE;
    while (scanned.read < length && scanned.written + MAX_RESULT <= room &&
           small_effort(small) < most_effort) {
        const uint8_t *line = text + scanned.read;
        const uint8_t *end = memchr(line, '\n', length - scanned.read);
        Tiles tiles;
        Totals totals;
        if (!end || !read_board(rules, line, end, &tiles) ||
            !lay_out(rules->index, &tiles, &cells) ||
            !small_score(small, target, &cells, rules->awards, &totals)) {
            scanned.refused = true;
            break;
        }
        char *next = write_board(out + scanned.written, &tiles, rules->plain_q);
        next = write_number(next, "\t", totals.points);
        next = write_number(next, "\t", totals.words);
        *next++ = '\n';
        scanned.saw_bare_q |= tiles.bare_q;
        scanned.written = (size_t)(next - out);
        scanned.read = (size_t)(end + 1 - text);
    }
    return scanned;
}
