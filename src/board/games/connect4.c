#include "board/games/game.h"
#include "board/games/in_a_row.h"

enum { RUN = 4, WIDTH = 7, HEIGHT = 6 };

/* What a line of four is worth to the only side that has stones in it. Rows that suit the first
 * player are the odd ones from the bottom (Allis, 1988). */
enum { ONE_WORTH = 1, TWO_WORTH = 4, THREAT_WORTH = 12, TIMELY_THREAT_WORTH = 40 };

static uint32_t stones_in(const struct board_position *position, int row)
{
    return position->stones[SIDE_X].rows[row] | position->stones[SIDE_O].rows[row];
}

static bool check_size(int width, int height, struct error *err)
{
    return board_in_a_row_check_sides("connect4", RUN, width, height, err);
}

static bool recognises(int width, int height, const struct squares stones[2])
{
    (void)stones;
    return width == WIDTH && height == HEIGHT;
}

static void narrow(const struct board_position *position, struct squares *open)
{
    for (int row = 0; row + 1 < position->height; row++)
        open->rows[row] &= stones_in(position, row + 1);
}

static int square_in_column(const struct board_position *position, int column)
{
    int row = position->height - 1;

    while (row > 0 && stones_in(position, row) >> column & 1)
        row--;
    return square_at(row, column);
}

static const char *objection(const struct board_position *position, int square)
{
    return square == square_in_column(position, square_column(square)) ? NULL
                                                                       : "has no stone below it";
}

static bool judge(struct board_position *position, struct error *err)
{
    for (int row = 0; row + 1 < position->height; row++) {
        const uint32_t floating = stones_in(position, row) & ~stones_in(position, row + 1);
        if (floating != 0)
            return error_set(err, "the stone on %c%d has none below it",
                             'a' + __builtin_ctz(floating), position->height - row);
    }
    return board_in_a_row_judge(position, err);
}

/* The lines that start in `row` and go `way`, one in each bit. Adds the squares that would
 * complete a line to `threats`. */
static int lines_worth(const struct board_position *position, enum side side, int row,
                       struct direction way, struct squares *threats)
{
    const uint32_t whole_row = (UINT32_C(1) << position->width) - 1;
    uint32_t own[RUN], open = whole_row, ones = 0, twos = 0;

    for (int i = 0; i < RUN; i++) {
        const int at = row + i * way.down, shift = way.right < 0 ? RUN - 1 - i : i * way.right;

        own[i] = position->stones[side].rows[at] >> shift;
        open &= (whole_row & ~position->stones[side_other(side)].rows[at]) >> shift;
        twos ^= ones & own[i];
        ones ^= own[i];
    }
    for (int i = 0; i < RUN && (open & ones & twos) != 0; i++)
        threats->rows[row + i * way.down] |= (open & ones & twos & ~own[i])
                                             << (way.right < 0 ? RUN - 1 - i : i * way.right);
    return ONE_WORTH * __builtin_popcount(open & ones & ~twos) +
           TWO_WORTH * __builtin_popcount(open & twos);
}

static int side_worth(const struct board_position *position, enum side side, bool moved_first)
{
    struct squares threats = {{0}};
    int worth = 0;

    for (int row = 0; row < position->height; row++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            const struct direction way = direction_number(i);
            const int last = row + (RUN - 1) * way.down;

            if (last < position->height && stones_in(position, last) != 0)
                worth += lines_worth(position, side, row, way, &threats);
        }
        if (threats.rows[row] != 0) {
            const bool timely = ((position->height - row) % 2 == 1) == moved_first;
            worth += __builtin_popcount(threats.rows[row]) *
                     (timely ? TIMELY_THREAT_WORTH : THREAT_WORTH);
        }
    }
    return worth;
}

static int leaf_points(const struct board_position *position)
{
    const bool moved_first = board_position_stone_count(position) % 2 == 0;

    return side_worth(position, position->turn, moved_first) -
           side_worth(position, side_other(position->turn), !moved_first);
}

static const struct board_stone_look red_and_yellow[2] = {
    {"red", "#d7322b", "#8c1a15", "#fff"},
    {"yellow", "#f7cf2c", "#9c7c00", "#111"},
};

static const struct board_look look = {
    .ruling = RULING_HOLES,
    .ground = "#1f57b8",
    .lines = "#143a7c",
    .stones = red_and_yellow,
    .palette = {19, 33, {196, 226, 27, 231, 231}},
    .marks_legal = true,
};

const struct board_game board_game_connect4 = {
    .name = "connect4",
    .look = &look,
    .usual_width = WIDTH,
    .usual_height = HEIGHT,
    .usual_run = RUN,
    .overline_wins = {true, true},
    .rows_from_bottom = true,
    .only_mirrors = true,
    .check_size = check_size,
    .recognises = recognises,
    .narrow = narrow,
    .objection = objection,
    .square_in_column = square_in_column,
    .place = board_in_a_row_place,
    .lift = board_in_a_row_lift,
    .judge = judge,
    .clear_lead = 50,
    .leaf_points = leaf_points,
    .move_points = board_in_a_row_move_points,
};
