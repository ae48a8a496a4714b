/* A board for k in a row that knows, for each empty point and side, what a stone there would make.
 *
 * It holds no turn and does not notice rows that are already complete. It owns no memory, so it may
 * be copied by assignment (40 KB). Sides are 0 for x and 1 for o. Nothing here can fail. */
#ifndef BOARD_ENGINES_INAROW_BOARD_H
#define BOARD_ENGINES_INAROW_BOARD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "board/engines/inarow/shape.h"

enum {
    LINE_MAX_SIDE = 26,
    LINE_MAX_AREA = LINE_MAX_SIDE * LINE_MAX_SIDE,
    LINE_MARGIN = 5, /* So many steps from any point of the board stay within the arrays. */
    LINE_STRIDE = 32,
    LINE_POINTS = (LINE_MAX_SIDE + 2 * LINE_MARGIN + 1) * LINE_STRIDE,
    LINE_NO_POINT = 0, /* Lies off the board. */
    LINE_MAX_CHANGES = 2 * LINE_DIRECTIONS * (LINE_MAX_SIDE - 1),
    LINE_TALLY_BITS = 10,
};

enum inarow_cell { LINE_X, LINE_O, LINE_EMPTY, LINE_WALL };

enum inarow_rule { LINE_FREESTYLE, LINE_STANDARD, LINE_RENJU };

struct inarow_rules {
    int width, height;     /* From 1 to LINE_MAX_SIDE. */
    int length;            /* Of a winning row. 3 to 5 have tables; others are many times slower. */
    enum inarow_rule rule; /* LINE_FREESTYLE unless the length is 5. */
};

/* Read its fields freely, and change them only through the functions below. */
struct inarow_board {
    struct inarow_rules rules;
    int empties;
    uint64_t hash;     /* Of the stones alone: the exclusive or of their inarow_stone_hash(). */
    uint64_t tally[2]; /* See inarow_count(). */
    const uint8_t *shape_table;
    const uint8_t *threat_table[2];
    uint8_t cell[LINE_POINTS];      /* enum inarow_cell */
    uint8_t threat[2][LINE_POINTS]; /* enum inarow_threat; THREAT_NONE unless the point is empty. */
    /* Under a stone, these two stay as they were when it was played. */
    uint32_t shapes[LINE_POINTS];                  /* See inarow_shapes(). */
    uint32_t window[LINE_POINTS][LINE_DIRECTIONS]; /* See window.h. Only if there is a table. */
};

/* An empty point in line with a new stone, and what it held before. */
struct inarow_change {
    uint16_t point;
    uint8_t direction;
    uint8_t threat[2];
    uint32_t shapes;
    uint32_t window;
};

/* All that one stone changed. Any point that has a new shape or threat is among `changes`. */
struct inarow_undo {
    int point;
    int count;
    uint8_t threat[2];
    uint64_t tally[2];
    struct inarow_change changes[LINE_MAX_CHANGES];
};

void inarow_board_init(struct inarow_board *board, const struct inarow_rules *rules);

/* Puts a stone on an empty point, forbidden or not. */
void inarow_play(struct inarow_board *board, int point, int side, struct inarow_undo *undo);

/* Takes back the latest stone that is still on the board. */
void inarow_unplay(struct inarow_board *board, const struct inarow_undo *undo);

/* Lists in reading order the points where `side` would make `least` (above THREAT_NONE) or more,
 * forbidden or not, and returns their number. `points` needs room for LINE_MAX_AREA. */
int inarow_list(const struct inarow_board *board, int side, enum inarow_threat least,
                uint16_t *points);

/* The first point that inarow_list() would give, or LINE_NO_POINT. */
int inarow_find(const struct inarow_board *board, int side, enum inarow_threat least);

/* The point that completes the four which `side` has just made at `point`; if several, any one. */
int inarow_completion(const struct inarow_board *board, int point, int side);

/* What `side` would make at the empty `point` if the other side first took the empty point that
 * lies `distance` steps along `direction`. The distance is less than the length of a row. */
enum inarow_threat inarow_threat_if_blocked(const struct inarow_board *board, int point, int side,
                                            int direction, int distance);

/* Whether a point with two threes or more is forbidden to x. Call inarow_forbidden() instead. */
bool inarow_threes_forbidden(struct inarow_board *board, int point);

/* Rows count from 0 at the top. */
static inline int inarow_point(int column, int row)
{
    return (row + LINE_MARGIN) * LINE_STRIDE + column + LINE_MARGIN;
}

static inline int inarow_column(int point)
{
    return point % LINE_STRIDE - LINE_MARGIN;
}

static inline int inarow_row(int point)
{
    return point / LINE_STRIDE - LINE_MARGIN;
}

/* From a point to the next one along a direction. */
static inline int inarow_step(int direction)
{
    static const int steps[LINE_DIRECTIONS] = {1, LINE_STRIDE, LINE_STRIDE + 1, LINE_STRIDE - 1};
    return steps[direction];
}

/* The four shapes of `side` at a point, SHAPE_BITS each, the first direction lowest. */
static inline unsigned inarow_shapes(const struct inarow_board *board, int point, int side)
{
    return board->shapes[point] >> (16 * side) & 0xFFFF;
}

static inline enum inarow_shape inarow_shape_at(const struct inarow_board *board, int point,
                                                int side, int direction)
{
    return inarow_shapes(board, point, side) >> (SHAPE_BITS * direction) & SHAPE_MASK;
}

/* The number of points where `side` would make just `threat`, which is THREAT_THREE or more. */
static inline int inarow_count(const struct inarow_board *board, int side,
                               enum inarow_threat threat)
{
    uint64_t counts = board->tally[side] >> (LINE_TALLY_BITS * (threat - THREAT_THREE));
    return (int)(counts & ((1U << LINE_TALLY_BITS) - 1));
}

/* Whether `side` would make `least` (THREAT_THREE or more) or better anywhere. */
static inline bool inarow_has(const struct inarow_board *board, int side, enum inarow_threat least)
{
    return board->tally[side] >> (LINE_TALLY_BITS * (least - THREAT_THREE)) != 0;
}

/* Sets the top bit of each of eight threats that is `least` or more; the first is the lowest. */
static inline uint64_t inarow_threats_from(const uint8_t *threats, enum inarow_threat least)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t word = 0;
    memcpy(&word, threats, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return (word + (0x80 - least) * ones) & 0x80 * ones;
}

/* Whether renju forbids `side` the empty `point`. It may try stones, but takes them back. */
static inline bool inarow_forbidden(struct inarow_board *board, int point, int side)
{
    if (side != LINE_X || board->rules.rule != LINE_RENJU)
        return false;
    enum inarow_threat threat = board->threat[LINE_X][point];
    if (threat == THREAT_DOUBLE_THREE || threat == THREAT_FOUR_THREE || threat == THREAT_OPEN_FOUR)
        return inarow_threes_forbidden(board, point);
    return threat == THREAT_FOUL;
}

static inline uint64_t inarow_stone_hash(int point, int side)
{
    uint64_t hash = (uint64_t)(2 * point + side + 1) * UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

#endif
