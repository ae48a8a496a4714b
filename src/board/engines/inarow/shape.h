/* What one more stone would make: along one line a shape, and over all four lines a threat.
 * The names are those of five in a row. For other lengths a "four" lacks one stone of a winning
 * row, a "three" lacks two, and so on. */
#ifndef BOARD_ENGINES_INAROW_SHAPE_H
#define BOARD_ENGINES_INAROW_SHAPE_H

#include <stdbool.h>
#include <stdint.h>

enum inarow_shape {
    SHAPE_DEAD, /* No winning row can pass through the point. */
    SHAPE_ONE,
    SHAPE_CLOSED_TWO,
    SHAPE_TWO, /* One more stone makes SHAPE_THREE. */
    SHAPE_CLOSED_THREE,
    SHAPE_THREE,     /* One more stone makes SHAPE_OPEN_FOUR. */
    SHAPE_FOUR,      /* One point completes it. */
    SHAPE_OPEN_FOUR, /* Two points complete it. */
    SHAPE_FOUL,      /* Under ROW_RENJU_BLACK: an overline, or two fours on this one line. */
    SHAPE_FIVE,
    SHAPE_COUNT
};

/* In rising order. "Three" means SHAPE_THREE. */
enum inarow_threat {
    THREAT_NONE,
    THREAT_FOUL, /* Under ROW_RENJU_BLACK: an overline or two fours, and no five. */
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* Or two fours. */
    THREAT_FIVE,
    THREAT_COUNT
};

/* Which rows win for one side. */
enum row_rule { ROW_AT_LEAST, ROW_EXACT, ROW_RENJU_BLACK };

enum {
    LINE_DIRECTIONS = 4,
    SHAPE_BITS = 4,
    SHAPE_MASK = (1 << SHAPE_BITS) - 1,
    STRIP_CENTRE = 31,
};

/* One line as one side sees it, a bit for each point. The new stone goes at bit STRIP_CENTRE. */
struct inarow_strip {
    uint64_t own;
    uint64_t empty;
    int length; /* Of a winning row: at most 26. */
    enum row_rule rule;
};

/* These two are the definitions, and are slow. The tables of board.h are made from them. */
enum inarow_shape inarow_strip_shape(struct inarow_strip strip);

/* `shapes` holds four shapes of SHAPE_BITS each. */
enum inarow_threat inarow_shapes_threat(unsigned shapes, enum row_rule rule);

#endif
