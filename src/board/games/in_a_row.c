#include "board/games/in_a_row.h"

#include "board/games/game.h"

enum { BLOCK_WORTH = 1000 };

static bool is_winning_length(const struct board_position *position, enum side side, int length)
{
    return length == position->run ||
           (length > position->run && position->game->overline_wins[side]);
}

bool board_in_a_row_wins_at(const struct board_position *position, enum side side, int square)
{
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (is_winning_length(position, side,
                              board_in_a_row_length(position, side, square, direction_number(i))))
            return true;
    return false;
}

/* The columns of `row` from which at least `run` stones go `way`: all columns at once. */
static uint32_t run_starts(const struct board_position *position, enum side side, int row,
                           struct direction way)
{
    const uint32_t *rows = position->stones[side].rows;
    uint32_t starts = rows[row];

    if (row + (position->run - 1) * way.down >= position->height)
        return 0;
    for (int step = 1; step < position->run && starts != 0; step++) {
        const uint32_t next = rows[row + step * way.down];
        starts &= way.right < 0 ? next << step : next >> step * way.right;
    }
    return starts;
}

static void add_if_winning(const struct board_position *position, enum side side, int first,
                           struct direction way, struct squares *stones)
{
    if (is_winning_length(position, side, board_in_a_row_length(position, side, first, way)))
        for (int step = 0; step < position->run; step++)
            squares_add(stones, first + step * square_at(way.down, way.right));
}

void board_in_a_row_winning_stones(const struct board_position *position, enum side side,
                                   struct squares *stones)
{
    *stones = (struct squares){{0}};
    for (int row = 0; row < position->height; row++) {
        for (int i = 0; i < DIRECTION_COUNT && position->stones[side].rows[row] != 0; i++) {
            const struct direction way = direction_number(i);
            for (uint32_t bits = run_starts(position, side, row, way); bits != 0; bits &= bits - 1)
                add_if_winning(position, side, square_at(row, __builtin_ctz(bits)), way, stones);
        }
    }
}

static enum outcome outcome_without_winner(const struct board_position *position)
{
    const uint32_t whole_row = (UINT32_C(1) << position->width) - 1;

    for (int row = 0; row < position->height; row++)
        if ((position->stones[SIDE_X].rows[row] | position->stones[SIDE_O].rows[row]) != whole_row)
            return OUTCOME_ONGOING;
    return OUTCOME_DRAW;
}

static bool has_won(const struct board_position *position, enum side side)
{
    struct squares stones;

    board_in_a_row_winning_stones(position, side, &stones);
    return squares_count(&stones) > 0;
}

bool board_in_a_row_judge(struct board_position *position, struct error *err)
{
    const bool x_won = has_won(position, SIDE_X), o_won = has_won(position, SIDE_O);

    if (x_won && o_won)
        return error_set(err, "two winners: both x and o have %d in a row", position->run);
    position->outcome = x_won   ? OUTCOME_X_WINS
                        : o_won ? OUTCOME_O_WINS
                                : outcome_without_winner(position);
    return true;
}

uint64_t board_in_a_row_place(struct board_position *position, int square)
{
    squares_add(&position->stones[position->turn], square);
    position->outcome = board_in_a_row_wins_at(position, position->turn, square)
                            ? outcome_win_for(position->turn)
                            : outcome_without_winner(position);
    return 0;
}

void board_in_a_row_lift(struct board_position *position, int square, uint64_t flipped)
{
    (void)flipped;
    squares_remove(&position->stones[position->turn], square);
}

bool board_in_a_row_check_sides(const char *name, int least, int width, int height,
                                struct error *err)
{
    if (MIN(width, height) >= least && MAX(width, height) <= BOARD_SIDE_MAX)
        return true;
    return error_set(err, "%s is played on %d to %d squares a side, not on %dx%d", name, least,
                     BOARD_SIDE_MAX, width, height);
}

/* How many winning lines through `square` the opponent has no stone in. */
static int open_lines(const struct board_position *position, int square)
{
    const enum cell opponent = (enum cell)side_other(position->turn);
    int lines = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct direction way = direction_number(i);
        int room = 0;

        for (int step = 1 - position->run; step < position->run; step++) {
            const enum cell cell =
                board_position_cell(position, square_row(square) + step * way.down,
                                    square_column(square) + step * way.right);
            room = cell == opponent || cell == CELL_OFF_BOARD ? 0 : room + 1;
            lines += room >= position->run;
        }
    }
    return lines;
}

int board_in_a_row_move_points(const struct board_position *position, int move)
{
    return board_in_a_row_wins_at(position, side_other(position->turn), move)
               ? BLOCK_WORTH
               : open_lines(position, move);
}
