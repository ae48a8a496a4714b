#include "board/games/game.h"
#include "board/games/in_a_row.h"

enum { SIDE = 3 };

static bool check_size(int width, int height, struct error *err)
{
    return board_in_a_row_check_sides("ttt", 1, width, height, err);
}

static bool recognises(int width, int height, const struct squares stones[2])
{
    (void)stones;
    return width == SIDE && height == SIDE;
}

static int leaf_points(const struct board_position *position)
{
    (void)position;
    return 0;
}

static const struct board_look look = {
    .ground = "#faf7f0",
    .lines = "#b9b2a3",
    .palette = {137, 167, {16, 231, 238, 19, 124}},
};

const struct board_game board_game_ttt = {
    .name = "ttt",
    .other_name = "tictactoe",
    .look = &look,
    .usual_width = SIDE,
    .usual_height = SIDE,
    .usual_run = SIDE,
    .takes_any_run = true,
    .overline_wins = {true, true},
    .check_size = check_size,
    .recognises = recognises,
    .place = board_in_a_row_place,
    .lift = board_in_a_row_lift,
    .judge = board_in_a_row_judge,
    .leaf_points = leaf_points,
    .move_points = board_in_a_row_move_points,
};
