#include "board/games/game.h"
#include "board/games/in_a_row.h"
#include "board/games/renju.h"

enum { RUN = 5, SIDE = 15, SHAPE_REACH = 5, LINE_CELLS = 2 * SHAPE_REACH + 1 };

/* Best first. In a shape, o is an opposing stone, and # is that or the edge. */
static const struct shape {
    const char *cells;
    int worth;
} shapes[] = {
    {"xxxxx", 100000}, {".xxxx.", 10000}, {".xxx..", 6000}, {"#xxxx.", 5000},
    {".xxx.", 1000},   {"#xxx.", 500},    {".xx.", 100},    {"o.x..", 50},
};

/* The cells round `square` as seen by `side`, who has a stone on it: x o . or # for the edge. */
static void read_line(char line[LINE_CELLS], const struct board_position *position, enum side side,
                      int square, struct direction way)
{
    for (int step = -SHAPE_REACH; step <= SHAPE_REACH; step++) {
        const enum cell cell = board_position_cell(position, square_row(square) + step * way.down,
                                                   square_column(square) + step * way.right);
        line[SHAPE_REACH + step] = (side == SIDE_X ? "xo.#" : "ox.#")[cell];
    }
    line[SHAPE_REACH] = 'x';
}

/* Whether the shape lies on the line with its cell `anchor` at the centre, running by `step`. */
static bool shape_fits(const char *cells, int anchor, int step, const char line[LINE_CELLS])
{
    for (int i = 0; cells[i] != '\0'; i++) {
        const char found = line[SHAPE_REACH + (i - anchor) * step];
        if (found != cells[i] && (cells[i] != '#' || found != 'o'))
            return false;
    }
    return true;
}

static int best_shape(const char line[LINE_CELLS])
{
    const bool alone = line[SHAPE_REACH - 1] != 'x' && line[SHAPE_REACH + 1] != 'x';

    for (size_t i = alone ? COUNT(shapes) - 1 : 0; i < COUNT(shapes); i++) {
        const char *cells = shapes[i].cells;
        for (int anchor = 0; cells[anchor] != '\0'; anchor++)
            if (cells[anchor] == 'x' &&
                (shape_fits(cells, anchor, 1, line) || shape_fits(cells, anchor, -1, line)))
                return shapes[i].worth;
    }
    return 0;
}

/* With `once`, an unbroken run counts only at its first stone. Under rules where an overline does
 * not win it is still worth a five here, as the table knows no rules. */
static int shapes_at(const struct board_position *position, enum side side, int square, bool once)
{
    char line[LINE_CELLS];
    int sum = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        read_line(line, position, side, square, direction_number(i));
        if (!once || line[SHAPE_REACH - 1] != 'x')
            sum += best_shape(line);
    }
    return sum;
}

static int all_shapes(const struct board_position *position, enum side side)
{
    int sum = 0;

    for (int row = 0; row < position->height; row++)
        for (uint32_t bits = position->stones[side].rows[row]; bits != 0; bits &= bits - 1)
            sum += shapes_at(position, side, square_at(row, __builtin_ctz(bits)), true);
    return sum;
}

static int leaf_points(const struct board_position *position)
{
    return all_shapes(position, position->turn) - all_shapes(position, side_other(position->turn));
}

static int move_points(const struct board_position *position, int move)
{
    if (move == MOVE_PASS)
        return 0;

    const int attack = shapes_at(position, position->turn, move, false);
    const int defence = shapes_at(position, side_other(position->turn), move, false);
    return MAX(attack, defence);
}

static bool check_size(int width, int height, struct error *err)
{
    return board_in_a_row_check_sides("gomoku", RUN, width, height, err);
}

static bool recognises(int width, int height, const struct squares stones[2])
{
    (void)stones;
    return width == height && (width == SIDE || width == 19 || width == 20);
}

static const struct board_look look = {
    .ruling = RULING_CROSSINGS,
    .ground = "#e6bf7a",
    .lines = "#6b4f21",
    .stones = board_black_and_white,
    .palette = {137, 167, {16, 231, 238, 19, 124}},
    .star_inset = 3,
    .star_side_min = 11,
};

#define GOMOKU_RULES \
    .look = &look, .usual_width = SIDE, .usual_height = SIDE, .usual_run = RUN, \
    .rows_from_bottom = true, .starts_inward = true, .check_size = check_size, \
    .place = board_in_a_row_place, .lift = board_in_a_row_lift, .judge = board_in_a_row_judge, \
    .leaf_points = leaf_points, .move_points = move_points

const struct board_game board_game_gomoku = {
    GOMOKU_RULES,
    .name = "gomoku",
    .overline_wins = {true, true},
    .recognises = recognises,
};

const struct board_game board_game_gomoku_standard = {
    GOMOKU_RULES,
    .name = "gomoku:standard",
    .overline_wins = {false, false},
};

const struct board_game board_game_renju = {
    GOMOKU_RULES,
    .name = "gomoku:renju",
    .other_name = "renju",
    .overline_wins = {[SIDE_X] = false, [SIDE_O] = true},
    .has_fouls = true,
    .has_free_passes = true,
    .narrow = board_renju_narrow,
    .objection = board_renju_objection,
};
