#include "board/games/renju.h"

#include "board/games/in_a_row.h"

enum { FIVE = 5 };

static enum foul foul_at(struct board_position *board, int square);

/* The square just past x's unbroken stones from `square`, if it is empty; else MOVE_NONE. */
static int gap_after(const struct board_position *board, int square, struct direction way)
{
    const int steps = board_in_a_row_reach(board, SIDE_X, square, way) + 1;
    const int row = square_row(square) + steps * way.down;
    const int column = square_column(square) + steps * way.right;

    return board_position_cell(board, row, column) == CELL_EMPTY ? square_at(row, column)
                                                                 : MOVE_NONE;
}

/* At how many of its two ends the line through the stone on `square` can become exactly five. */
static int ways_to_five(const struct board_position *board, int square, struct direction way)
{
    const int gaps[] = {gap_after(board, square, way),
                        gap_after(board, square, direction_opposite(way))};
    int count = 0;

    for (size_t i = 0; i < COUNT(gaps); i++)
        count += gaps[i] != MOVE_NONE && board_in_a_row_length(board, SIDE_X, gaps[i], way) == FIVE;
    return count;
}

static bool is_straight_four(const struct board_position *board, int square, struct direction way)
{
    return board_in_a_row_length(board, SIDE_X, square, way) == FIVE - 1 &&
           ways_to_five(board, square, way) == 2;
}

/* The gap that would make the stone on `square` part of a straight four, or MOVE_NONE. */
static int straight_four_point(struct board_position *board, int square, struct direction way)
{
    const int gap = gap_after(board, square, way);

    if (gap == MOVE_NONE)
        return MOVE_NONE;
    squares_add(&board->stones[SIDE_X], gap);
    const bool straight = is_straight_four(board, gap, way);
    squares_remove(&board->stones[SIDE_X], gap);
    return straight ? gap : MOVE_NONE;
}

static bool can_grow_at(struct board_position *board, int point)
{
    return point != MOVE_NONE && !board_in_a_row_wins_at(board, SIDE_X, point) &&
           foul_at(board, point) == FOUL_NONE;
}

/* A three counts only if the point that makes it a straight four is itself allowed. That is
 * recursive, so it is asked only while two threes remain possible. */
static bool has_two_threes(struct board_position *board, int square)
{
    int points[DIRECTION_COUNT][2], possible = 0, real = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct direction way = direction_number(i);
        points[possible][0] = straight_four_point(board, square, way);
        points[possible][1] = straight_four_point(board, square, direction_opposite(way));
        possible += points[possible][0] != MOVE_NONE || points[possible][1] != MOVE_NONE;
    }
    for (int i = 0; real < 2 && real + possible - i >= 2; i++)
        real += can_grow_at(board, points[i][0]) || can_grow_at(board, points[i][1]);
    return real == 2;
}

static enum foul foul_of_stone(struct board_position *board, int square)
{
    int fours = 0;

    if (board_in_a_row_wins_at(board, SIDE_X, square))
        return FOUL_NONE;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct direction way = direction_number(i);
        if (board_in_a_row_length(board, SIDE_X, square, way) > FIVE)
            return FOUL_OVERLINE;
        fours += is_straight_four(board, square, way) ? 1 : ways_to_five(board, square, way);
    }
    if (fours >= 2)
        return FOUL_TWO_FOURS;
    return has_two_threes(board, square) ? FOUL_TWO_THREES : FOUL_NONE;
}

static enum foul foul_at(struct board_position *board, int square)
{
    squares_add(&board->stones[SIDE_X], square);
    const enum foul foul = foul_of_stone(board, square);
    squares_remove(&board->stones[SIDE_X], square);
    return foul;
}

/* Every foul needs two of x's stones within two steps. */
static bool is_crowded(const struct board_position *position, int square)
{
    int near = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct direction way = direction_number(i);
        for (int step = -2; step <= 2; step++)
            near += board_position_cell(position, square_row(square) + step * way.down,
                                        square_column(square) + step * way.right) == CELL_X;
    }
    return near >= 2;
}

enum foul board_renju_foul(const struct board_position *position, int square)
{
    if (!is_crowded(position, square))
        return FOUL_NONE;

    struct board_position board = *position;
    return foul_at(&board, square);
}

void board_renju_narrow(const struct board_position *position, struct squares *open)
{
    if (position->turn != SIDE_X)
        return;
    for (int row = 0; row < position->height; row++) {
        for (uint32_t bits = open->rows[row]; bits != 0; bits &= bits - 1) {
            const int square = square_at(row, __builtin_ctz(bits));
            if (board_renju_foul(position, square) != FOUL_NONE)
                squares_remove(open, square);
        }
    }
}

const char *board_renju_objection(const struct board_position *position, int square)
{
    static const char *const objections[] = {
        [FOUL_NONE] = NULL,
        [FOUL_OVERLINE] = "is forbidden: it makes an overline",
        [FOUL_TWO_FOURS] = "is forbidden: it makes two fours",
        [FOUL_TWO_THREES] = "is forbidden: it makes two threes",
    };
    return position->turn == SIDE_X ? objections[board_renju_foul(position, square)] : NULL;
}
