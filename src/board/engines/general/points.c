#include "board/engines/general/points.h"

#include "board/games/game.h"
#include "board/games/in_a_row.h"

enum { BLOCK_WORTH = 1000, SHAPE_REACH = 5, LINE_CELLS = 2 * SHAPE_REACH + 1 };

/* By distance from the nearest edges. */
static const int othello_weights[4][4] = {{8, -2, 3, 3}, {-2, 1, 2, 2}, {3, 2, 1, 1}, {3, 2, 1, 1}};

/* Best first. In a shape, o is an opposing stone, and # is that or the edge. */
static const struct shape {
    const char *cells;
    int worth;
} shapes[] = {
    {"xxxxx", 100000}, {".xxxx.", 10000}, {".xxx..", 6000}, {"#xxxx.", 5000},
    {".xxx.", 1000},   {"#xxx.", 500},    {".xx.", 100},    {"o.x..", 50},
};

static int othello_worth(const struct board_position *position, enum side side)
{
    int sum = 0;

    for (int row = 0; row < position->height; row++) {
        const int *weights = othello_weights[MIN(row, position->height - 1 - row)];
        for (uint32_t bits = position->stones[side].rows[row]; bits != 0; bits &= bits - 1) {
            const int column = __builtin_ctz(bits);
            sum += 1 + weights[MIN(column, position->width - 1 - column)];
        }
    }
    return sum;
}

static int othello_lead(const struct board_position *position, enum side side)
{
    return othello_worth(position, side) - othello_worth(position, side_other(side));
}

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

int board_points_leaf(const struct board_position *position)
{
    switch (position->game->family) {
    case FAMILY_OTHELLO:
        return othello_lead(position, position->turn);
    case FAMILY_GOMOKU:
        return all_shapes(position, position->turn) -
               all_shapes(position, side_other(position->turn));
    default:
        return 0;
    }
}

int board_points_move(const struct board_position *position, int move)
{
    const enum side mover = position->turn, opponent = side_other(mover);

    if (position->game->family == FAMILY_OTHELLO) {
        struct board_position after = *position;
        board_position_play(&after, move);
        return othello_lead(&after, mover);
    }
    if (move == MOVE_PASS)
        return 0;
    if (position->game->family == FAMILY_TTT)
        return board_in_a_row_wins_at(position, opponent, move) ? BLOCK_WORTH
                                                                : open_lines(position, move);

    const int attack = shapes_at(position, mover, move, false);
    const int defence = shapes_at(position, opponent, move, false);
    return MAX(attack, defence);
}
