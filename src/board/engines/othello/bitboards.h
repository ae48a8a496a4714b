/* Othello positions as the engine sees them: two bitboards, a1 in bit 0 and h8 in bit 63.
 * A smaller board lies in the middle of the 8x8 one, so that it has the same symmetries and
 * the same quadrants. Nothing but move generation need know where it ends. */
#ifndef BOARD_ENGINES_OTHELLO_BITBOARDS_H
#define BOARD_ENGINES_OTHELLO_BITBOARDS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    OTHELLO_SQUARES = 64,
    OTHELLO_PASS = 64,
    OTHELLO_NO_MOVE = 65,
    /* Scores are for the side to move, in eighths of a disc. */
    OTHELLO_DISC = 8,
    OTHELLO_SCORE_MAX = OTHELLO_SQUARES * OTHELLO_DISC,
    OTHELLO_INFINITY = OTHELLO_SCORE_MAX + 1,
    /* Empty squares go to the winner, so every final margin is an even number of discs. */
    OTHELLO_MARGIN_STEP = 2 * OTHELLO_DISC,
};

struct othello_position {
    uint64_t own; /* The discs of the side to move. */
    uint64_t opp;
};

static inline uint64_t othello_bit(int square)
{
    return UINT64_C(1) << square;
}

static inline int othello_count(uint64_t squares)
{
    return __builtin_popcountll(squares);
}

/* `squares` must not be empty. */
static inline int othello_first(uint64_t squares)
{
    return __builtin_ctzll(squares);
}

/* The squares of a board that is `size` squares wide: 4, 6 or 8. */
static inline uint64_t othello_area(int size)
{
    if (size == 4)
        return UINT64_C(0x00003c3c3c3c0000);
    return size == 6 ? UINT64_C(0x007e7e7e7e7e7e00) : UINT64_MAX;
}

static inline uint64_t othello_corners(uint64_t area)
{
    return area == UINT64_MAX ? UINT64_C(0x8100000000000081) : UINT64_C(0x0042000000004200);
}

static inline uint64_t othello_empty(struct othello_position position, uint64_t area)
{
    return area & ~(position.own | position.opp);
}

static inline bool othello_same(struct othello_position a, struct othello_position b)
{
    return ((a.own ^ b.own) | (a.opp ^ b.opp)) == 0;
}

static inline struct othello_position othello_after(struct othello_position position, int square,
                                                    uint64_t flips)
{
    return (struct othello_position){position.opp ^ flips,
                                     position.own ^ flips ^ othello_bit(square)};
}

static inline struct othello_position othello_after_pass(struct othello_position position)
{
    return (struct othello_position){position.opp, position.own};
}

/* The margin in discs of a game that has ended with `empties` squares unplayed. */
static inline int othello_final_margin(struct othello_position position, int empties)
{
    int lead = othello_count(position.own) - othello_count(position.opp);
    if (lead == 0)
        return 0;
    return lead > 0 ? lead + empties : lead - empties;
}

/* The highest final margin that is no more than `score`. */
static inline int othello_margin_at_most(int score)
{
    const int offset = 2 * OTHELLO_SCORE_MAX;
    return (score + offset) / OTHELLO_MARGIN_STEP * OTHELLO_MARGIN_STEP - offset;
}

/* The high bits are the well-mixed ones. */
static inline uint64_t othello_hash(struct othello_position position)
{
    uint64_t mixed =
        position.own * UINT64_C(0x9e3779b97f4a7c15) + (position.opp ^ position.opp >> 29);
    return (mixed ^ mixed >> 32) * UINT64_C(0xd6e8feb86659fd93);
}

enum { OTHELLO_SYMMETRIES = 8 };

/* Where `square` lies once the board is mirrored or turned. Symmetry 0 leaves it be. */
static inline int othello_turn_square(int square, int symmetry)
{
    int column = symmetry & 1 ? 7 - square % 8 : square % 8;
    int row = symmetry & 2 ? 7 - square / 8 : square / 8;
    return symmetry & 4 ? column * 8 + row : row * 8 + column;
}

#endif
